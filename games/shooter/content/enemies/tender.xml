<!-- A carrier, which breeds gnats until it is brought down. -->
<Enemy Sprite="carrier" Health="130" Radius="16" Score="1500">
  <Speed>0.6</Speed>
  <Pattern>breed_gnats</Pattern>
  <RamDamage>40</RamDamage>
  <Death>big_explosion</Death>
  <DeathSound>blast_big</DeathSound>
</Enemy>
