core_sources += files(
  'cut_table.c',
  'face_plane.c',
  'hatch.c',
  'part_section.c',
  'pieces.c',
  'search.c',
  'sections.c',
  'trim.c',
  'visible_lines.c',
  'zoom.c',
)
