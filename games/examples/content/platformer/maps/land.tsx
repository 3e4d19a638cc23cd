<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="land" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="land.png" width="128" height="48"/>
 <tile id="1"><properties><property name="collision" type="string" value="solid"/></properties></tile>
 <tile id="2"><properties><property name="collision" type="string" value="solid"/></properties></tile>
 <tile id="3"><properties><property name="collision" type="string" value="solid"/></properties></tile>
 <tile id="4"><properties><property name="collision" type="string" value="solid"/></properties></tile>
 <tile id="5"><properties><property name="collision" type="string" value="solid"/></properties></tile>
 <tile id="6"><properties><property name="collision" type="string" value="solid"/></properties></tile>
 <tile id="7"><properties><property name="collision" type="string" value="solid"/></properties></tile>
 <tile id="8"><properties><property name="collision" type="string" value="solid"/></properties></tile>
 <tile id="9"><properties><property name="collision" type="string" value="one_way"/></properties></tile>
 <tile id="10"><properties><property name="collision" type="string" value="slope"/><property name="heights" type="string" value="0, 16"/></properties></tile>
 <tile id="11"><properties><property name="collision" type="string" value="ladder"/></properties></tile>
 <tile id="12"><properties><property name="collision" type="string" value="slope"/><property name="heights" type="string" value="16, 0"/></properties></tile>
 <tile id="13"><properties><property name="collision" type="string" value="slope"/><property name="heights" type="string" value="0, 8"/></properties></tile>
 <tile id="14"><properties><property name="collision" type="string" value="slope"/><property name="heights" type="string" value="8, 16"/></properties></tile>
 <tile id="15"><properties><property name="collision" type="string" value="slope"/><property name="heights" type="string" value="16, 8"/></properties></tile>
 <tile id="16"><properties><property name="collision" type="string" value="slope"/><property name="heights" type="string" value="8, 0"/></properties></tile>
 <tile id="17"><properties><property name="bounce" type="float" value="8.0"/></properties></tile>
 <tile id="18"><properties><property name="drowns" type="bool" value="true"/></properties></tile>
 <tile id="19"><animation><frame tileid="19" duration="200"/><frame tileid="20" duration="200"/><frame tileid="21" duration="200"/><frame tileid="22" duration="200"/></animation></tile>
</tileset>
