core_sources += files(
  'adjacency.c',
  'arrays.c',
  'brep.c',
  'chains.c',
  'closure.c',
  'detail/deviation.c',
  'detail/patches.c',
  'detail/reduce.c',
  'detail/simplify.c',
  'features.c',
  'hidden/cuts.c',
  'hidden/drawing.c',
  'hidden/occlusion.c',
  'hidden/part.c',
  'join.c',
  'orient.c',
  'regroup.c',
  'seal.c',
  'section.c',
  'shape.c',
  'shells.c',
  'solids/outline.c',
  'solids/primitives.c',
  'solids/sweep.c',
)

# Debian's meshoptimizer has no pkg-config file.
core_dependencies += cc.find_library('meshoptimizer', has_headers: 'meshoptimizer.h')
