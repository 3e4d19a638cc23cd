<Unit>
  <ModelInfo ID="miner" RenderMethod="TeamColour"/>
  <Blueprint ID="miner" Behavior="Worker" Model="miner"
    Category="Light" Health="50" MoveSpeed="0.75" TurnSpeed="12" LOS="5" Radius="4"
    Cost="50" BuildTime="6s" Ore="8" WorkTime="2s" Makes="base, barracks, factory, airpad, lab, tower"/>
</Unit>
