<Unit>
  <ModelInfo ID="tank" RenderMethod="TeamColour" Path="tank_hull" Whole="tank_whole" Facings="16" Icon="icon_tank"
    Death="vehicle_burns" DeathSound="sfx_wreck" Smoke="smoke">
    <Bones>
      <Bone Name="top" Path="tank_turret" Facings="16"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="tank" Behavior="Soldier" Model="tank" Title="tank" About="tank_about"
    Category="Heavy" Health="220" Armor="2" MoveSpeed="0.55" TurnSpeed="6" LOS="6" Radius="7"
    Cost="150" BuildTime="11s"/>
  <AnimationInfo Key="tank">
    <Controllers>
      <Controller Bone="top" ClassName="Turret" Attacks="Light, Heavy, Building" FireDist="60" ReloadTime="80" TurnSpeed="4">
        <Bullet Type="Homing" MoveSpeed="5" Damage="26"
          Sound="sfx_cannon" Path="cannon_round" Burst="hit_blast"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
