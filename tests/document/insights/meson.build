foreach name : ['inquiry', 'manual', 'needs', 'trim', 'what-if']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: [support_dep, document_dep],
  )
  test('insights-' + name, program, suite: 'insights', kwargs: test_options)
endforeach
