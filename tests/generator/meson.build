program = executable('test-generator', 'taste.c', 'test-generator.c', dependencies: support_dep)
test('generator', program, suite: ['generator', 'threads'], kwargs: test_options)
