# Only ThreadSanitizer can link it, but it is always compiled, for the warnings and the linter.
thread_order = static_library('thread-order', 'thread-order.c', dependencies: gio_dep)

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
  link_whole: get_option('b_sanitize') == 'thread' ? thread_order : [],
  include_directories: [include_directories('.'), src_include],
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
# What GLib does inside is hidden from ThreadSanitizer but for calls such as memcpy(), which mislead it.
test_env.append('TSAN_OPTIONS', 'halt_on_error=1:ignore_noninstrumented_modules=1', separator: ':')
