<Unit>
  <ModelInfo ID="drills" Icon="icon_drills"/>
  <Blueprint ID="drills" Behavior="Upgrade" Model="drills" Title="drills" About="drills_about"
    Cost="150" BuildTime="20s">
    <Boost Categories="Light" Ore="3"/>
  </Blueprint>
</Unit>
