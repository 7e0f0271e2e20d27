<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="2" title="Kept mechanics">
  <target format="skb" path="../inputs/out/final.skb" options="final-only no-solutions par"/>
  <level id="first" title="Slide and fall" needs="slide fall">
    <row>@$$~%-.</row>
    <solution>RRrRR</solution>
    <property name="Status" value="final"/>
    <property name="Chapter" value="One"/>
  </level>
  <level id="through" title="Through" push-limit="3" weights="A=2">
    <row>@A?#?--</row>
    <row>-A-#a--</row>
    <under x="2" y="0" is="2"/>
    <under x="4" y="0" is="2"/>
    <solution>R</solution>
    <moves name="Around" rule="must-not-win">drR</moves>
  </level>
  <level id="open" title="Open" needs="gate">
    <row>@$=#--</row>
    <row>--|-$.</row>
    <under x="2" y="0" is="3"/>
    <under x="2" y="1" is="3"/>
    <moves name="Plain" rule="must-win">RdrrR</moves>
  </level>
</sokenban-pack>
