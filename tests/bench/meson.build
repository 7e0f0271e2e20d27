# `meson test --benchmark --verbose` prints the figures that docs/performance.md records.

benchmark('rules', executable('bench-rules', 'bench-rules.c', dependencies: support_dep), timeout: 300)
