<!-- A large block of ice, which breaks in three. -->
<Enemy Sprite="ice_large" Health="50" Radius="14" Score="600">
  <Speed>0.5</Speed>
  <Spin>-0.6</Spin>
  <RamDamage>40</RamDamage>
  <Death>big_explosion</Death>
  <DeathSound>blast_big</DeathSound>
  <Fragments>
    <Fragment Breed="floe" Heading="130"/>
    <Fragment Breed="floe" Heading="180"/>
    <Fragment Breed="floe" Heading="230"/>
  </Fragments>
</Enemy>
