<!-- A small block of ice. -->
<Enemy Sprite="ice_small" Health="25" Radius="7" Score="300">
  <Speed>0.6</Speed>
  <Spin>1.5</Spin>
  <RamDamage>25</RamDamage>
  <Death>frost</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
