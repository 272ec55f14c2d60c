core_sources += files('check.c', 'context.c', 'create.c', 'explode.c')
