<!-- An egg. Left alone, it hatches. -->
<Enemy Sprite="egg" Health="12" Radius="7" Score="100">
  <Speed>0.7</Speed>
  <Pattern>hatch</Pattern>
  <RamDamage>15</RamDamage>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
