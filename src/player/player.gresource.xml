<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sokenban/player">
    <file compressed="true">page.html</file>
    <file compressed="true">page.css</file>
    <file compressed="true">script.js</file>
  </gresource>
</gresources>
