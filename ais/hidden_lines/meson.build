core_sources += files('drawing.c', 'hidden_lines.c', 'overdraw.c', 'presenting.c', 'roster.c')
