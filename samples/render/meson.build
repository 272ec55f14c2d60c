lamina_render = executable('lamina-render', 'main.c', 'report.c',
  dependencies: [programs_common_dep, dependency('libcjson', include_type: 'system')],
  install_rpath: program_rpath,
  install: true)
installed_programs += {'lamina-render': [lamina_render, 'draw CAD models into image files']}
