install_data('first-steps.xml', 'puzzles.xml', 'mechanics.xml', install_dir: pkgdatadir / 'levels')
