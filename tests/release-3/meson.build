if get_option('cli') and has_wasm and node.found()
  programs = [cli, node.full_path(), kit_module]
  foreach name : ['portal', 'terminal-game']
    programs += executable(name, 'examples/@0@.c'.format(name), dependencies: sokenban_dep)
  endforeach
  # It has the release's header, and today's library.
  programs += executable('kit-calls', 'examples/kit-calls.c', link_with: kit_library)

  foreach name, script : {'answers': 'test-release.py', 'exported': 'test-exported.py'}
    test(
      'release-3-' + name,
      python,
      args: [files('../releases' / script), meson.current_source_dir(), programs],
      suite: 'releases',
      kwargs: test_options,
    )
  endforeach
endif
