common_dep = declare_dependency(
  link_with: static_library(
    'common',
    'chapter.c',
    'file-stamp.c',
    'game-id.c',
    'level-status.c',
    'property.c',
    'skin-property.c',
    include_directories: src_include,
    dependencies: sokenban_dep,
  ),
  include_directories: src_include,
  dependencies: sokenban_dep,
)
