<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="1" title="Kept sample" author="The Sokenban project">
  <notes>Files of version 1 must load for ever.
  Grüße, 箱 &amp; &lt;more&gt;</notes>
  <property name="Licence" value="MIT"/>
  <level source="001-hook.skb"/>
  <level source="002-level.skb"/>
</sokenban-pack>
