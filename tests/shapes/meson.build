suites += {'shapes': {'sources': files(
  '../../samples/mechanism/parts.c',
  'helpers.c',
  'test_detail.c',
  'test_exact.c',
  'test_hidden_lines.c',
  'test_mechanism.c',
  'test_memory.c',
  'test_polygon.c',
  'test_refine.c',
  'test_section.c',
  'test_shape.c',
  'test_solids.c',
)}}
