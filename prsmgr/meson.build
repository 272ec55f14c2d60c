# In the order of their layers: a file calls only those that come before it.
core_sources += files(
  'drawer.c', 'object.c', 'element_table.c', 'inheritance.c', 'ids.c', 'manager.c', 'followers.c',
  'sync.c', 'presentation.c', 'stale.c', 'tree.c', 'references.c', 'builder.c', 'shape_object.c',
  'compute.c', 'in_sight.c', 'figure.c', 'batches.c', 'refresh.c', 'batch_drawing.c',
  'views.c', 'excerpt.c', 'immediate.c', 'display.c',
  'attributes.c', 'elements.c', 'instance.c', 'mirror_plan.c', 'hierarchy.c', 'succession.c',
  'reshape.c')
