<Unit>
  <ModelInfo ID="base" RenderMethod="TeamColour"/>
  <Blueprint ID="base" Behavior="Depot" Model="base"
    Health="1200" Armor="1" LOS="9" Size="3"
    Cost="300" BuildTime="25s" Makes="miner"/>
</Unit>
