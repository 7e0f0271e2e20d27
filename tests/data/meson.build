if not sanitized
  test(
    'data',
    python,
    args: [
      files('test-data.py'),
      get_option('cli') ? ['--cli', cli] : [],
      get_option('editor') ? ['--desktop', desktop_file, '--metainfo', metainfo_file] : [],
    ],
    suite: 'data',
    kwargs: test_options,
  )
endif
