if has_wasm
  kit_script = custom_target(
    input: kit_module,
    output: 'kit.js',
    command: [find_program('wrap-kit.py'), '@INPUT@', '@OUTPUT@'],
  )

  # The files share one scope. Each may use, while it loads, what those before it define.
  scripts = [kit_script]
  foreach name : [
    'rules',
    'board',
    'page',
    'sheet',
    'painter',
    'ground',
    'pieces',
    'picture',
    'motions',
    'camera',
    'view',
    'store',
    'marks',
    'scores',
    'takeover',
    'progress',
    'history',
    'walk',
    'sounds',
    'colours',
    'sentences',
    'help',
    'story',
    'game',
    'commands',
    'keys',
    'pointer',
    'gamepad',
    'menu',
    'address',
    'main',
  ]
    scripts += files('script' / name + '.js')
  endforeach
  playtest_scripts = []
  foreach name : ['attempts', 'report', 'report-dialog', 'playtest']
    playtest_scripts += files('script' / 'playtest' / name + '.js')
  endforeach

  # Comments and indentation would be a fifth of the page.
  parts = []
  foreach output, input : {'script.js': scripts, 'playtest.js': playtest_scripts, 'style.css': files('page.css')}
    parts += custom_target(
      input: input,
      output: output,
      command: ['sed', '-E', '-f', files('shorten.sed'), '@INPUT@'],
      capture: true,
    )
  endforeach

  player_resources = gnome.compile_resources(
    'player-resources',
    'player.gresource.xml',
    c_name: 'player',
    dependencies: parts,
  )
endif
