<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sokenban/Editor">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">details-dialog.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">letter-picker.ui</file>
    <file preprocess="xml-stripblanks">level-row.ui</file>
    <file preprocess="xml-stripblanks">mapping-dialog.ui</file>
    <file preprocess="xml-stripblanks">material-button.ui</file>
    <file preprocess="xml-stripblanks">plan-panel.ui</file>
    <file preprocess="xml-stripblanks">play-bar.ui</file>
    <file preprocess="xml-stripblanks">property-row.ui</file>
    <file preprocess="xml-stripblanks">resize-dialog.ui</file>
    <file preprocess="xml-stripblanks">selection-bar.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file preprocess="xml-stripblanks">sidebar.ui</file>
    <file preprocess="xml-stripblanks">status-bar.ui</file>
    <file preprocess="xml-stripblanks">step-row.ui</file>
    <file preprocess="xml-stripblanks">tile-row.ui</file>
    <file preprocess="xml-stripblanks">tool-bar.ui</file>
    <file preprocess="xml-stripblanks">verdict-button.ui</file>
    <file preprocess="xml-stripblanks">win-bar.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
  <gresource prefix="/org/sokenban/Editor/icons/scalable/actions">
    <file alias="skb-brush-symbolic.svg">icons/skb-brush-symbolic.svg</file>
    <file alias="skb-dead-symbolic.svg">icons/skb-dead-symbolic.svg</file>
    <file alias="skb-down-symbolic.svg">icons/skb-down-symbolic.svg</file>
    <file alias="skb-eraser-symbolic.svg">icons/skb-eraser-symbolic.svg</file>
    <file alias="skb-fill-symbolic.svg">icons/skb-fill-symbolic.svg</file>
    <file alias="skb-filled-symbolic.svg">icons/skb-filled-symbolic.svg</file>
    <file alias="skb-fit-symbolic.svg">icons/skb-fit-symbolic.svg</file>
    <file alias="skb-flip-x-symbolic.svg">icons/skb-flip-x-symbolic.svg</file>
    <file alias="skb-flip-y-symbolic.svg">icons/skb-flip-y-symbolic.svg</file>
    <file alias="skb-left-symbolic.svg">icons/skb-left-symbolic.svg</file>
    <file alias="skb-line-symbolic.svg">icons/skb-line-symbolic.svg</file>
    <file alias="skb-merge-symbolic.svg">icons/skb-merge-symbolic.svg</file>
    <file alias="skb-mirror-x-symbolic.svg">icons/skb-mirror-x-symbolic.svg</file>
    <file alias="skb-mirror-y-symbolic.svg">icons/skb-mirror-y-symbolic.svg</file>
    <file alias="skb-move-symbolic.svg">icons/skb-move-symbolic.svg</file>
    <file alias="skb-picker-symbolic.svg">icons/skb-picker-symbolic.svg</file>
    <file alias="skb-probe-symbolic.svg">icons/skb-probe-symbolic.svg</file>
    <file alias="skb-rectangle-symbolic.svg">icons/skb-rectangle-symbolic.svg</file>
    <file alias="skb-right-symbolic.svg">icons/skb-right-symbolic.svg</file>
    <file alias="skb-rotate-symbolic.svg">icons/skb-rotate-symbolic.svg</file>
    <file alias="skb-select-symbolic.svg">icons/skb-select-symbolic.svg</file>
    <file alias="skb-split-symbolic.svg">icons/skb-split-symbolic.svg</file>
    <file alias="skb-stamp-symbolic.svg">icons/skb-stamp-symbolic.svg</file>
    <file alias="skb-up-symbolic.svg">icons/skb-up-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/sokenban/Editor/icons/scalable/apps">
    <file alias="org.sokenban.Editor.svg">../data/icons/org.sokenban.Editor.svg</file>
  </gresource>
  <gresource prefix="/org/sokenban/Editor/levels">
    <file alias="first-steps.xml">../levels/first-steps.xml</file>
  </gresource>
</gresources>
