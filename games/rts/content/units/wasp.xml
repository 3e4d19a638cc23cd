<Unit>
  <ModelInfo ID="wasp" RenderMethod="TeamColour" Path="wasp_hull" Facings="16" Icon="icon_wasp"
    Death="vehicle_burns" DeathSound="sfx_wreck">
    <Bones>
      <Bone Name="nose"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="wasp" Behavior="Soldier" Model="wasp" Title="wasp" About="wasp_about"
    Category="Air" Health="100" MoveSpeed="1.1" TurnSpeed="9" LOS="7" Radius="7"
    Cost="130" BuildTime="10s"/>
  <AnimationInfo Key="wasp">
    <Controllers>
      <Controller Bone="nose" ClassName="Fixed" Attacks="Light, Heavy, Air, Building" FireDist="48" ReloadTime="48">
        <Bullet Type="Beam" Damage="9" Strong="Heavy"
          Sound="sfx_beam" Path="beam" Burst="hit_spark"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
