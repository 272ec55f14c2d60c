core_sources += files('axes.c', 'check.c', 'context.c', 'create.c', 'explode.c', 'search.c',
  'stacks.c')
