render_deps = [
  sokenban_dep, math_dep,
  dependency('pangocairo', include_type: 'system'),
  dependency('libpng', version: '>= 1.6.22', include_type: 'system'),
  dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system'),
]

dungeon_sheet = custom_target(
  input: 'looks/dungeon.txt',
  output: 'dungeon.png',
  command: [find_program('looks/make-sheet.py'), '@INPUT@', '@OUTPUT@'],
)

looks = gnome.compile_resources(
  'looks-resources',
  'looks/looks.gresource.xml',
  c_name: 'looks',
  source_dir: 'looks',
  dependencies: dungeon_sheet,
)

render = static_library(
  'render',
  'board.c',
  'ground.c',
  'high-boxes.c',
  'outline.c',
  'painter.c',
  'picture.c',
  'pieces.c',
  'plan.c',
  'sheet-png.c',
  'sheet.c',
  'skin.c',
  'stamp.c',
  'template.c',
  'theme.c',
  'tiles.c',
  looks,
  include_directories: src_include,
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render,
  include_directories: src_include,
  dependencies: render_deps,
)
