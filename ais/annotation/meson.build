core_sources += files('annotation.c', 'color_scale.c', 'curves.c', 'datums.c', 'dimension.c',
  'dimension_drawing.c', 'fields.c', 'grid.c', 'label.c', 'sight.c')
