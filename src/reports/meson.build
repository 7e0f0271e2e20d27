reports_dep = declare_dependency(
  link_with: static_library(
    'reports',
    'board-text.c',
    'findings.c',
    'level-finder.c',
    'losing-moves.c',
    'move-tree.c',
    'report.c',
    'report-read.c',
    'report-set.c',
    'shortcuts.c',
    include_directories: src_include,
    dependencies: sokenban_dep,
  ),
  include_directories: src_include,
  dependencies: sokenban_dep,
)
