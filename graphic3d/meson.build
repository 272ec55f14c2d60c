core_sources += files(
  'array.c',
  'aspect.c',
  'camera.c',
  'camera_motion.c',
  'clip.c',
  'levels.c',
  'viewpoint.c',
)

subdir('text')
subdir('clusters')
