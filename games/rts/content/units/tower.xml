<Unit>
  <ModelInfo ID="tower" RenderMethod="TeamColour" Path="tower_hull" Icon="icon_tower"
    Death="vehicle_burns" DeathSound="sfx_wreck" Smoke="smoke">
    <Bones>
      <Bone Name="top" Path="tower_turret" Facings="16" Offset="0, -3"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="tower" Behavior="Structure" Model="tower" Title="tower" About="tower_about"
    Health="300" Armor="2" LOS="7"
    Cost="110" BuildTime="10s" Requires="barracks"/>
  <AnimationInfo Key="tower">
    <Controllers>
      <Controller Bone="top" ClassName="Turret" Attacks="Light, Heavy, Air, Building" FireDist="76" ReloadTime="32" TurnSpeed="8">
        <Bullet Type="Homing" MoveSpeed="6" Damage="11"
          Sound="sfx_rattle" Path="slug" Burst="hit_spark"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
