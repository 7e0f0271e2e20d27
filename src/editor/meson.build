editor_deps = [
  document_dep,
  export_dep,
  render_dep,
  math_dep,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

editor_resources = gnome.compile_resources(
  'resources',
  '../../ui/editor.gresource.xml',
  source_dir: '../../ui',
)

# The schema lies beside the program, so that the editor runs from the build folder.
editor_schema = custom_target(
  output: 'gschemas.compiled',
  input: '../../data' / app_id + '.gschema.xml',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
  build_by_default: true,
)

editor_parts = static_library(
  'editor',
  'actions/actions.c',
  'actions/clipboard-actions.c',
  'actions/file-actions.c',
  'actions/keys.c',
  'actions/level-actions.c',
  'actions/play-actions.c',
  'actions/selection-actions.c',
  'actions/tool-actions.c',
  'actions/view-actions.c',
  'application.c',
  'canvas/board-cache.c',
  'canvas/canvas.c',
  'canvas/floating.c',
  'canvas/motion.c',
  'canvas/overlays.c',
  'canvas/pointer.c',
  'canvas/scene.c',
  'canvas/viewport.c',
  'dialogs/details-dialog.c',
  'dialogs/dialog.c',
  'dialogs/export-choice.c',
  'dialogs/export-dialog.c',
  'dialogs/mapping-dialog.c',
  'dialogs/property-row.c',
  'dialogs/resize-dialog.c',
  'dialogs/tile-row.c',
  'files/leftovers.c',
  'files/open-menu.c',
  'files/opener.c',
  'files/saver.c',
  'look.c',
  'panels/letter-picker.c',
  'panels/level-row.c',
  'panels/material-button.c',
  'panels/plan-panel.c',
  'panels/play-bar.c',
  'panels/selection-bar.c',
  'panels/sidebar.c',
  'panels/status-bar.c',
  'panels/step-row.c',
  'panels/tool-bar.c',
  'panels/verdict-button.c',
  'panels/win-bar.c',
  'settings.c',
  'stock.c',
  'window.c',
  editor_resources,
  dependencies: editor_deps,
)

editor_dep = declare_dependency(link_whole: editor_parts, dependencies: editor_deps)

editor = executable(
  'sokenban-editor',
  'main.c',
  dependencies: editor_dep,
  install: true,
  install_rpath: engine_rpath,
)
