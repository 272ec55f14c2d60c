suites += {'shapes': {'sources': files(
  'helpers.c',
  'test_detail.c',
  'test_hidden_lines.c',
  'test_memory.c',
  'test_polygon.c',
  'test_section.c',
  'test_shape.c',
  'test_solids.c',
)}}
