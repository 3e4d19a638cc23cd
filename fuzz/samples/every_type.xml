<?xml version="1.0" encoding="UTF-8"?>
<!-- One of each type. -->
<Beast Count="12" speed="-1.25" IsWild="true" heading="90" xmlns:e="urn:editor" e:note="&amp;">
  <Rest>1.5s</Rest><Line><![CDATA[hello]]></Line><Key>old key</Key><Sky>HeavyRain</Sky>
  <At y="2" x="1"/>
  <Young><Cub count="16" at="0.5, 3"/></Young>
</Beast>
