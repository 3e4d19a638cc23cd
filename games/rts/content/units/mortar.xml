<Unit>
  <ModelInfo ID="mortar" RenderMethod="TeamColour">
    <Bones>
      <Bone Name="top"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="mortar" Behavior="Soldier" Model="mortar"
    Category="Heavy" Health="80" MoveSpeed="0.45" TurnSpeed="5" LOS="5" Radius="7"
    Cost="160" BuildTime="12s" Requires="lab"/>
  <AnimationInfo Key="mortar">
    <Controllers>
      <Controller Bone="top" ClassName="Turret" Attacks="Light, Heavy, Building" FireDist="112" ReloadTime="160" TurnSpeed="3">
        <Bullet Type="Shell" MoveSpeed="2" Damage="30" Radius="16" Strong="Building"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
