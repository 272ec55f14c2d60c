core_sources += files('choose.c', 'svg/document.c', 'svg/svg.c')
