core_sources += files('axes.c', 'check.c', 'context.c', 'create.c', 'explode.c', 'properties.c', 'saved_view.c', 'search.c',
  'stacks.c', 'suggest.c')
