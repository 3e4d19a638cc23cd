<!-- Tiny and nimble. It comes in swarms. -->
<Enemy Sprite="mite" Health="2" Radius="4" Score="30">
  <Speed>1.5</Speed>
  <Turn>2.2</Turn>
  <Veer>70</Veer>
  <RamDamage>10</RamDamage>
  <Death>snuff</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
