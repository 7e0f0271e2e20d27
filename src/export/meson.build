export_deps = [render_dep, dependency('cairo-svg', include_type: 'system')]

export_dep = declare_dependency(
  link_with: static_library(
    'export',
    'export-pack.c',
    'export-picture.c',
    'export-task.c',
    dependencies: export_deps,
  ),
  dependencies: export_deps,
)
