# What an export writes beside levels.skb, and what is installed: these, the licence and what is built.
kit_plain_files = [
  'README.md',
  'SokenbanPlay.cs',
  'sokenban-play.h',
  'sokenban-play.lua',
]
kit_module_files = ['sokenban-play.d.mts', 'sokenban-play.d.ts']
kit_folder = pkgdatadir / 'kit'

kit_header = files('sokenban-play.h')
kit_sources = files('error.c', 'game.c', 'pack.c', 'play.c', 'read.c', 'save.c', 'show.c')

kit_c_file = custom_target(
  input: [core_sources, kit_sources],
  output: 'sokenban-play.c',
  depend_files: [core_headers, files('error.h', 'game.h', 'pack.h', 'show.h')],
  command: [find_program('make-c-file.py'), meson.project_version(), '@OUTPUT@', '@INPUT@'],
  install: true,
  install_dir: kit_folder,
)

kit_library = library(
  'sokenban-play',
  kit_c_file,
  gnu_symbol_visibility: 'hidden',
  override_options: ['c_std=c11'],
  version: '0.0.0',
  install: true,
)
kit_include = include_directories('.')
kit_dep = declare_dependency(link_with: kit_library, include_directories: kit_include)

install_headers(kit_header, subdir: 'sokenban-play')
import('pkgconfig').generate(
  kit_library,
  name: 'Sokenban Play',
  description: 'The rules of Sokenban for any game, with no other library',
  filebase: 'sokenban-play',
  subdirs: 'sokenban-play',
  variables: ['kitdir=${prefix}' / kit_folder],
)

wasm_option = get_option('wasm')
clang = find_program('clang', required: wasm_option, native: true)
wasm_args = ['--target=wasm32-wasi', '-mexec-model=reactor', '-std=c11', '-Oz', '-Wl,--strip-all']

has_wasm = wasm_option.require(
  clang.found() and run_command(
    clang, wasm_args, '-xc', '/dev/null', '-o', meson.current_build_dir() / 'trial.wasm',
    check: false,
  ).returncode() == 0,
  error_message: 'clang needs lld, wasi-libc and its wasm32 runtime to build WebAssembly',
).allowed()

kit_built_files = [kit_c_file]
kit_names = ['LICENSE', 'sokenban-play.c']

if has_wasm
  kit_wasm = custom_target(
    input: kit_c_file,
    output: 'sokenban-play.wasm',
    depend_files: kit_header,
    command: [
      clang,
      wasm_args,
      ['-Wall', '-Wextra', '-Wpedantic'],
      get_option('werror') ? ['-Werror'] : [],
      ['-flto', '-Wl,--compress-relocations'],
      '-Wl,--export-dynamic,--export=malloc,--export=free',
      '-I@CURRENT_SOURCE_DIR@',
      ['@INPUT@', '-o', '@OUTPUT@'],
    ],
  )
  kit_module = custom_target(
    input: ['module.mjs', kit_wasm],
    output: 'sokenban-play.mjs',
    command: [find_program('make-module.py'), '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: kit_folder,
  )
  configure_file(
    input: 'package.json.in',
    output: 'package.json',
    configuration: {'VERSION': meson.project_version()},
    install_dir: kit_folder,
  )
  kit_plain_files += kit_module_files
  kit_built_files += kit_module
  kit_names += ['package.json', 'sokenban-play.mjs']
endif

install_data(kit_plain_files, '../../LICENSE', install_dir: kit_folder)

kit_resources = gnome.compile_resources(
  'kit-resources',
  configure_file(
    input: 'kit.gresource.xml.in',
    output: 'kit.gresource.xml',
    configuration: {'FILES': '</file><file compressed="true">'.join(kit_names + kit_plain_files)},
  ),
  c_name: 'kit',
  source_dir: [meson.current_source_dir(), meson.current_build_dir(), meson.project_source_root()],
  dependencies: kit_built_files,
)
