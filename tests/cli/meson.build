cairo_dep = dependency('cairo', include_type: 'system')
cli_path_arg = '-DSOKENBAN_CLI="@0@"'.format(cli.full_path())
cli_support_dep = declare_dependency(
  link_with: static_library(
    'cli-support',
    'cli-support.c',
    c_args: cli_path_arg,
    dependencies: [support_dep, json_dep],
  ),
  compile_args: cli_path_arg,
  dependencies: [support_dep, json_dep],
)

interrupted_cli = executable(
  'sokenban-interrupted',
  'interrupter.c',
  objects: cli.extract_all_objects(recursive: false),
  dependencies: [export_dep, json_dep],
)
interrupted_arg = '-DSOKENBAN_INTERRUPTED="@0@"'.format(interrupted_cli.full_path())

foreach name : [
  'analyze',
  'calls',
  'check',
  'convert',
  'export',
  'generate',
  'info',
  'moves',
  'playtests',
  'render',
  'solve',
]
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    c_args: interrupted_arg,
    dependencies: [cli_support_dep, cairo_dep],
  )
  test(name, program, suite: 'cli', depends: [cli, interrupted_cli], kwargs: test_options)
endforeach

foreach name : ['skins', 'watch', 'way-out']
  test(
    name,
    python,
    args: [files('test-@0@.py'.format(name)), cli, has_wasm ? 'web' : 'no-web'],
    suite: 'cli',
    kwargs: test_options,
  )
endforeach
