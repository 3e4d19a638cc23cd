<Unit>
  <ModelInfo ID="optics"/>
  <Blueprint ID="optics" Behavior="Upgrade" Model="optics"
    Cost="150" BuildTime="20s">
    <Boost Categories="Light, Heavy, Air, Building" FireDist="10"/>
  </Blueprint>
</Unit>
