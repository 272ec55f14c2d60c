core_sources += files(
  'centers.c',
  'figure.c',
  'hatching.c',
  'layout.c',
  'marks.c',
  'notes.c',
  'paper.c',
  'sheet.c',
  'title_block.c',
)
