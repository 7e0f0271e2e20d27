foreach name : ['details', 'level', 'pack', 'problems', 'transform']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
  test(name, program, suite: 'model', kwargs: test_options)
endforeach
