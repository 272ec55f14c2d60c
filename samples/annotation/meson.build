annotation_sample = executable('lamina-annotation', 'annotation.c',
  dependencies: [lamina_dep, math_dep])
