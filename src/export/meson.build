export_deps = [
  json_dep,
  properties_dep,
  render_dep,
  reports_dep,
  cc.find_library('gif', has_headers: 'gif_lib.h'),
  dependency('cairo-svg', include_type: 'system'),
  dependency('libpng', version: '>= 1.6.22', include_type: 'system'),
]

export_dep = declare_dependency(
  link_with: static_library(
    'export',
    'export-animation.c',
    'export-json.c',
    'export-losses.c',
    'export-picture.c',
    'export-task.c',
    'export-tileset.c',
    'export-web.c',
    'gif.c',
    'par.c',
    'picture-size.c',
    'target-pack.c',
    'target-places.c',
    'target-run.c',
    'web-data.c',
    has_wasm ? player_resources : [],
    c_args: '-DHAVE_WEB_GAME=@0@'.format(has_wasm.to_int()),
    dependencies: export_deps,
  ),
  dependencies: export_deps,
)
