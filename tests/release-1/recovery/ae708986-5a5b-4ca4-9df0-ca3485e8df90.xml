<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="1" title="Kept sample" author="The Sokenban project">
  <notes>Files of version 1 must load for ever.
  Grüße, 箱 &amp; &lt;more&gt;</notes>
  <property name="Licence" value="MIT"/>
  <level id="hook" title="Hook" author="Nobody in particular" push-limit="2" needs="chain box-on-spikes">
    <row>!#######</row>
    <row>#@AA$-.#</row>
    <row>#!-A^a*#</row>
    <row>#-Zz---#</row>
    <row>########</row>
    <under x="1" y="1" is="!"/>
    <under x="3" y="2" is="a^"/>
    <under x="5" y="2" is="^"/>
    <solution>2R</solution>
    <notes>One line
and another</notes>
    <property name="Theme" value="ice"/>
  </level>
  <level>
    <row>+$-</row>
    <row>-.-</row>
  </level>
</sokenban-pack>
