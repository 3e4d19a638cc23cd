<Unit>
  <ModelInfo ID="trooper" RenderMethod="TeamColour" Path="trooper_hull" Facings="8" Poses="2" Icon="icon_trooper"
    Death="soldier_falls" DeathSound="sfx_fall">
    <Bones>
      <Bone Name="rifle"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="trooper" Behavior="Soldier" Model="trooper" Title="trooper" About="trooper_about"
    Category="Light" Health="60" MoveSpeed="0.65" TurnSpeed="16" LOS="5" Radius="4"
    Cost="50" BuildTime="6s"/>
  <AnimationInfo Key="trooper">
    <Controllers>
      <Controller Bone="rifle" ClassName="Fixed" Attacks="Light, Heavy, Air, Building" FireDist="48" ReloadTime="32">
        <Bullet Type="Homing" MoveSpeed="6" Damage="5" Strong="Air"
          Sound="sfx_rifle" Path="slug" Burst="hit_spark"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
