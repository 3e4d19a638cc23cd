<!-- The rest of that file: a moving wall, and a quick chain. -->
<Enemy Sprite="weaver_tail" Health="4" Radius="6" Score="60">
  <Speed>1.25</Speed>
  <Sway>1.6</Sway>
  <RamDamage>15</RamDamage>
  <Death>snuff</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
