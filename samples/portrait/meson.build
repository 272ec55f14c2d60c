executable('lamina-portrait', 'portrait.c', mechanism_sources,
  include_directories: include_directories('../mechanism'),
  dependencies: [lamina_dep, math_dep])
