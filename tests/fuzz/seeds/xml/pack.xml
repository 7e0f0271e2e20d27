<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="1" title="Pack" author="É &amp; co">
<notes>One
two</notes><property name="Url" value="x"/>
<level id="hook" title="Hook" push-limit="2" needs="chain"><row>#@AA$-.#</row><row>#!-A^a</row>
<under x="3" y="0" is="a^"/><solution>RR</solution><notes>n</notes><property name="T" value="ice"/></level>
<level source="a.tmx"/><extra/>
</sokenban-pack>
