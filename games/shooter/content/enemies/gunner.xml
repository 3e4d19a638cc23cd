<!-- Closes in slowly and duels. Killing it quickly pays. -->
<Enemy Sprite="gunship" Health="24" Radius="11" Score="250">
  <Speed>0.7</Speed>
  <Turn>0.5</Turn>
  <Veer>30</Veer>
  <Pattern>duel</Pattern>
  <RamDamage>25</RamDamage>
  <Death>big_explosion</Death>
  <DeathSound>blast_big</DeathSound>
</Enemy>
