core_sources += files(
  'events.c',
  'extent.c',
  'highlight.c',
  'immediate.c',
  'isolate.c',
  'marks.c',
  'modes.c',
  'picks.c',
  'pointer.c',
  'set.c',
  'stand_ins.c',
  'state.c',
)
