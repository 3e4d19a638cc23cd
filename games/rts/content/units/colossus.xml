<Unit>
  <ModelInfo ID="colossus" RenderMethod="TeamColour" Path="colossus_hull" Facings="12" Icon="icon_colossus"
    Death="building_falls" DeathSound="sfx_collapse" Smoke="fire">
    <Bones>
      <Bone Name="main" Path="colossus_turret" Facings="16" Offset="3, 0"/>
      <Bone Name="left" Path="light_turret" Facings="16" Offset="-7, -7"/>
      <Bone Name="right" Path="light_turret" Facings="16" Offset="-7, 7"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="colossus" Behavior="Soldier" Model="colossus" Title="colossus" About="colossus_about"
    Category="Heavy" Health="700" Armor="3" MoveSpeed="0.4" TurnSpeed="3" LOS="6" Size="2"
    Cost="450" BuildTime="24s" Requires="lab"/>
  <AnimationInfo Key="colossus">
    <Controllers>
      <Controller Bone="main" ClassName="Turret" Attacks="Light, Heavy, Building" FireDist="68" ReloadTime="96" TurnSpeed="3">
        <Bullet Type="Homing" MoveSpeed="5" Damage="36" Radius="10"
          Sound="sfx_cannon" Path="cannon_round" Burst="hit_blast"/>
      </Controller>
      <Controller Bone="left" ClassName="Turret" Attacks="Light, Heavy, Air, Building" FireDist="56" ReloadTime="32" TurnSpeed="8">
        <Bullet Type="Homing" MoveSpeed="6" Damage="6"
          Sound="sfx_rattle" Path="slug" Burst="hit_spark"/>
      </Controller>
      <Controller Bone="right" ClassName="Turret" Attacks="Light, Heavy, Air, Building" FireDist="56" ReloadTime="32" TurnSpeed="8">
        <Bullet Type="Homing" MoveSpeed="6" Damage="6"
          Sound="sfx_rattle" Path="slug" Burst="hit_spark"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
