<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sokenban/Editor">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">details-dialog.ui</file>
    <file preprocess="xml-stripblanks">difficulty-page.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">filter-bar.ui</file>
    <file preprocess="xml-stripblanks">health-summary.ui</file>
    <file preprocess="xml-stripblanks">target-form.ui</file>
    <file preprocess="xml-stripblanks">target-list.ui</file>
    <file preprocess="xml-stripblanks">idea-bar.ui</file>
    <file preprocess="xml-stripblanks">idea-row.ui</file>
    <file preprocess="xml-stripblanks">ideas-page.ui</file>
    <file preprocess="xml-stripblanks">inquiry-bar.ui</file>
    <file preprocess="xml-stripblanks">insight-list.ui</file>
    <file preprocess="xml-stripblanks">insight-row.ui</file>
    <file preprocess="xml-stripblanks">insights-panel.ui</file>
    <file preprocess="xml-stripblanks">level-card.ui</file>
    <file preprocess="xml-stripblanks">level-row.ui</file>
    <file preprocess="xml-stripblanks">limit-button.ui</file>
    <file preprocess="xml-stripblanks">main-menu.ui</file>
    <file preprocess="xml-stripblanks">mapping-dialog.ui</file>
    <file preprocess="xml-stripblanks">material-button.ui</file>
    <file preprocess="xml-stripblanks">move-list-dialog.ui</file>
    <file preprocess="xml-stripblanks">move-lists-section.ui</file>
    <file preprocess="xml-stripblanks">needs-page.ui</file>
    <file preprocess="xml-stripblanks">order-popover.ui</file>
    <file preprocess="xml-stripblanks">pack-grid.ui</file>
    <file preprocess="xml-stripblanks">palette.ui</file>
    <file preprocess="xml-stripblanks">pin-button.ui</file>
    <file preprocess="xml-stripblanks">plan-panel.ui</file>
    <file preprocess="xml-stripblanks">play-bar.ui</file>
    <file preprocess="xml-stripblanks">playtest-list.ui</file>
    <file preprocess="xml-stripblanks">playtests-page.ui</file>
    <file preprocess="xml-stripblanks">property-row.ui</file>
    <file preprocess="xml-stripblanks">reports-section.ui</file>
    <file preprocess="xml-stripblanks">resize-dialog.ui</file>
    <file preprocess="xml-stripblanks">ruler-menus.ui</file>
    <file preprocess="xml-stripblanks">selection-bar.ui</file>
    <file preprocess="xml-stripblanks">sidebar.ui</file>
    <file preprocess="xml-stripblanks">status-bar.ui</file>
    <file preprocess="xml-stripblanks">step-row.ui</file>
    <file preprocess="xml-stripblanks">swatch-picker.ui</file>
    <file preprocess="xml-stripblanks">testers-section.ui</file>
    <file preprocess="xml-stripblanks">tile-row.ui</file>
    <file preprocess="xml-stripblanks">tool-bar.ui</file>
    <file preprocess="xml-stripblanks">trim-page.ui</file>
    <file preprocess="xml-stripblanks">verdict-button.ui</file>
    <file preprocess="xml-stripblanks">weight-popover.ui</file>
    <file preprocess="xml-stripblanks">what-if-page.ui</file>
    <file preprocess="xml-stripblanks">win-bar.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
  <gresource prefix="/org/sokenban/Editor/icons/32x32/actions">
    <file>skb-brush-symbolic.symbolic.png</file>
    <file>skb-dead-symbolic.symbolic.png</file>
    <file>skb-down-symbolic.symbolic.png</file>
    <file>skb-eraser-symbolic.symbolic.png</file>
    <file>skb-export-symbolic.symbolic.png</file>
    <file>skb-fill-symbolic.symbolic.png</file>
    <file>skb-filled-symbolic.symbolic.png</file>
    <file>skb-fit-symbolic.symbolic.png</file>
    <file>skb-flip-x-symbolic.symbolic.png</file>
    <file>skb-flip-y-symbolic.symbolic.png</file>
    <file>skb-left-symbolic.symbolic.png</file>
    <file>skb-line-symbolic.symbolic.png</file>
    <file>skb-merge-symbolic.symbolic.png</file>
    <file>skb-mirror-x-symbolic.symbolic.png</file>
    <file>skb-mirror-y-symbolic.symbolic.png</file>
    <file>skb-move-symbolic.symbolic.png</file>
    <file>skb-panel-left-symbolic.symbolic.png</file>
    <file>skb-panel-right-symbolic.symbolic.png</file>
    <file>skb-picker-symbolic.symbolic.png</file>
    <file>skb-pin-symbolic.symbolic.png</file>
    <file>skb-probe-symbolic.symbolic.png</file>
    <file>skb-rectangle-symbolic.symbolic.png</file>
    <file>skb-right-symbolic.symbolic.png</file>
    <file>skb-rotate-symbolic.symbolic.png</file>
    <file>skb-select-symbolic.symbolic.png</file>
    <file>skb-split-symbolic.symbolic.png</file>
    <file>skb-stamp-symbolic.symbolic.png</file>
    <file>skb-up-symbolic.symbolic.png</file>
    <file>skb-weight-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/org/sokenban/Editor/icons/256x256/status">
    <file>skb-large-probe-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/org/sokenban/Editor/icons/48x48/apps">
    <file>org.sokenban.Editor.png</file>
  </gresource>
  <gresource prefix="/org/sokenban/Editor/icons/scalable/apps">
    <file alias="org.sokenban.Editor.svg">../data/icons/org.sokenban.Editor.svg</file>
  </gresource>
  <gresource prefix="/org/sokenban/Editor/levels">
    <file alias="first-steps.xml">../levels/first-steps.xml</file>
    <file alias="puzzles.xml">../levels/puzzles.xml</file>
    <file alias="mechanics.xml">../levels/mechanics.xml</file>
  </gresource>
</gresources>
