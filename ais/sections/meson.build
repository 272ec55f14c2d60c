core_sources += files('cut.c', 'cut_lines.c', 'hatch.c', 'pieces.c', 'sections.c')
