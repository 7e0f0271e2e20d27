<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sokenban/player">
    <file compressed="true">page.html</file>
    <file compressed="true">style.css</file>
    <file compressed="true">script.js</file>
    <file compressed="true">playtest.html</file>
    <file compressed="true">playtest.js</file>
  </gresource>
</gresources>
