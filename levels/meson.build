install_data('first-steps.xml', 'puzzles.xml', install_dir: pkgdatadir / 'levels')
