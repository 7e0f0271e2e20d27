json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')

cli = executable(
  'sokenban',
  'batch.c',
  'call.c',
  'input.c',
  'interrupt.c',
  'json.c',
  'main.c',
  'moves.c',
  'text.c',
  # The subcommands.
  'analyze.c',
  'check.c',
  'convert.c',
  'info.c',
  'plan.c',
  'plan-json.c',
  'play.c',
  'render.c',
  'solve.c',
  include_directories: src_include,
  dependencies: [export_dep, json_dep],
  install_rpath: engine_rpath,
  install: true,
)
