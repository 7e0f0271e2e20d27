<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.sokenban.Editor" path="/org/sokenban/Editor/" gettext-domain="sokenban">
    <key name="window-width" type="i">
      <range min="1" max="32767"/>
      <default>1280</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="32767"/>
      <default>800</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-levels" type="b">
      <default>true</default>
      <summary>Whether the list of levels shows</summary>
    </key>
    <key name="levels-width" type="i">
      <range min="0" max="32767"/>
      <default>184</default>
      <summary>Width of the list of levels</summary>
    </key>
    <key name="show-pages" type="b">
      <default>true</default>
      <summary>Whether the side panel shows</summary>
    </key>
    <key name="pages-width" type="i">
      <range min="0" max="32767"/>
      <default>304</default>
      <summary>Width of the side panel</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="new-level-size" type="(ii)">
      <default>(12, 9)</default>
      <summary>Width and height of a new level, with its outer wall</summary>
    </key>
    <key name="hide-verdicts" type="b">
      <default>false</default>
      <summary>Whether the solver’s verdicts are hidden as spoilers</summary>
    </key>
    <key name="show-notes" type="b">
      <default>true</default>
      <summary>Whether a level’s notes show above its board</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The addresses of recently used files, newest first</summary>
    </key>
    <key name="last-levels" type="a{s(su)}">
      <default>{}</default>
      <summary>The id and the index of the level at which each recent pack was left</summary>
    </key>
    <key name="export-choice" type="s">
      <default>'html'</default>
      <summary>The last kind of export</summary>
    </key>
    <key name="export-consents" type="as">
      <default>[]</default>
      <summary>Checksums of the packs and the places outside them that their targets may write to</summary>
    </key>
    <key name="export-on-save" type="b">
      <default>false</default>
      <summary>Whether saving a pack also writes its export targets</summary>
    </key>
    <key name="export-folder" type="s">
      <default>''</default>
      <summary>The address of the folder of the last export</summary>
    </key>
  </schema>
</schemalist>
