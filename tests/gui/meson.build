# Each script drives the real editor on a display and a bus of its own; see README.md here.
gui_arguments = ['--editor', editor, '--cli', cli]
gui_env = test_env
gui_env.append('PYTHONPATH', meson.project_source_root() / 'tests')

foreach name : ['drawing', 'files', 'insights', 'keyboard', 'monkey']
  test(
    'gui-' + name,
    python,
    args: [files('test-@0@.py'.format(name)), gui_arguments],
    depends: editor_schema,
    suite: 'gui',
    priority: 5,
    kwargs: test_options + {'env': gui_env, 'timeout': 900},
  )
endforeach
