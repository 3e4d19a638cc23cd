<Unit>
  <ModelInfo ID="factory" RenderMethod="TeamColour"/>
  <Blueprint ID="factory" Behavior="Structure" Model="factory"
    Health="700" Armor="1" LOS="5" Size="3"
    Cost="180" BuildTime="16s" Requires="barracks" Makes="buggy, tank, mortar, colossus"/>
</Unit>
