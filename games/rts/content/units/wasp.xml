<Unit>
  <ModelInfo ID="wasp" RenderMethod="TeamColour">
    <Bones>
      <Bone Name="nose"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="wasp" Behavior="Soldier" Model="wasp"
    Category="Air" Health="100" MoveSpeed="1.1" TurnSpeed="9" LOS="7" Radius="7"
    Cost="130" BuildTime="10s"/>
  <AnimationInfo Key="wasp">
    <Controllers>
      <Controller Bone="nose" ClassName="Fixed" Attacks="Light, Heavy, Air, Building" FireDist="48" ReloadTime="48">
        <Bullet Type="Beam" Damage="9" Strong="Heavy"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
