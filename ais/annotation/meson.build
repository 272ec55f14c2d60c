core_sources += files('annotation.c', 'color_scale.c', 'datums.c', 'dimension.c',
  'dimension_drawing.c', 'fields.c', 'graduated_axes.c', 'grid.c', 'label.c',
  'packed.c', 'point.c', 'sight.c',
  'badges.c', 'constraint.c', 'dimension_text.c', 'lettering.c', 'note.c', 'pen.c', 'pmi.c')
