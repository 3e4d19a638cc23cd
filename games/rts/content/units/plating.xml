<Unit>
  <ModelInfo ID="plating" Icon="icon_plating"/>
  <Blueprint ID="plating" Behavior="Upgrade" Model="plating" Title="plating" About="plating_about"
    Cost="200" BuildTime="25s">
    <Boost Categories="Light, Heavy, Air, Building" Armor="1"/>
  </Blueprint>
</Unit>
