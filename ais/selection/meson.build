# In the order of their layers: a file calls only those that come before it.
core_sources += files(
  'members.c', 'style.c', 'stand_ins.c', 'emphases.c', 'blocks.c', 'emphasis.c',
  'tints.c', 'targets.c', 'highlight.c', 'events.c', 'set.c', 'state.c',
  'modes.c', 'picks.c', 'pointer.c', 'extent.c', 'isolate.c', 'immediate.c')
