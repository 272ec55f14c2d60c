core_sources += files('drawing.c', 'hidden_lines.c', 'line_list.c', 'overdraw.c', 'presenting.c', 'roster.c')
