core_sources += files('choose.c', 'svg/svg.c')
