if not get_option('reference')
  subdir_done()
endif
assert(introspected, 'The API reference is made from introspection data')

reference_config = configure_file(
  input: 'sokenban.toml.in',
  output: 'sokenban.toml',
  configuration: {'VERSION': meson.project_version()},
)

reference = custom_target(
  'reference',
  input: [reference_config, engine_gir[0]],
  output: 'sokenban-' + api_version,
  command: [
    find_program('gi-docgen'),
    'generate',
    '--quiet',
    get_option('werror') ? ['--fatal-warnings'] : [],
    '--no-namespace-dir',
    '--config=@INPUT0@',
    '--output-dir=@OUTPUT@',
    '@INPUT1@',
  ],
  build_by_default: true,
  install: true,
  install_dir: get_option('datadir') / 'doc',
)
