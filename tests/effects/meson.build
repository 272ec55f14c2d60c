suites += {'effects': {'sources': driver_fixture_sources + files(
  'props.c',
  'skies.c',
  'test_backgrounds.c',
  'test_fxaa.c',
  'test_lights.c',
  'test_occlusion.c',
  'test_pbr.c',
  'test_shadows.c',
  'test_together.c',
  'test_volumes.c',
)}}
