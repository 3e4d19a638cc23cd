<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="ground.png" width="128" height="32"/>
 <tile id="4"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="5"><properties><property name="ground" value="water"/></properties></tile>
 <tile id="7"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="9"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="11"><properties><property name="collision" value="solid"/></properties></tile>
 <tile id="12"><properties><property name="collision" value="solid"/></properties></tile>
</tileset>
