files_dep = declare_dependency(
  link_with: static_library('files', 'files.c', dependencies: support_dep),
  include_directories: include_directories('.'),
  dependencies: support_dep,
)

foreach name : [
  'classic',
  'clipboard',
  'encodings',
  'folder',
  'limits',
  'packs',
  'round-trip',
  'saving',
  'tmx-base',
  'tmx-read',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [files_dep, zstd_dep])
  test('formats-' + name, program, suite: 'formats', kwargs: test_options)
endforeach
