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
