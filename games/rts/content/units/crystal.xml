<Unit>
  <ModelInfo ID="crystal"/>
  <Blueprint ID="crystal" Behavior="Resource" Model="crystal"
    Health="1000" Ore="1"/>
</Unit>
