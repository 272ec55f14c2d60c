suites += {'sketch': {
  'sources': viewer_sources + files('board.c', 'test_attributes.c', 'test_batches.c',
    'test_figures.c', 'test_grids.c',
    'test_snaps.c'),
}}
