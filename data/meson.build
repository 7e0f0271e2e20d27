install_data('sokenban-pack.xsd', install_dir: pkgdatadir)

if get_option('cli')
  install_man('sokenban.1')
  install_data(
    'sokenban.bash',
    rename: 'sokenban',
    install_dir: get_option('datadir') / 'bash-completion/completions',
  )
endif

if get_option('editor')
  desktop_file = i18n.merge_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop',
    type: 'desktop',
    po_dir: '../po',
    install: true,
    install_dir: get_option('datadir') / 'applications',
  )
  metainfo_file = i18n.merge_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml',
    po_dir: '../po',
    install: true,
    install_dir: get_option('datadir') / 'metainfo',
  )
  install_data(app_id + '.mime.xml', install_dir: get_option('datadir') / 'mime/packages', rename: app_id + '.xml')

  icon_folder = get_option('datadir') / 'icons/hicolor'
  install_data('icons' / app_id + '.svg', install_dir: icon_folder / 'scalable/apps')
  install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_folder / 'symbolic/apps')
  install_man('sokenban-editor.1')
  install_data(app_id + '.gschema.xml', install_dir: schemadir)

  gnome.post_install(
    glib_compile_schemas: true,
    gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
    update_desktop_database: find_program('update-desktop-database', required: false).found(),
    update_mime_database: find_program('update-mime-database', required: false).found(),
  )
endif
