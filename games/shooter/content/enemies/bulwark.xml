<!-- Shields those behind it. Use a lance, or wait until it opens to fire. -->
<Enemy Sprite="shield" Health="30" Radius="13" Score="500">
  <Speed>0.55</Speed>
  <Pattern>shield_wall</Pattern>
  <RamDamage>30</RamDamage>
  <Death>big_explosion</Death>
  <DeathSound>blast_big</DeathSound>
</Enemy>
