<!-- Harmless. It carries a pickup. -->
<Enemy Sprite="courier" Health="2" Radius="8" Score="100">
  <Speed>0.9</Speed>
  <Sway>0.4</Sway>
  <RamDamage>0</RamDamage>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
