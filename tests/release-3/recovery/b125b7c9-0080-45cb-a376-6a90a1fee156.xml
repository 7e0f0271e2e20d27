<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="3" title="Kept sample" author="The Sokenban project">
  <property name="Game id" value="kept-ground"/>
  <property name="Skin" value="dungeon"/>
  <property name="Opening 1 chapter" value="Uphill"/>
  <property name="Opening 1" value="Mind the edge."/>
  <property name="Ending" value="That was all."/>
  <property name="Credits" value="Made to be kept."/>
  <property name="Open levels" value="2"/>
  <target format="html" path="/tmp/sokenban-release-3/out/index.html" options="par release"/>
  <target format="kit" path="/tmp/sokenban-release-3/out/kit" options="no-solutions no-notes"/>
  <target format="skb" path="/tmp/sokenban-release-3/out/all.skb" options="with-cut"/>
  <level id="ledge" title="Off the ledge" needs="climb:pusher..drop:crate">
    <row>!########</row>
    <row>#@/[$[-.#</row>
    <row>#########</row>
    <under x="4" y="1" is="["/>
    <solution>rrRRR</solution>
    <property name="Chapter" value="Uphill"/>
    <property name="Hint" value="Take the ramp.&#10;Then push."/>
    <property name="Remarks" value="Too easy?"/>
    <property name="Status" value="final"/>
  </level>
  <level id="gap" title="Through the gap" needs="squeeze:crate at:crate:5:1">
    <row>#########</row>
    <row>#@$'--.-#</row>
    <row>#-#####-#</row>
    <row>#------}#</row>
    <row>#########</row>
    <solution>RRRlllddrrrrrr</solution>
    <property name="Chapter" value="Uphill"/>
    <property name="Par pushes" value="3"/>
    <property name="Par moves" value="14"/>
  </level>
  <level id="else" title="Everything else" push-limit="3" weights="A=2" needs="push:A:crate+move:A">
    <row>##########</row>
    <row>#@AA$~-.!#</row>
    <row>#-?=|-?%-#</row>
    <row>##########</row>
    <moves name="Short" rule="must-not-win">R</moves>
    <property name="Kept cells" value="8,1"/>
    <property name="Chapter" value="Level"/>
  </level>
  <level id="dropped" title="Dropped">
    <row>#@-}#</row>
    <property name="Chapter" value="Level"/>
    <property name="Status" value="cut"/>
  </level>
</sokenban-pack>
