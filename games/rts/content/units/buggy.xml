<Unit>
  <ModelInfo ID="buggy" RenderMethod="TeamColour">
    <Bones>
      <Bone Name="top"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="buggy" Behavior="Soldier" Model="buggy"
    Category="Light" Health="100" Armor="1" MoveSpeed="1.1" TurnSpeed="10" LOS="7" Radius="6"
    Cost="90" BuildTime="7s"/>
  <AnimationInfo Key="buggy">
    <Controllers>
      <Controller Bone="top" ClassName="Turret" Attacks="Light, Heavy, Building" FireDist="48" ReloadTime="24" TurnSpeed="8">
        <Bullet Type="Homing" MoveSpeed="6" Damage="4" Strong="Light"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
