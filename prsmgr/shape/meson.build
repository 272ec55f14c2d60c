core_sources += files(
  'adjacency.c',
  'arrays.c',
  'brep.c',
  'closure.c',
  'features.c',
  'regroup.c',
  'shape.c',
)
