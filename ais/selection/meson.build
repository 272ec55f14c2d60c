core_sources += files(
  'events.c',
  'extent.c',
  'highlight.c',
  'isolate.c',
  'marks.c',
  'modes.c',
  'picks.c',
  'pointer.c',
  'set.c',
  'state.c',
)
