<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="2" title="Kept mechanics">
  <target format="skb" path="../../inputs/out/final.skb" options="final-only no-solutions par"/>
  <level source="001-slide-and-fall.tmx"/>
  <level source="002-through.tmx"/>
  <level source="003-open.tmx"/>
</sokenban-pack>
