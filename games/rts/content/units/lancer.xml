<Unit>
  <ModelInfo ID="lancer" RenderMethod="TeamColour" Path="lancer_hull" Facings="8" Poses="2" Icon="icon_lancer"
    Death="soldier_falls" DeathSound="sfx_fall">
    <Bones>
      <Bone Name="rack"/>
    </Bones>
  </ModelInfo>
  <Blueprint ID="lancer" Behavior="Soldier" Model="lancer" Title="lancer" About="lancer_about"
    Category="Light" Health="65" MoveSpeed="0.55" TurnSpeed="14" LOS="5" Radius="5"
    Cost="80" BuildTime="8s"/>
  <AnimationInfo Key="lancer">
    <Controllers>
      <Controller Bone="rack" ClassName="Fixed" Attacks="Light, Heavy, Air, Building" FireDist="64" ReloadTime="96">
        <Bullet Type="Homing" MoveSpeed="3" Damage="15" Strong="Heavy"
          Sound="sfx_rocket" Path="rocket" Trail="rocket_trail" Burst="hit_blast"/>
      </Controller>
    </Controllers>
  </AnimationInfo>
</Unit>
