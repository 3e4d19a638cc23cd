<Unit>
  <ModelInfo ID="optics" Icon="icon_optics"/>
  <Blueprint ID="optics" Behavior="Upgrade" Model="optics" Title="optics" About="optics_about"
    Cost="150" BuildTime="20s">
    <Boost Categories="Light, Heavy, Air, Building" FireDist="10"/>
  </Blueprint>
</Unit>
