if has_wasm
  # The kit's module as it is, in a scope of its own, since the page is one file.
  kit_script = custom_target(
    input: kit_module,
    output: 'kit.js',
    command: ['sed', '-e', '1i const kit = (() => {', '-e', 's/^export //', '-e', '$a return { load }; })();', '@INPUT@'],
    capture: true,
  )

  # The files share one scope. Each may use, while it loads, what those before it define.
  scripts = [kit_script]
  foreach name : [
    'board',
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
    dependencies: script,
  )
endif
