volume_sample = executable('lamina-volume', 'scan.c', 'volume.c',
  dependencies: [lamina_dep, math_dep])
