# The examples are built here too, so that the compiler's warnings and clang-tidy reach them.
foreach name : ['portal', 'terminal-game']
  executable(name, '../../docs/examples/@0@.c'.format(name), dependencies: sokenban_dep)
endforeach

# These make a build of their own, so a run under the sanitizers would only repeat them.
if not sanitized
  test(
    'library',
    python,
    args: [files('test-library.py'), get_option('cli') ? cli : []],
    suite: 'library',
    priority: 10,
    kwargs: test_options + {'timeout': 600},
  )
endif

if introspected and not sanitized
  test(
    'introspection',
    python,
    args: [files('test-introspection.py'), meson.project_build_root() / 'src/engine'],
    depends: [engine, engine_gir],
    suite: 'library',
    kwargs: test_options,
  )
endif
