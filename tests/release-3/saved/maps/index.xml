<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="3" title="Kept ground" author="The Sokenban project">
  <property name="Game id" value="kept-ground"/>
  <property name="Skin" value="dungeon"/>
  <property name="Opening 1 chapter" value="Uphill"/>
  <property name="Opening 1" value="Mind the edge."/>
  <property name="Ending" value="That was all."/>
  <property name="Credits" value="Made to be kept."/>
  <property name="Open levels" value="2"/>
  <target format="html" path="../../inputs/out/index.html" options="par release"/>
  <target format="kit" path="../../inputs/out/kit" options="no-solutions no-notes"/>
  <target format="skb" path="../../inputs/out/all.skb" options="with-cut"/>
  <level source="001-off-the-ledge.tmx"/>
  <level source="002-through-the-gap.tmx"/>
  <level source="003-everything-else.tmx"/>
  <level source="004-dropped.tmx"/>
</sokenban-pack>
