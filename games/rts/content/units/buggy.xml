<Unit>
  <ModelInfo ID="buggy" RenderMethod="TeamColour" Path="buggy_hull" Whole="buggy_whole" Facings="16" Icon="icon_buggy"
    Death="vehicle_burns" DeathSound="sfx_wreck" Smoke="smoke">
    <Bones>
      <Bone Name="top" Path="light_turret" Facings="16"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="buggy" Behavior="Soldier" Model="buggy" Title="buggy" About="buggy_about"
    Category="Light" Health="100" Armor="1" MoveSpeed="1.1" TurnSpeed="10" LOS="7" Radius="6"
    Cost="90" BuildTime="7s"/>
  <AnimationInfo Key="buggy">
    <Controllers>
      <Controller Bone="top" ClassName="Turret" Attacks="Light, Heavy, Building" FireDist="48" ReloadTime="24" TurnSpeed="8">
        <Bullet Type="Homing" MoveSpeed="6" Damage="4" Strong="Light"
          Sound="sfx_rattle" Path="slug" Burst="hit_spark"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
