core_sources += files('comparison.c', 'difference.c', 'marks.c', 'motion.c', 'witness.c')
