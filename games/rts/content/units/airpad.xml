<Unit>
  <ModelInfo ID="airpad" RenderMethod="TeamColour"/>
  <Blueprint ID="airpad" Behavior="Structure" Model="airpad"
    Health="450" Armor="1" LOS="6" Size="2"
    Cost="160" BuildTime="14s" Requires="factory" Makes="wasp"/>
</Unit>
