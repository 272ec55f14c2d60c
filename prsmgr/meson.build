core_sources += files(
  'attributes.c', 'builder.c', 'drawer.c', 'dress.c', 'elements.c', 'hierarchy.c', 'immediate.c',
  'instance.c', 'manager.c', 'object.c', 'presentation.c', 'refresh.c', 'reshape.c', 'shape_object.c',
  'views.c')
