<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="1" title="Kept output">
  <property name="Game id" value="kept-output"/>
  <property name="Skin" value="../tiles.png"/>
  <level source="001-stays.tmx"/>
</sokenban-pack>
