results_sources = driver_fixture_sources + files(
  'block.c', 'test_drawing.c', 'test_input.c', 'test_picking.c', 'test_regions.c')
if is_variable('stresses_sample')
  results_sources += stresses_solver_sources + files('test_bracket.c')
  test('stresses-sample', stresses_sample,
    args: [meson.current_build_dir() / 'stresses.png', 'software', 'coarse'])
endif
suites += {'results': {'sources': results_sources}}
