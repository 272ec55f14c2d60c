core_sources += files('check.c', 'context.c', 'explode.c')
