<!-- The rig throws these down a lane. -->
<Enemy Sprite="glacier_drill" Health="36" Radius="7" Score="200">
  <Speed>0</Speed>
  <Pattern>bore</Pattern>
  <Trail>exhaust</Trail>
  <RamDamage>20</RamDamage>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
