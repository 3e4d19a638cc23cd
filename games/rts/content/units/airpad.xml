<Unit>
  <ModelInfo ID="airpad" RenderMethod="TeamColour" Path="airpad_hull" Icon="icon_airpad"
    Death="building_falls" DeathSound="sfx_collapse" Smoke="fire"/>
  <Blueprint ID="airpad" Behavior="Structure" Model="airpad" Title="airpad" About="airpad_about"
    Health="450" Armor="1" LOS="6" Size="2"
    Cost="160" BuildTime="14s" Requires="factory" Makes="wasp"/>
</Unit>
