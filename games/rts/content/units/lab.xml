<Unit>
  <ModelInfo ID="lab" RenderMethod="TeamColour" Path="lab_hull" Icon="icon_lab"
    Death="building_falls" DeathSound="sfx_collapse" Smoke="fire"/>
  <Blueprint ID="lab" Behavior="Structure" Model="lab" Title="lab" About="lab_about"
    Health="400" Armor="1" LOS="5" Size="2"
    Cost="150" BuildTime="16s" Requires="factory" Makes="ammo, plating, optics, drills"/>
</Unit>
