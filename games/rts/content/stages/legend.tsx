<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="legend" tilewidth="16" tileheight="16" tilecount="20" columns="5">
 <image source="legend.png" width="80" height="64"/>
 <tile id="0"><properties><property name="ground" value="0"/><property name="height" value="0"/></properties></tile>
 <tile id="1"><properties><property name="ground" value="0"/><property name="height" value="1"/></properties></tile>
 <tile id="2"><properties><property name="ground" value="0"/><property name="height" value="2"/></properties></tile>
 <tile id="3"><properties><property name="ground" value="0"/><property name="height" value="3"/></properties></tile>
 <tile id="4"><properties><property name="ground" value="0"/><property name="height" value="4"/></properties></tile>
 <tile id="5"><properties><property name="ground" value="1"/><property name="height" value="0"/></properties></tile>
 <tile id="6"><properties><property name="ground" value="1"/><property name="height" value="1"/></properties></tile>
 <tile id="7"><properties><property name="ground" value="1"/><property name="height" value="2"/></properties></tile>
 <tile id="8"><properties><property name="ground" value="1"/><property name="height" value="3"/></properties></tile>
 <tile id="9"><properties><property name="ground" value="1"/><property name="height" value="4"/></properties></tile>
 <tile id="10"><properties><property name="ground" value="2"/><property name="height" value="0"/></properties></tile>
 <tile id="11"><properties><property name="ground" value="2"/><property name="height" value="1"/></properties></tile>
 <tile id="12"><properties><property name="ground" value="2"/><property name="height" value="2"/></properties></tile>
 <tile id="13"><properties><property name="ground" value="2"/><property name="height" value="3"/></properties></tile>
 <tile id="14"><properties><property name="ground" value="2"/><property name="height" value="4"/></properties></tile>
 <tile id="15"><properties><property name="ground" value="3"/><property name="height" value="0"/></properties></tile>
 <tile id="16"><properties><property name="ground" value="3"/><property name="height" value="1"/></properties></tile>
 <tile id="17"><properties><property name="ground" value="3"/><property name="height" value="2"/></properties></tile>
 <tile id="18"><properties><property name="ground" value="3"/><property name="height" value="3"/></properties></tile>
 <tile id="19"><properties><property name="ground" value="3"/><property name="height" value="4"/></properties></tile>
</tileset>
