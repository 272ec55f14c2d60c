lamina_render = executable('lamina-render',
  'drawing.c', 'main.c', 'picture.c', 'report.c', svg_sources,
  dependencies: [programs_common_dep, dependency('libcjson', include_type: 'system')],
  install_rpath: program_rpath,
  install: true)
installed_programs += {'lamina-render': [lamina_render, 'draw CAD models into image files']}
