if not sanitized
  test('layers', python, args: files('test-layers.py'), suite: 'layers', kwargs: test_options)
endif
