<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sokenban/looks">
    <file>plain.svg</file>
    <file>garden.svg</file>
    <file>dungeon.png</file>
  </gresource>
</gresources>
