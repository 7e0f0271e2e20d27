core_sources = []
core_headers = files('board.h', 'chain.h', 'skb-event.h', 'skb-values.h', 'terrain.h')
foreach name : [
  'cut',
  'events',
  'faults',
  'fingerprint',
  'game',
  'history',
  'memory',
  'notation',
  'plan',
  'plan-steps',
  'position',
  'prose',
  'sha256',
  'simulate',
  'span',
  'steps',
  'walk',
]
  core_sources += files(name + '.c')
  core_headers += files(name + '.h')
endforeach

core_public_header = files('skb-values.h')
core_public_include = include_directories('.')

core = static_library(
  'core',
  core_sources,
  include_directories: include_directories('..'),
  gnu_symbol_visibility: 'hidden',
  override_options: ['c_std=c11'] + engine_options,
)
