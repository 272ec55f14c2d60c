core_sources += files('hatch.c', 'part_section.c', 'pieces.c', 'sections.c', 'visible_lines.c')
