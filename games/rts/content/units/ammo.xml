<Unit>
  <ModelInfo ID="ammo" Icon="icon_ammo"/>
  <Blueprint ID="ammo" Behavior="Upgrade" Model="ammo" Title="ammo" About="ammo_about"
    Cost="200" BuildTime="25s">
    <Boost Categories="Light, Heavy, Air, Building" Damage="1"/>
  </Blueprint>
</Unit>
