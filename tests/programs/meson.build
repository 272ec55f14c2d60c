if is_variable('lamina_render')
  suites += {'programs': {
    'sources': files('run.c', 'test_render_drawings.c', 'test_render_pictures.c', 'test_render_reports.c'),
    'dependencies': dependency('libcjson', include_type: 'system'),
    'c_args': '-DLAMINA_RENDER="@0@"'.format(lamina_render.full_path()),
    'depends': [lamina_render, exchange_programs],
  }}
endif
