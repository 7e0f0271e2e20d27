<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="2">
  <level title="Everything" push-limit="3" weights="A=2 C=3" needs="slide portal">
    <row>@A~%?C</row>
    <row>?=|-.-</row>
    <under x="1" y="0" is="a|2"/>
    <under x="4" y="0" is="9"/>
    <under x="0" y="1" is="9"/>
    <under x="4" y="1" is="=3"/>
  </level>
</sokenban-pack>
