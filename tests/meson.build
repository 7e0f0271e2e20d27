# Each folder is a suite, and registers its GLib test programs like this:
#
#   foreach name : ['level', 'pack']
#     program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
#     test(name, program, suite: 'model', kwargs: test_options)
#   endforeach
#
# g_test_build_filename(G_TEST_DIST, ...) finds files from this folder. A test that lacks a
# program or a file of the system skips, saying why; CI accepts that only of the tests in
# .ci/allowed-skips. Benchmarks are in bench/.
#
# CI runs the document's tests under ThreadSanitizer, and any other that is also in the suite `threads`.

test_env = environment()
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())
test_env.set('GIO_USE_VFS', 'local')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')
test_env.set('XDG_CACHE_HOME', meson.current_build_dir() / 'cache')
# A sanitizer's report must not look like a program's own exit status 1.
test_env.append('ASAN_OPTIONS', 'abort_on_error=1', separator: ':')
test_env.append('UBSAN_OPTIONS', 'halt_on_error=1:abort_on_error=1:print_stacktrace=1', separator: ':')

test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 600}
sanitized = get_option('b_sanitize') != 'none'
node = find_program('node', required: false)

subdir('support')
subdir('model')
subdir('rules')
subdir('kit')
if get_option('cli')
  subdir('render')
  subdir('cli')
  if has_wasm
    subdir('player')
  endif
endif
subdir('library')
subdir('data')
subdir('layers')
subdir('solver')
subdir('bench')
subdir('analysis')
subdir('difficulty')
subdir('generator')
if get_option('editor')
  subdir('document')
  subdir('document/insights')
endif
subdir('formats')
subdir('reports')
subdir('release-1')
subdir('release-2')
subdir('release-3')
if get_option('cli') or get_option('editor')
  subdir('export')
endif
subdir('fuzz')
if get_option('cli') and get_option('editor')
  subdir('gui')
endif
