# These use the public API alone, so other libraries compile them in too.
base_helper_sources = files('helpers.c', 'map.c')

core_sources += base_helper_sources
core_sources += files(
  'bvh.c',
  'bvh_build.c',
  'bvh_edit.c',
  'error.c',
  'geometry.c',
  'image.c',
  'image_load.c',
  'image_save.c',
  'memory.c',
  'parallel.c',
  'platform.c',
  'polygon.c',
  'sort.c',
)

# stb is compiled in, so that it uses Lamina's allocator: only its headers are needed.
cc.has_header('stb/stb_image.h', required: true)
core_dependencies += [
  math_dep,
  dependency('cglm', include_type: 'system').partial_dependency(compile_args: true), # Inline only.
  dependency('dl'),
  dependency('threads'),
  dependency('zlib'),
]
