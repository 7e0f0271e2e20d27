if has_wasm
  core_wasm = custom_target(
    input: [core_sources, 'exports.c'],
    output: 'core.wasm',
    depend_files: core_headers,
    command: [
      clang,
      wasm_args,
      ['-Wall', '-Wextra', '-Wpedantic', '-Wno-missing-field-initializers', '-Wno-unused-parameter'],
      get_option('werror') ? ['-Werror'] : [],
      '-I@CURRENT_SOURCE_DIR@/..',
      ['@INPUT@', '-o', '@OUTPUT@'],
    ],
  )

  # The files share one scope. Each may use, while it loads, what those before it define.
  scripts = []
  foreach name : [
    'board',
    'core',
    'page',
    'sheet',
    'painter',
    'ground',
    'pieces',
    'picture',
    'motions',
    'view',
    'store',
    'marks',
    'scores',
    'attempts',
    'report',
    'takeover',
    'sentences',
    'game',
    'input',
    'menu',
    'dialogs',
    'main',
  ]
    scripts += files('script' / name + '.js')
  endforeach
  # Comments that fill their lines, and indentation, would be a sixth of the page.
  script = custom_target(
    input: scripts,
    output: 'script.js',
    command: ['sed', '-E', 's/^ +//; /^([/][/]|[/][*][*]$|[/][*].*[*][/]$|[*][ /])/d', '@INPUT@'],
    capture: true,
  )

  player_resources = gnome.compile_resources(
    'player-resources',
    'player.gresource.xml',
    c_name: 'player',
    dependencies: [core_wasm, script],
  )
endif
