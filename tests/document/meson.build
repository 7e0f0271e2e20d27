desk_dep = declare_dependency(
  link_with: static_library('desk', 'desk.c', dependencies: [document_dep, support_dep]),
  dependencies: [document_dep, support_dep],
)

foreach name : [
  'boxes',
  'history',
  'judge',
  'levels',
  'painting',
  'playtest',
  'proposal',
  'recovery',
  'regions',
  'storage',
  'toolbox',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: desk_dep)
  test('document-' + name, program, suite: 'document', kwargs: test_options)
endforeach
