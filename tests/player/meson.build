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

# A sanitizer sees nothing of what a browser does.
if not sanitized
  foreach name : ['page', 'records']
    test(name, python, args: [files('test-@0@.py'.format(name)), cli], suite: 'player', kwargs: test_options)
  endforeach
endif

benchmark('page', python, args: [files('bench-page.py'), cli], timeout: 300)
