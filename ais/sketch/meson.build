core_sources += files('area.c', 'curves.c', 'kind.c', 'loops.c', 'spline.c')
