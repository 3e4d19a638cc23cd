<Unit>
  <ModelInfo ID="drills"/>
  <Blueprint ID="drills" Behavior="Upgrade" Model="drills"
    Cost="150" BuildTime="20s">
    <Boost Categories="Light" Ore="3"/>
  </Blueprint>
</Unit>
