core_sources += files('context.c', 'cut.c', 'explode.c', 'sections.c')
