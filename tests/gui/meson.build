# Each script drives the real editor on a display and a bus of its own; see README.md here.

# Not every build links these, but they are always compiled, for the warnings and the linter.
toolkit_leaks = static_library('toolkit-leaks', 'toolkit-leaks.c', dependencies: editor_deps)
true_places = static_library('true-places', 'true-places.c', dependencies: editor_deps)

additions = get_option('b_sanitize').contains('address') ? [toolkit_leaks] : []
if dependency('gtk4').version().version_compare('>= 4.10')
  additions += true_places
endif

tested_editor = editor
if additions.length() > 0
  tested_editor = executable(
    'sokenban-editor',
    objects: editor.extract_all_objects(recursive: false),
    link_whole: additions,
    dependencies: editor_dep,
  )
  # The editor looks for its schema beside itself.
  editor_schema = custom_target(
    input: editor_schema,
    output: 'gschemas.compiled',
    command: ['cp', '@INPUT@', '@OUTPUT@'],
    build_by_default: true,
  )
endif

gui_arguments = ['--editor', tested_editor, '--cli', cli]

foreach name : [
  'board',
  'browser',
  'drawing',
  'export',
  'files',
  'grid',
  'ideas',
  'insights',
  'keyboard',
  'levels',
  'look',
  'monkey',
  'playtests',
  'popups',
  'waves',
]
  test(
    'gui-' + name,
    python,
    args: [files('test-@0@.py'.format(name)), gui_arguments],
    depends: editor_schema,
    suite: 'gui',
    priority: name in ['monkey', 'popups'] ? 6 : 5, # the longest start first
    kwargs: test_options + {'timeout': 900},
  )
endforeach

test_seams = executable('test-seams', 'test-seams.c', dependencies: [editor_dep, support_dep])
test('gui-seams', python, args: [files('seams.py'), test_seams], suite: 'gui', kwargs: test_options)
