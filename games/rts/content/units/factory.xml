<Unit>
  <ModelInfo ID="factory" RenderMethod="TeamColour" Path="factory_hull" Icon="icon_factory"
    Death="building_falls" DeathSound="sfx_collapse" Smoke="fire"/>
  <Blueprint ID="factory" Behavior="Structure" Model="factory" Title="factory" About="factory_about"
    Health="700" Armor="1" LOS="5" Size="3"
    Cost="180" BuildTime="16s" Requires="barracks" Makes="buggy, tank, mortar, colossus"/>
</Unit>
