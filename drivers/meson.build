core_sources += files('choose.c')
