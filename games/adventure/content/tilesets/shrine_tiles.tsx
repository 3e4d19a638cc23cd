<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="shrine" tilewidth="16" tileheight="16" tilecount="496" columns="16">
 <image source="shrine_tiles.png" width="256" height="496"/>
 <tile id="98"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="99"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="100"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="101"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="102"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="103"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="104"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="105"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="106"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="107"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="108"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="109"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="110"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="111"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="112"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="113"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="114"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="115"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="116"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="117"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="118"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="119"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="120"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="121"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="122"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="123"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="124"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="125"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="126"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="127"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="128"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="129"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="130"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="131"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="132"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="133"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="134"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="135"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="136"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="137"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="138"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="139"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="140"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="141"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="142"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="143"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="144"><properties><property name="ground" value="pit"/></properties></tile>
 <tile id="145"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="146"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="147"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="148"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="149"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="150"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="151"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="152"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="153"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="154"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="155"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="156"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="157"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="158"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="159"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="160"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="161"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="162"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="163"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="164"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="165"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="166"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="167"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="168"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="169"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="170"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="171"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="172"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="173"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="174"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="175"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="176"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="177"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="178"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="179"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="180"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="181"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="182"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="183"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="184"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="185"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="186"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="187"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="188"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="189"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="190"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="191"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="192"><properties><property name="ground" value="water"/></properties><animation><frame tileid="192" duration="250"/><frame tileid="193" duration="250"/><frame tileid="194" duration="250"/><frame tileid="195" duration="250"/></animation></tile>
 <tile id="196"><properties><property name="ground" value="water"/></properties><animation><frame tileid="196" duration="250"/><frame tileid="197" duration="250"/><frame tileid="198" duration="250"/><frame tileid="199" duration="250"/></animation></tile>
 <tile id="200"><properties><property name="ground" value="water"/></properties><animation><frame tileid="200" duration="250"/><frame tileid="201" duration="250"/><frame tileid="202" duration="250"/><frame tileid="203" duration="250"/></animation></tile>
 <tile id="204"><properties><property name="ground" value="water"/></properties><animation><frame tileid="204" duration="250"/><frame tileid="205" duration="250"/><frame tileid="206" duration="250"/><frame tileid="207" duration="250"/></animation></tile>
 <tile id="208"><properties><property name="ground" value="water"/></properties><animation><frame tileid="208" duration="250"/><frame tileid="209" duration="250"/><frame tileid="210" duration="250"/><frame tileid="211" duration="250"/></animation></tile>
 <tile id="212"><properties><property name="ground" value="water"/></properties><animation><frame tileid="212" duration="250"/><frame tileid="213" duration="250"/><frame tileid="214" duration="250"/><frame tileid="215" duration="250"/></animation></tile>
 <tile id="216"><properties><property name="ground" value="water"/></properties><animation><frame tileid="216" duration="250"/><frame tileid="217" duration="250"/><frame tileid="218" duration="250"/><frame tileid="219" duration="250"/></animation></tile>
 <tile id="220"><properties><property name="ground" value="water"/></properties><animation><frame tileid="220" duration="250"/><frame tileid="221" duration="250"/><frame tileid="222" duration="250"/><frame tileid="223" duration="250"/></animation></tile>
 <tile id="224"><properties><property name="ground" value="water"/></properties><animation><frame tileid="224" duration="250"/><frame tileid="225" duration="250"/><frame tileid="226" duration="250"/><frame tileid="227" duration="250"/></animation></tile>
 <tile id="228"><properties><property name="ground" value="water"/></properties><animation><frame tileid="228" duration="250"/><frame tileid="229" duration="250"/><frame tileid="230" duration="250"/><frame tileid="231" duration="250"/></animation></tile>
 <tile id="232"><properties><property name="ground" value="water"/></properties><animation><frame tileid="232" duration="250"/><frame tileid="233" duration="250"/><frame tileid="234" duration="250"/><frame tileid="235" duration="250"/></animation></tile>
 <tile id="236"><properties><property name="ground" value="water"/></properties><animation><frame tileid="236" duration="250"/><frame tileid="237" duration="250"/><frame tileid="238" duration="250"/><frame tileid="239" duration="250"/></animation></tile>
 <tile id="240"><properties><property name="ground" value="water"/></properties><animation><frame tileid="240" duration="250"/><frame tileid="241" duration="250"/><frame tileid="242" duration="250"/><frame tileid="243" duration="250"/></animation></tile>
 <tile id="244"><properties><property name="ground" value="water"/></properties><animation><frame tileid="244" duration="250"/><frame tileid="245" duration="250"/><frame tileid="246" duration="250"/><frame tileid="247" duration="250"/></animation></tile>
 <tile id="248"><properties><property name="ground" value="water"/></properties><animation><frame tileid="248" duration="250"/><frame tileid="249" duration="250"/><frame tileid="250" duration="250"/><frame tileid="251" duration="250"/></animation></tile>
 <tile id="252"><properties><property name="ground" value="water"/></properties><animation><frame tileid="252" duration="250"/><frame tileid="253" duration="250"/><frame tileid="254" duration="250"/><frame tileid="255" duration="250"/></animation></tile>
 <tile id="256"><properties><property name="ground" value="water"/></properties><animation><frame tileid="256" duration="250"/><frame tileid="257" duration="250"/><frame tileid="258" duration="250"/><frame tileid="259" duration="250"/></animation></tile>
 <tile id="260"><properties><property name="ground" value="water"/></properties><animation><frame tileid="260" duration="250"/><frame tileid="261" duration="250"/><frame tileid="262" duration="250"/><frame tileid="263" duration="250"/></animation></tile>
 <tile id="264"><properties><property name="ground" value="water"/></properties><animation><frame tileid="264" duration="250"/><frame tileid="265" duration="250"/><frame tileid="266" duration="250"/><frame tileid="267" duration="250"/></animation></tile>
 <tile id="268"><properties><property name="ground" value="water"/></properties><animation><frame tileid="268" duration="250"/><frame tileid="269" duration="250"/><frame tileid="270" duration="250"/><frame tileid="271" duration="250"/></animation></tile>
 <tile id="272"><properties><property name="ground" value="water"/></properties><animation><frame tileid="272" duration="250"/><frame tileid="273" duration="250"/><frame tileid="274" duration="250"/><frame tileid="275" duration="250"/></animation></tile>
 <tile id="276"><properties><property name="ground" value="water"/></properties><animation><frame tileid="276" duration="250"/><frame tileid="277" duration="250"/><frame tileid="278" duration="250"/><frame tileid="279" duration="250"/></animation></tile>
 <tile id="280"><properties><property name="ground" value="water"/></properties><animation><frame tileid="280" duration="250"/><frame tileid="281" duration="250"/><frame tileid="282" duration="250"/><frame tileid="283" duration="250"/></animation></tile>
 <tile id="284"><properties><property name="ground" value="water"/></properties><animation><frame tileid="284" duration="250"/><frame tileid="285" duration="250"/><frame tileid="286" duration="250"/><frame tileid="287" duration="250"/></animation></tile>
 <tile id="288"><properties><property name="ground" value="water"/></properties><animation><frame tileid="288" duration="250"/><frame tileid="289" duration="250"/><frame tileid="290" duration="250"/><frame tileid="291" duration="250"/></animation></tile>
 <tile id="292"><properties><property name="ground" value="water"/></properties><animation><frame tileid="292" duration="250"/><frame tileid="293" duration="250"/><frame tileid="294" duration="250"/><frame tileid="295" duration="250"/></animation></tile>
 <tile id="296"><properties><property name="ground" value="water"/></properties><animation><frame tileid="296" duration="250"/><frame tileid="297" duration="250"/><frame tileid="298" duration="250"/><frame tileid="299" duration="250"/></animation></tile>
 <tile id="300"><properties><property name="ground" value="water"/></properties><animation><frame tileid="300" duration="250"/><frame tileid="301" duration="250"/><frame tileid="302" duration="250"/><frame tileid="303" duration="250"/></animation></tile>
 <tile id="304"><properties><property name="ground" value="water"/></properties><animation><frame tileid="304" duration="250"/><frame tileid="305" duration="250"/><frame tileid="306" duration="250"/><frame tileid="307" duration="250"/></animation></tile>
 <tile id="308"><properties><property name="ground" value="water"/></properties><animation><frame tileid="308" duration="250"/><frame tileid="309" duration="250"/><frame tileid="310" duration="250"/><frame tileid="311" duration="250"/></animation></tile>
 <tile id="312"><properties><property name="ground" value="water"/></properties><animation><frame tileid="312" duration="250"/><frame tileid="313" duration="250"/><frame tileid="314" duration="250"/><frame tileid="315" duration="250"/></animation></tile>
 <tile id="316"><properties><property name="ground" value="water"/></properties><animation><frame tileid="316" duration="250"/><frame tileid="317" duration="250"/><frame tileid="318" duration="250"/><frame tileid="319" duration="250"/></animation></tile>
 <tile id="320"><properties><property name="ground" value="water"/></properties><animation><frame tileid="320" duration="250"/><frame tileid="321" duration="250"/><frame tileid="322" duration="250"/><frame tileid="323" duration="250"/></animation></tile>
 <tile id="324"><properties><property name="ground" value="water"/></properties><animation><frame tileid="324" duration="250"/><frame tileid="325" duration="250"/><frame tileid="326" duration="250"/><frame tileid="327" duration="250"/></animation></tile>
 <tile id="328"><properties><property name="ground" value="water"/></properties><animation><frame tileid="328" duration="250"/><frame tileid="329" duration="250"/><frame tileid="330" duration="250"/><frame tileid="331" duration="250"/></animation></tile>
 <tile id="332"><properties><property name="ground" value="water"/></properties><animation><frame tileid="332" duration="250"/><frame tileid="333" duration="250"/><frame tileid="334" duration="250"/><frame tileid="335" duration="250"/></animation></tile>
 <tile id="336"><properties><property name="ground" value="water"/></properties><animation><frame tileid="336" duration="250"/><frame tileid="337" duration="250"/><frame tileid="338" duration="250"/><frame tileid="339" duration="250"/></animation></tile>
 <tile id="340"><properties><property name="ground" value="water"/></properties><animation><frame tileid="340" duration="250"/><frame tileid="341" duration="250"/><frame tileid="342" duration="250"/><frame tileid="343" duration="250"/></animation></tile>
 <tile id="344"><properties><property name="ground" value="water"/></properties><animation><frame tileid="344" duration="250"/><frame tileid="345" duration="250"/><frame tileid="346" duration="250"/><frame tileid="347" duration="250"/></animation></tile>
 <tile id="348"><properties><property name="ground" value="water"/></properties><animation><frame tileid="348" duration="250"/><frame tileid="349" duration="250"/><frame tileid="350" duration="250"/><frame tileid="351" duration="250"/></animation></tile>
 <tile id="352"><properties><property name="ground" value="water"/></properties><animation><frame tileid="352" duration="250"/><frame tileid="353" duration="250"/><frame tileid="354" duration="250"/><frame tileid="355" duration="250"/></animation></tile>
 <tile id="356"><properties><property name="ground" value="water"/></properties><animation><frame tileid="356" duration="250"/><frame tileid="357" duration="250"/><frame tileid="358" duration="250"/><frame tileid="359" duration="250"/></animation></tile>
 <tile id="360"><properties><property name="ground" value="water"/></properties><animation><frame tileid="360" duration="250"/><frame tileid="361" duration="250"/><frame tileid="362" duration="250"/><frame tileid="363" duration="250"/></animation></tile>
 <tile id="364"><properties><property name="ground" value="water"/></properties><animation><frame tileid="364" duration="250"/><frame tileid="365" duration="250"/><frame tileid="366" duration="250"/><frame tileid="367" duration="250"/></animation></tile>
 <tile id="368"><properties><property name="ground" value="water"/></properties><animation><frame tileid="368" duration="250"/><frame tileid="369" duration="250"/><frame tileid="370" duration="250"/><frame tileid="371" duration="250"/></animation></tile>
 <tile id="372"><properties><property name="ground" value="water"/></properties><animation><frame tileid="372" duration="250"/><frame tileid="373" duration="250"/><frame tileid="374" duration="250"/><frame tileid="375" duration="250"/></animation></tile>
 <tile id="376"><properties><property name="ground" value="water"/></properties><animation><frame tileid="376" duration="250"/><frame tileid="377" duration="250"/><frame tileid="378" duration="250"/><frame tileid="379" duration="250"/></animation></tile>
 <tile id="380"><properties><property name="ground" value="water"/></properties></tile>
 <tile id="381"><properties><property name="ground" value="water"/></properties><animation><frame tileid="381" duration="250"/><frame tileid="382" duration="250"/><frame tileid="383" duration="250"/><frame tileid="384" duration="250"/></animation></tile>
 <tile id="385"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="386"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="387"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="388"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="423"><properties><property name="collision" value="none"/></properties></tile>
 <tile id="424"><animation><frame tileid="424" duration="250"/><frame tileid="425" duration="250"/></animation></tile>
 <tile id="426"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="428"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="430"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="432"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="434"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="436"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="438"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="440"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="442"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="444"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="446"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="448"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="450"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="452"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="454"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="456"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="458"><properties><property name="ground" value="floor"/></properties></tile>
 <tile id="459"><properties><property name="ground" value="floor"/></properties></tile>
 <tile id="460"><properties><property name="ground" value="floor"/></properties></tile>
 <tile id="461"><properties><property name="ground" value="floor"/></properties></tile>
 <tile id="462"><properties><property name="ground" value="floor"/></properties></tile>
 <tile id="463"><properties><property name="ground" value="floor"/></properties></tile>
 <tile id="464"><properties><property name="ground" value="floor"/></properties></tile>
 <tile id="465"><properties><property name="ground" value="floor"/></properties></tile>
 <tile id="466"><properties><property name="ground" value="slow"/></properties></tile>
 <tile id="467"><properties><property name="ground" value="counter"/></properties></tile>
 <tile id="468"><properties><property name="ground" value="slow"/></properties></tile>
 <tile id="469"><properties><property name="ground" value="counter"/></properties></tile>
 <tile id="470"><properties><property name="ground" value="slow"/></properties></tile>
 <tile id="471"><properties><property name="ground" value="counter"/></properties></tile>
 <tile id="472"><properties><property name="ground" value="slow"/></properties></tile>
 <tile id="473"><properties><property name="ground" value="counter"/></properties></tile>
 <tile id="475"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="476"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="477"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="478"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="479"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="480"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="481"><properties><property name="collision" value="solid"/></properties></tile>
</tileset>
