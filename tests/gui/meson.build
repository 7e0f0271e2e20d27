# Each script drives the real editor on a display and a bus of its own; see README.md here.
gui_arguments = ['--editor', editor, '--cli', cli]

foreach name : ['drawing', 'files', 'insights', 'keyboard', 'monkey']
  test(
    'gui-' + name,
    python,
    args: [files('test-@0@.py'.format(name)), gui_arguments],
    depends: editor_schema,
    suite: 'gui',
    priority: 5,
    kwargs: test_options + {'timeout': 900},
  )
endforeach
