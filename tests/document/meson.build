fixture_dep = declare_dependency(
  link_with: static_library('fixture', 'fixture.c', dependencies: [document_dep, support_dep]),
  include_directories: '.',
  dependencies: [document_dep, support_dep],
)

foreach folder, names : {
  'edits': ['boxes', 'levels', 'lines', 'regions', 'weights'],
  'files': ['recovery', 'storage'],
  'history': ['history', 'mending'],
  'ideas': ['ideas'],
  'pack': ['chapters', 'pack'],
  'play': ['kept-moves', 'motion', 'play-mode', 'proposal'],
  'solving': ['hasty-edits', 'health', 'known-wins', 'solving'],
  'tools': ['channels', 'painting', 'toolbox'],
}
  foreach name : names
    source = folder / 'test-@0@.c'.format(name)
    program = executable('test-' + name, source, dependencies: fixture_dep)
    test('document-' + name, program, suite: 'document', kwargs: test_options)
  endforeach
endforeach

test(
  'document-reports',
  executable(
    'test-reports',
    'reports/test-reports.c',
    '../reports/report-texts.c',
    include_directories: '../reports',
    dependencies: fixture_dep,
  ),
  suite: 'document',
  kwargs: test_options,
)
