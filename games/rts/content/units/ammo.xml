<Unit>
  <ModelInfo ID="ammo"/>
  <Blueprint ID="ammo" Behavior="Upgrade" Model="ammo"
    Cost="200" BuildTime="25s">
    <Boost Categories="Light, Heavy, Air, Building" Damage="1"/>
  </Blueprint>
</Unit>
