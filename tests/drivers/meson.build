# Other suites may add this to their sources.
driver_fixture_sources = files('fixture.c')

suites += {'drivers': {'sources': driver_fixture_sources + files(
  'test_agreement.c', 'test_choose.c', 'test_clouds.c',
  'test_cover.c', 'test_culling.c', 'test_depth.c',
  'test_edits.c', 'test_files.c', 'test_frames.c',
  'test_lighting.c', 'test_pitfalls.c', 'test_strokes.c', 'test_text.c',
  'test_transparency.c', 'test_triangles.c'),
  'dependencies': lamina_exchange_internal_dep}}
