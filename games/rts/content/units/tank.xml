<Unit>
  <ModelInfo ID="tank" RenderMethod="TeamColour">
    <Bones>
      <Bone Name="top"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="tank" Behavior="Soldier" Model="tank"
    Category="Heavy" Health="220" Armor="2" MoveSpeed="0.55" TurnSpeed="6" LOS="6" Radius="7"
    Cost="150" BuildTime="11s"/>
  <AnimationInfo Key="tank">
    <Controllers>
      <Controller Bone="top" ClassName="Turret" Attacks="Light, Heavy, Building" FireDist="60" ReloadTime="80" TurnSpeed="4">
        <Bullet Type="Homing" MoveSpeed="5" Damage="26"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
