<Unit>
  <ModelInfo ID="base" RenderMethod="TeamColour" Path="base_hull" Icon="icon_base"
    Death="building_falls" DeathSound="sfx_collapse" Smoke="fire"/>
  <Blueprint ID="base" Behavior="Depot" Model="base" Title="base" About="base_about"
    Health="1200" Armor="1" LOS="9" Size="3"
    Cost="300" BuildTime="25s" Makes="miner"/>
</Unit>
