<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- GIO looks inside a file only when several types claim its name. So a pack claims *.xml too,
       more weakly than plain XML does, and the content settles it. -->
  <mime-type type="application/x-sokenban-pack+xml">
    <comment>Sokenban pack</comment>
    <comment xml:lang="de">Sokenban-Sammlung</comment>
    <sub-class-of type="application/xml"/>
    <generic-icon name="org.sokenban.Editor"/>
    <root-XML namespaceURI="" localName="sokenban-pack"/>
    <magic priority="80">
      <match type="string" value="&lt;sokenban-pack" offset="0:256"/>
    </magic>
    <glob pattern="*.xml" weight="10"/>
  </mime-type>
  <mime-type type="text/x-sokenban">
    <comment>Sokenban text pack</comment>
    <comment xml:lang="de">Sokenban-Textsammlung</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="org.sokenban.Editor"/>
    <glob pattern="*.skb"/>
  </mime-type>
  <mime-type type="text/x-sokoban">
    <comment>Sokoban levels</comment>
    <comment xml:lang="de">Sokoban-Level</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
  </mime-type>
  <mime-type type="application/x-sokoban-collection+xml">
    <comment>Sokoban level collection</comment>
    <comment xml:lang="de">Sokoban-Levelsammlung</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
