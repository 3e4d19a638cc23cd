<Unit>
  <ModelInfo ID="crystal" Path="crystal_hull" Icon="icon_crystal"
    Death="ore_shatters" DeathSound="sfx_shatter"/>
  <Blueprint ID="crystal" Behavior="Resource" Model="crystal" Title="crystal"
    Health="1000" Ore="1"/>
</Unit>
