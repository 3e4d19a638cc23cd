<!-- Closes in slowly and duels. Killing it quickly pays. -->
<Enemy Sprite="gunship" Health="13" Radius="11" Score="250">
  <Speed>0.7</Speed>
  <Turn>0.5</Turn>
  <Veer>30</Veer>
  <RamDamage>25</RamDamage>
  <Gun Sprite="orb" Sound="enemy_shot" From="-13, 0" Aimed="true"
       Count="3" Gap="18" Speed="1.5" Radius="3" Damage="12" Reload="1.4s"/>
  <Death>big_explosion</Death>
  <DeathSound>blast_big</DeathSound>
</Enemy>
