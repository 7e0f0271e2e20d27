foreach name : ['chain-planner', 'events', 'game', 'mechanics', 'moves', 'plan', 'properties']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    'steps-text.c',
    dependencies: support_dep,
  )
  test(name, program, suite: 'rules', kwargs: test_options)
endforeach
