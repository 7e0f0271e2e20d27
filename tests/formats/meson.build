files_dep = declare_dependency(
  link_with: static_library('files', 'files.c', dependencies: support_dep),
  include_directories: include_directories('.'),
  dependencies: support_dep,
)

foreach path : [
  'classic/classic',
  'classic/games',
  'classic/glyphs',
  'classic/layouts',
  'clipboard',
  'folder',
  'io/interruptions',
  'io/saving',
  'limits',
  'native/move-lists',
  'native/packs',
  'native/slips',
  'native/targets',
  'native/version-2',
  'native/version-3',
  'round-trip',
  'text/encodings',
  'tiled/tmj',
  'tiled/tmx-base',
  'tiled/tmx-files',
  'tiled/tmx-mechanics',
  'tiled/tmx-moves',
  'tiled/tmx-objects',
  'tiled/tmx-read',
  'versions',
]
  name = import('fs').name(path)
  source = import('fs').parent(path) / 'test-@0@.c'.format(name)
  program = executable('test-' + name, source, dependencies: [files_dep, zstd_dep])
  test('formats-' + name, program, suite: 'formats', kwargs: test_options)
endforeach

if node.found() and get_option('cli')
  test(
    'formats-phaser',
    node,
    args: [
      '--test-reporter=tap',
      files('tiled/phaser/test-phaser.js'),
      cli,
      meson.project_source_root() / 'build-npm/phaser/node_modules',
    ],
    suite: 'formats',
    kwargs: test_options,
  )
endif
