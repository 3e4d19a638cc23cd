<!-- Lines up with a ship, and closes off that lane with a laser. -->
<Enemy Sprite="lancer" Health="44" Radius="8" Score="400">
  <Speed>1.2</Speed>
  <Pattern>lane</Pattern>
  <RamDamage>25</RamDamage>
  <Death>big_explosion</Death>
  <DeathSound>blast_big</DeathSound>
</Enemy>
