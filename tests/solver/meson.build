# Some tests and the benchmark call private functions, so they take the engine's objects.
solver_private_dep = declare_dependency(
  link_whole: static_library('engine-objects', objects: engine.extract_all_objects(recursive: true)),
  link_with: core,
  dependencies: [support_dep, engine_private_deps],
)

foreach name, folder : {
  'deadlocks': 'deadlocks',
  'hunt': 'hunt',
  'limits': 'support',
  'matching': 'search',
  'mechanics': 'moves',
  'random': 'search',
  'tidy': 'tidy',
  'verdicts': '.',
}
  program = executable(
    'test-' + name,
    folder / 'test-@0@.c'.format(name),
    dependencies: solver_private_dep,
  )
  suites = name in ['limits', 'verdicts'] ? ['solver', 'threads'] : ['solver']
  test('solver-' + name, program, suite: suites, kwargs: test_options)
endforeach
