core_sources += files('object.c')
