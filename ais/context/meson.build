core_sources += files('context.c')
