<Unit>
  <ModelInfo ID="lab" RenderMethod="TeamColour"/>
  <Blueprint ID="lab" Behavior="Structure" Model="lab"
    Health="400" Armor="1" LOS="5" Size="2"
    Cost="150" BuildTime="16s" Requires="factory" Makes="ammo, plating, optics, drills"/>
</Unit>
