export_deps = [
  render_dep,
  dependency('cairo-svg', include_type: 'system'),
  dependency('libpng', version: '>= 1.6.22', include_type: 'system'),
]

export_dep = declare_dependency(
  link_with: static_library(
    'export',
    'export-picture.c',
    'export-task.c',
    'export-tileset.c',
    dependencies: export_deps,
  ),
  dependencies: export_deps,
)
