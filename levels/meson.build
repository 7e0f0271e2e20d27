install_data('first-steps.xml', install_dir: pkgdatadir / 'levels')
