suites += {'effects': {'sources': driver_fixture_sources + files(
  'props.c',
  'test_fxaa.c',
  'test_occlusion.c',
  'test_shadows.c',
  'test_together.c',
  'test_volumes.c',
)}}
