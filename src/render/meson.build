render_deps = [sokenban_dep, math_dep, dependency('pangocairo', include_type: 'system')]

render = static_library(
  'render',
  'board.c',
  'channel-symbols.c',
  'ground.c',
  'outline.c',
  'painter.c',
  'picture.c',
  'pieces.c',
  'plan.c',
  'symbols.c',
  'theme.c',
  include_directories: src_include,
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render,
  include_directories: src_include,
  dependencies: render_deps,
)
