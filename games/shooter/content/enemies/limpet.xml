<!-- A mine. Left alone, it bursts into a ring. -->
<Enemy Sprite="mine" Health="12" Radius="7" Score="150">
  <Speed>0.8</Speed>
  <Pattern>tick_down</Pattern>
  <RamDamage>25</RamDamage>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
