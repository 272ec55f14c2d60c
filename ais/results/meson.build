core_sources += files(
  'kinds.c', 'mesh.c', 'cell.c', 'sheets.c', 'arrows.c', 'skin.c', 'slice.c', 'pieces.c', 'object.c',
  'settings.c')
