core_sources += files('check.c', 'context.c', 'cut.c', 'cut_lines.c', 'drawing.c', 'explode.c',
  'hatch.c', 'hidden_lines.c', 'overdraw.c', 'pieces.c', 'sections.c')
