<!-- Marks a place and then shoots it, so that nobody can sit still. -->
<Enemy Sprite="sniper" Health="26" Radius="8" Score="400">
  <Speed>1.2</Speed>
  <Pattern>snipe</Pattern>
  <RamDamage>20</RamDamage>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
