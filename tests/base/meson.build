suites += {'base': {'sources': files(
  'test_bvh.c',
  'test_clip.c',
  'test_geometry.c',
  'test_image.c',
  'test_map.c',
  'test_runtime.c',
  'test_sort.c',
)}}
