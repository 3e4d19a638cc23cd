<Unit>
  <ModelInfo ID="plating"/>
  <Blueprint ID="plating" Behavior="Upgrade" Model="plating" Cost="150" BuildTime="20s">
    <Boost Categories="Heavy" Armor="2"/>
  </Blueprint>
</Unit>
