project(
  'sokenban',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

api_version = '1'
app_id = 'org.sokenban.Editor'
pkgdatadir = get_option('datadir') / 'sokenban'
schemadir = get_option('datadir') / 'glib-2.0/schemas'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', 'sokenban')
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set('PACKAGE_MAJOR', meson.project_version().split('.')[0])
config.set('PACKAGE_MINOR', meson.project_version().split('.')[1])
config.set_quoted('SCHEMADIR', get_option('prefix') / schemadir)
configure_file(output: 'config.h', configuration: config)
config_include = include_directories('.')

# The floor is Debian 12: a newer call is an error, and a newer deprecation is silent.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
xml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
zstd_dep = dependency('libzstd', include_type: 'system')
math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')

# Programs installed outside /usr find the engine without ldconfig or LD_LIBRARY_PATH.
engine_rpath = get_option('prefix') == '/usr' ? '' : get_option('prefix') / get_option('libdir')

# Unoptimised and sanitized, the searches in the tests take minutes.
engine_options = get_option('b_sanitize') != 'none' and get_option('optimization') == '0' ? ['optimization=1'] : []

subdir('src/core')
subdir('src/engine')
subdir('docs/reference')
subdir('po')

# A game that takes this as a subproject gets the library alone.
if meson.is_subproject()
  subdir_done()
endif

if get_option('editor')
  subdir('ui')
endif
subdir('src')
subdir('levels')
subdir('data')
if get_option('tests')
  subdir('tests')
endif
