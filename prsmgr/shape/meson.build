core_sources += files(
  'adjacency.c',
  'arrays.c',
  'brep.c',
  'closure.c',
  'features.c',
  'regroup.c',
  'section.c',
  'shape.c',
  'solids/outline.c',
  'solids/primitives.c',
  'solids/sweep.c',
)
