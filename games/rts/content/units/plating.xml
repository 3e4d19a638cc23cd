<Unit>
  <ModelInfo ID="plating"/>
  <Blueprint ID="plating" Behavior="Upgrade" Model="plating"
    Cost="200" BuildTime="25s">
    <Boost Categories="Light, Heavy, Air, Building" Armor="1"/>
  </Blueprint>
</Unit>
