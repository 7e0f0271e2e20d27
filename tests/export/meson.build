foreach name : ['animation', 'pictures', 'run', 'tiled']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [export_dep, files_dep])
  test('export-' + name, program, suite: 'export', kwargs: test_options)
endforeach
