suites += {'software': {'sources': files(
  'rig.c',
  'test_clusters.c',
  'test_culling.c',
  'test_frames.c',
  'test_raster.c',
  'test_shading.c',
  'test_shortcuts.c',
)}}
