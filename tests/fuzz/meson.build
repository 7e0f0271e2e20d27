# build-aux/fuzz links these with libFuzzer. Any other build replays their seeds as a test.

with_libfuzzer = '-fsanitize=fuzzer-no-link' in get_option('c_args')
pack_formats = ['xml', 'skb', 'tmx', 'tmj', 'sok', 'slc']
file_kinds = ['tileset', 'template', 'folder']

foreach name : pack_formats + file_kinds + ['clipboard', 'kit', 'mapping', 'moves', 'report']
  source = name
  if name in pack_formats
    source = 'pack'
  elif name in file_kinds
    source = 'files'
  endif
  # A target that writes files is too slow to replay a seed at every length.
  cut_step = name in file_kinds ? 23 : 1
  program = executable(
    'fuzz-' + name,
    'fuzz-@0@.c'.format(source),
    with_libfuzzer ? [] : 'replay.c',
    c_args: ['-DFUZZ_FORMAT="@0@"'.format(name), '-DFUZZ_CUT_STEP=@0@'.format(cut_step)],
    link_args: with_libfuzzer ? '-fsanitize=fuzzer' : [],
    dependencies: [name == 'report' ? reports_dep : sokenban_dep, name == 'kit' ? kit_dep : []],
  )
  if not with_libfuzzer
    seeds = meson.current_source_dir() / 'seeds' / name
    test('fuzz-' + name, program, args: seeds, suite: 'fuzz', kwargs: test_options)
  endif
endforeach
