<!-- A large meteor, which closes off space and breaks in two. -->
<Enemy Sprite="meteor_large" Health="56" Radius="14" Score="600">
  <Speed>0.45</Speed>
  <Spin>0.8</Spin>
  <RamDamage>40</RamDamage>
  <Death>big_explosion</Death>
  <DeathSound>blast_big</DeathSound>
  <Fragments>
    <Fragment Breed="pebble" Heading="140"/>
    <Fragment Breed="pebble" Heading="220"/>
  </Fragments>
</Enemy>
