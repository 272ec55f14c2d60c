suites += {'selection': {'sources': files(
  'top_view.c',
  'test_crowds.c',
  'test_custom.c',
  'test_highlight.c',
  'test_memory.c',
  'test_pick.c',
  'test_properties.c',
  'test_rebuild.c',
  'test_region.c',
  'test_sets.c',
)}}
