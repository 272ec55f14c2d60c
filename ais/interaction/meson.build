core_sources += files(
  'animation.c',
  'band.c',
  'controller.c',
  'drag.c',
  'events.c',
  'handles.c',
  'manipulator.c',
  'navigation.c',
  'placing.c',
  'settings.c',
  'view_cube.c',
)
