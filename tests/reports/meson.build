foreach name : ['findings', 'level-finder', 'read', 'set']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    'report-texts.c',
    dependencies: [reports_dep, support_dep],
  )
  test('reports-' + name, program, suite: 'reports', kwargs: test_options)
endforeach
