core_sources += files('bounds.c', 'clusters.c', 'partition.c')
