pixels_deps = [support_dep, render_dep, dependency('cairo-svg', include_type: 'system')]
pixels = static_library('pixels', 'pixels.c', dependencies: pixels_deps)

foreach name : ['board', 'picture', 'plan-marks', 'skin']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    link_with: pixels,
    dependencies: pixels_deps,
  )
  test(name, program, suite: 'render', kwargs: test_options)
endforeach
