if get_option('cli')
  programs = [cli]
  foreach name : ['portal', 'terminal-game']
    programs += executable(name, 'examples/@0@.c'.format(name), dependencies: sokenban_dep)
  endforeach
  test(
    'release-2-answers',
    python,
    args: [files('../releases/test-release.py'), meson.current_source_dir(), programs],
    suite: 'releases',
    kwargs: test_options,
  )
endif
