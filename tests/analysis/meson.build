foreach name : ['analysis', 'difficulty', 'duplicates', 'exhaustive', 'health', 'packs', 'pins', 'trim', 'what-if']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    c_args: '-DLEVELS_DIR="@0@"'.format(meson.project_source_root() / 'levels'),
    dependencies: [support_dep, json_dep],
  )
  suites = name == 'what-if' ? ['analysis', 'threads'] : ['analysis']
  test('analysis-' + name, program, suite: suites, kwargs: test_options)
endforeach
