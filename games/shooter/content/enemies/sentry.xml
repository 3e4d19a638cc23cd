<!-- Rides the floor, and makes the low road costly. -->
<Enemy Sprite="turret" Health="16" Radius="7" Score="300">
  <Speed>0.75</Speed>
  <Pattern>flak</Pattern>
  <RamDamage>25</RamDamage>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
