<!-- The head of a file that swings across the sky, and spits. -->
<Enemy Sprite="weaver" Health="14" Radius="7" Score="200">
  <Speed>1.25</Speed>
  <Sway>1.6</Sway>
  <Pattern>spit</Pattern>
  <RamDamage>20</RamDamage>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
