<!-- Comes in files and drifts after the player, to keep them moving. -->
<Enemy Sprite="drone" Health="4" Radius="7" Score="100">
  <Speed>1.25</Speed>
  <Turn>1</Turn>
  <Veer>45</Veer>
  <Pattern>potshot</Pattern>
  <RamDamage>15</RamDamage>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
