<Unit>
  <ModelInfo ID="gate" RenderMethod="TeamColour"/>
  <Blueprint ID="gate" Behavior="Outpost" Model="gate"
    Health="100" LOS="6" Size="2" BuildTime="5s" Ore="8" WorkTime="4s"/>
</Unit>
