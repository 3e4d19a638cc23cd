<Unit>
  <ModelInfo ID="gate" RenderMethod="TeamColour" Path="gate_hull" Icon="icon_gate"/>
  <Blueprint ID="gate" Behavior="Outpost" Model="gate" Title="gate"
    Health="100" LOS="6" Size="2" BuildTime="5s" Ore="8" WorkTime="4s"/>
</Unit>
