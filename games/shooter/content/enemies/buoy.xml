<!-- A harmless target, for the first lesson. -->
<Enemy Sprite="target" Health="2" Radius="7" Score="50">
  <Speed>1.1</Speed>
  <RamDamage>0</RamDamage>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
