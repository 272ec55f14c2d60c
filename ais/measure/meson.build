core_sources += files('caliper.c', 'clearance.c', 'form.c', 'format.c', 'measure.c', 'nearness.c',
  'measurement.c', 'measurement_drawing.c', 'outline.c', 'pick.c', 'relation.c', 'sizes.c',
  'subject.c')
