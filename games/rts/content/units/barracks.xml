<Unit>
  <ModelInfo ID="barracks" RenderMethod="TeamColour"/>
  <Blueprint ID="barracks" Behavior="Structure" Model="barracks"
    Health="500" Armor="1" LOS="5" Size="2"
    Cost="120" BuildTime="12s" Makes="trooper, lancer"/>
</Unit>
