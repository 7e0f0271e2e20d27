# `meson test --benchmark --verbose` prints the figures that docs/performance.md records.

benchmark('rules', executable('bench-rules', 'bench-rules.c', dependencies: support_dep), timeout: 300)

benchmark(
  'what-if',
  executable('bench-what-if', 'bench-what-if.c', dependencies: sokenban_dep),
  args: files('sokenban-100.skb'),
  timeout: 900,
)
