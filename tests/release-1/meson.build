test(
  'release-1-files',
  executable('test-files', 'test-files.c', dependencies: files_dep),
  suite: 'releases',
  kwargs: test_options,
)
