<Unit>
  <ModelInfo ID="miner" RenderMethod="TeamColour" Path="miner_hull" Facings="8" Poses="3" Icon="icon_miner"
    Death="soldier_falls" DeathSound="sfx_fall"/>
  <Blueprint ID="miner" Behavior="Worker" Model="miner" Title="miner" About="miner_about"
    Category="Light" Health="50" MoveSpeed="0.75" TurnSpeed="12" LOS="5" Radius="4"
    Cost="50" BuildTime="6s" Ore="8" WorkTime="2s" Makes="base, barracks, factory, airpad, lab, tower"/>
</Unit>
