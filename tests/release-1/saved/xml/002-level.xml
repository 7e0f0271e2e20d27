<?xml version="1.0" encoding="UTF-8"?>
<sokenban-pack version="1">
  <level>
    <row>+$-</row>
    <row>-.-</row>
  </level>
</sokenban-pack>
