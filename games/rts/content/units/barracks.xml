<Unit>
  <ModelInfo ID="barracks" RenderMethod="TeamColour" Path="barracks_hull" Icon="icon_barracks"
    Death="building_falls" DeathSound="sfx_collapse" Smoke="fire"/>
  <Blueprint ID="barracks" Behavior="Structure" Model="barracks" Title="barracks" About="barracks_about"
    Health="500" Armor="1" LOS="5" Size="2"
    Cost="120" BuildTime="12s" Makes="trooper, lancer"/>
</Unit>
