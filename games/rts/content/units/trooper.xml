<Unit>
  <ModelInfo ID="trooper" RenderMethod="TeamColour">
    <Bones>
      <Bone Name="rifle"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="trooper" Behavior="Soldier" Model="trooper"
    Category="Light" Health="60" MoveSpeed="0.65" TurnSpeed="16" LOS="5" Radius="4"
    Cost="50" BuildTime="6s"/>
  <AnimationInfo Key="trooper">
    <Controllers>
      <Controller Bone="rifle" ClassName="Fixed" Attacks="Light, Heavy, Air, Building" FireDist="48" ReloadTime="32">
        <Bullet Type="Homing" MoveSpeed="6" Damage="5" Strong="Air"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
