executable('lamina-growth', 'grid.c', 'kinds.c', 'main.c', 'measure.c', 'operations.c', 'stage.c',
  'targets.c', c_args: '-D_DEFAULT_SOURCE', dependencies: [lamina_dep, lamina_exchange_dep, math_dep])
