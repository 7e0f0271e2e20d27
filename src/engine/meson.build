engine_sources = files('skb-base.c')
engine_headers = core_public_header + files('skb-base.h')
engine_include = [include_directories('.'), core_public_include]
# The generated skb-enums.c includes each header by its bare name.
part_includes = [core_public_include]

install_headers('sokenban.h', engine_headers, subdir: 'sokenban-' + api_version)

# Each part sets `sources`, and `headers` to those of its headers that are public.
foreach part : [
  'model',
  'rules',
  'formats',
  'solver',
  'analysis',
  'generator',
]
  subdir(part)
  engine_sources += sources
  engine_headers += headers
  part_includes += include_directories(part)
  install_headers(headers, subdir: 'sokenban-' + api_version / part)
endforeach

engine_enums = gnome.mkenums_simple(
  'skb-enums',
  sources: engine_headers,
  decorator: 'SKB_API',
  header_prefix: '#include "skb-base.h"',
  install_header: true,
  install_dir: get_option('includedir') / 'sokenban-' + api_version,
)

engine_private_deps = [gio_dep, xml_dep, json_dep, zstd_dep, math_dep, threads_dep]

engine = library(
  'sokenban-' + api_version,
  engine_sources,
  engine_enums,
  c_args: ['-DG_LOG_DOMAIN="Sokenban"', cc.get_supported_arguments('-fno-semantic-interposition')],
  link_args: cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions'),
  include_directories: [config_include, part_includes, include_directories('..')],
  link_whole: core,
  dependencies: engine_private_deps,
  gnu_symbol_visibility: 'hidden',
  override_options: engine_options,
  version: '0.0.0',
  install: true,
)

sokenban_dep = declare_dependency(
  link_with: engine,
  sources: engine_enums[1],
  include_directories: engine_include,
  dependencies: gio_dep,
)
meson.override_dependency('sokenban-' + api_version, sokenban_dep)

import('pkgconfig').generate(
  engine,
  name: 'Sokenban',
  description: 'Levels, rules, formats and a solver for Sokenban',
  filebase: 'sokenban-' + api_version,
  subdirs: 'sokenban-' + api_version,
  requires: 'gio-2.0 >= 2.74',
)

introspection = get_option('introspection').disable_auto_if(
  meson.is_subproject() or meson.is_cross_build() or get_option('b_sanitize') != 'none',
)
introspected = (
  dependency('gobject-introspection-1.0', required: introspection).found()
  and find_program('g-ir-scanner', required: introspection).found()
)
if introspected
  engine_gir = gnome.generate_gir(
    engine,
    sources: [engine_headers, engine_sources, engine_enums],
    namespace: 'Sokenban',
    nsversion: api_version,
    identifier_prefix: 'Skb',
    symbol_prefix: 'skb',
    header: 'sokenban.h',
    export_packages: 'sokenban-' + api_version,
    includes: 'Gio-2.0',
    extra_args: '--quiet',
    fatal_warnings: get_option('werror') and introspection.enabled(),
    install: true,
  )
endif
