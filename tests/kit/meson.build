# The C file, with an allocator that a test can make fail.
failing_kit = static_library(
  'failing-kit',
  kit_c_file,
  'allocator.c',
  c_args: ['-include', meson.current_source_dir() / 'allocator.h'],
  include_directories: kit_include,
)

foreach name : ['memory', 'play', 'read']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    'games.c',
    link_with: failing_kit,
    include_directories: kit_include,
    dependencies: support_dep,
  )
  test(name, program, suite: 'kit', kwargs: test_options)
endforeach

# The seeded games. trace.c says how they go.
seeded_pack = custom_target(
  output: 'seeded.skb',
  command: executable('make-pack', 'make-pack.c', 'games.c', dependencies: [support_dep, kit_dep]),
  capture: true,
)
trace = executable('trace', 'trace.c', dependencies: kit_dep)
trace_library = executable('trace-library', 'trace-library.c', dependencies: support_dep)

test(
  'files',
  python,
  args: [files('test-files.py'), kit_c_file, seeded_pack, trace, trace_library, has_wasm ? kit_module : []],
  suite: 'kit',
  kwargs: test_options,
)

if has_wasm and node.found()
  test(
    'module',
    node,
    args: ['--test-reporter=tap', files('test-module.mjs'), kit_module],
    suite: 'kit',
    kwargs: test_options,
  )
endif
