# A sanitizer sees nothing of what a browser does.
if not sanitized
  foreach name : ['page', 'records', 'release']
    test(name, python, args: [files('test-@0@.py'.format(name)), cli], suite: 'player', kwargs: test_options)
  endforeach
endif

benchmark('page', python, args: [files('bench-page.py'), cli], timeout: 300)
