core_sources += files('check.c', 'context.c', 'cut.c', 'explode.c', 'hidden_lines.c', 'sections.c')
