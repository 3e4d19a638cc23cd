<!-- Circles the core, and soaks up shots. -->
<Enemy Sprite="core_shield" Health="30" Radius="7" Score="300">
  <Speed>0</Speed>
  <Pattern>guard_the_core</Pattern>
  <RamDamage>25</RamDamage>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
