node = find_program('node', required: false)
if node.found()
  test(
    'cases',
    node,
    args: ['--test-reporter=tap', files('test-cases.js'), core_wasm, cli],
    suite: 'player',
    kwargs: test_options,
  )
endif
