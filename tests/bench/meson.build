# `meson test --benchmark --verbose` prints the figures that docs/performance.md records.

benchmark('rules', executable('bench-rules', 'bench-rules.c', dependencies: support_dep), timeout: 300)

benchmark(
  'what-if',
  executable('bench-what-if', 'bench-what-if.c', dependencies: sokenban_dep),
  args: files('sokenban-100.skb'),
  timeout: 900,
)

benchmark(
  'pins',
  executable('bench-pins', 'bench-pins.c', dependencies: sokenban_dep),
  args: files('../../levels/first-steps.xml', '../../levels/mechanics.xml', '../../levels/puzzles.xml'),
)

benchmark(
  'generator',
  executable('bench-generator', 'bench-generator.c', '../generator/taste.c', dependencies: support_dep),
  timeout: 900,
)

bench_solver = executable(
  'bench-solver',
  'bench-solver.c',
  'breadth-first.c',
  dependencies: solver_private_dep,
)
benchmark('solver', bench_solver, args: ['--tiers', files('sokenban-100.skb')], timeout: 900)
benchmark(
  'solver-packs',
  bench_solver,
  args: [meson.project_source_root() / 'levels/*.xml', files('../solver/moves/mechanics-answers.skb')],
)
benchmark(
  'solver-mechanics',
  executable('bench-mechanics', 'bench-mechanics.c', dependencies: solver_private_dep),
  timeout: 300,
)
# Debian's cavepacker-data has these sets.
foreach set : ['microban01_', 'xsokoban', 'sasquatch01_']
  pattern = '/usr/share/games/cavepacker/maps' / set + '*.sok'
  benchmark('solver-' + set.strip('01_'), bench_solver, args: pattern, timeout: 1800)
endforeach

if get_option('editor')
  # Without the allocators' caches, memory that is freed no longer counts as in use.
  benchmark(
    'document',
    executable('bench-document', 'bench-document.c', dependencies: document_dep),
    env: {'G_SLICE': 'always-malloc', 'GLIBC_TUNABLES': 'glibc.malloc.tcache_count=0'},
    timeout: 300,
  )
endif

xvfb_run = find_program('xvfb-run', required: false)
if get_option('editor') and get_option('cli') and xvfb_run.found()
  on_screen = ['--auto-servernum', '--server-args=-screen 0 1920x1080x24', 'dbus-run-session', '--']
  screen_env = {
    'GDK_DEBUG': 'gl-disable',
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'src/editor',
    'GSK_RENDERER': 'cairo',
    'GTK_A11Y': 'none',
    'LC_ALL': 'C.UTF-8',
  }
  bench_editor = executable(
    'bench-editor',
    'bench-editor.c',
    'frames.c',
    'pack-features.c',
    '../reports/report-texts.c',
    dependencies: [editor_dep, support_dep],
  )
  benchmark(
    'editor',
    xvfb_run,
    args: [on_screen, bench_editor, files('../../levels/puzzles.xml')],
    env: screen_env,
    timeout: 600,
  )
  benchmark(
    'start',
    xvfb_run,
    args: [on_screen, 'python3', files('bench-start.py'), editor, cli, files('../../levels/first-steps.xml')],
    env: screen_env,
    timeout: 300,
  )
endif

if get_option('cli')
  benchmark('formats', python, args: [files('bench-formats.py'), cli], timeout: 900)
endif

benchmark(
  'solver-limits',
  executable('bench-limits', 'bench-limits.c', dependencies: [sokenban_dep, threads_dep]),
  timeout: 300,
)

benchmark(
  'kit',
  executable('bench-kit', 'bench-kit.c', dependencies: [sokenban_dep, kit_dep]),
  args: files('rooms.skb'),
  timeout: 300,
)
if has_wasm and node.found()
  benchmark('kit-node', node, args: [files('bench-kit.mjs'), kit_module, files('rooms.skb')], timeout: 300)
endif
