<Unit>
  <ModelInfo ID="mortar" RenderMethod="TeamColour" Path="mortar_hull" Whole="mortar_whole" Facings="8" Icon="icon_mortar"
    Death="vehicle_burns" DeathSound="sfx_wreck" Smoke="smoke">
    <Bones>
      <Bone Name="top" Path="mortar_turret" Facings="16"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="mortar" Behavior="Soldier" Model="mortar" Title="mortar" About="mortar_about"
    Category="Heavy" Health="80" MoveSpeed="0.45" TurnSpeed="5" LOS="5" Radius="7"
    Cost="160" BuildTime="12s" Requires="lab"/>
  <AnimationInfo Key="mortar">
    <Controllers>
      <Controller Bone="top" ClassName="Turret" Attacks="Light, Heavy, Building" FireDist="112" ReloadTime="160" TurnSpeed="3">
        <Bullet Type="Shell" MoveSpeed="2" Damage="30" Radius="16" Strong="Building"
          Sound="sfx_mortar" Path="mortar_round" Burst="hit_splash"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
