<Unit>
  <ModelInfo ID="tower" RenderMethod="TeamColour">
    <Bones>
      <Bone Name="top" Offset="0, -3"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="tower" Behavior="Structure" Model="tower"
    Health="300" Armor="2" LOS="7"
    Cost="110" BuildTime="10s" Requires="barracks"/>
  <AnimationInfo Key="tower">
    <Controllers>
      <Controller Bone="top" ClassName="Turret" Attacks="Light, Heavy, Air, Building" FireDist="76" ReloadTime="32" TurnSpeed="8">
        <Bullet Type="Homing" MoveSpeed="6" Damage="11"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
