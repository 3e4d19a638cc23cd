<!-- A small meteor: slower and tougher than any ship, and worth more. -->
<Enemy Sprite="meteor_small" Health="25" Radius="7" Score="300">
  <Speed>0.6</Speed>
  <Spin>-2</Spin>
  <RamDamage>25</RamDamage>
  <Death>rubble</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
