support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'levels.c',
    'puzzles.c',
    'reference.c',
    'run.c',
    'scratch.c',
    dependencies: sokenban_dep,
  ),
  include_directories: include_directories('.'),
  dependencies: sokenban_dep,
)

# The system's own Python goes first, since another one on the PATH would lack its modules.
python = find_program('/usr/bin/python3', 'python3')
test_env.set('PYTHONPATH', meson.current_source_dir())
test_env.set('PYTHONDONTWRITEBYTECODE', '1')
test_env.append(
  'LSAN_OPTIONS',
  'print_suppressions=0',
  'suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
  separator: ':',
)
