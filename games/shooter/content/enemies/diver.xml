<!-- Fast, and slow to turn: a late sidestep beats it. -->
<Enemy Sprite="dart" Health="3" Radius="6" Score="150">
  <Speed>2.3</Speed>
  <Turn>0.7</Turn>
  <Veer>28</Veer>
  <RamDamage>20</RamDamage>
  <Trail>exhaust</Trail>
  <Death>explosion</Death>
  <DeathSound>pop</DeathSound>
</Enemy>
