# The layers above the engine name each other's headers from here, as in "render/board.h".
src_include = [config_include, include_directories('.')]

subdir('kit')
subdir('player')
subdir('common')
subdir('reports')

if get_option('cli') or get_option('editor')
  subdir('render')
  subdir('export')
endif

if get_option('cli')
  subdir('cli')
endif

if get_option('editor')
  subdir('document')
  subdir('editor')
endif
