if is_variable('lamina_render')
  suites += {'programs': {
    'sources': files('run.c', 'test_fonts.c', 'test_render_page.c', 'test_render_batches.c',
      'test_render_drawings.c', 'test_render_pictures.c', 'test_render_reports.c', 'test_self_test.c'),
    'dependencies': [dependency('libcjson', include_type: 'system'), system_fonts_dep,
      lamina_exchange_internal_dep],
    'c_args': '-DLAMINA_RENDER="@0@"'.format(lamina_render.full_path()),
    'depends': [lamina_render, exchange_programs],
  }}
  if not meson.is_cross_build()
    test('saved-files', find_program('python3'), timeout: 600,
      args: ['-B', files('check_saved_files.py'), lamina_render.full_path()],
      depends: [lamina_render, exchange_programs])
  endif
endif

# Debian's own Python has the readers, whichever one comes first on the path.
debian_python = import('python').find_installation('/usr/bin/python3', modules: ['ezdxf', 'PIL'],
  required: false)
if (is_variable('lamina_render') and not meson.is_cross_build() and debian_python.found()
    and find_program('pdftoppm', required: false).found()
    and find_program('rsvg-convert', required: false).found())
  test('sheet-files', debian_python, timeout: 120,
    args: ['-B', files('check_sheets.py'), lamina_render.full_path(), pdf_dep.found() ? 'pdf' : 'none'],
    depends: lamina_render)
endif

if is_variable('lamina_view')
  suites += {'programs': suites['programs'] + {
    'c_args': [suites['programs']['c_args'], '-DLAMINA_VIEW="@0@"'.format(lamina_view.full_path())],
    'depends': [suites['programs']['depends'], lamina_view],
  }}
endif

xvfb = find_program('Xvfb', required: false)
xdotool = find_program('xdotool', required: false)
setxkbmap = find_program('setxkbmap', required: false)
if is_variable('lamina_view') and xvfb.found() and xdotool.found() and not meson.is_cross_build() and setxkbmap.found()
  suites += {'viewer': {
    'sources': files('blocks.c', 'desktop.c', 'test_view.c', 'test_view_files.c',
      'test_view_panels.c'),
    'dependencies': [dependency('libcjson', include_type: 'system'), lamina_exchange_internal_dep],
    'c_args': ['-DLAMINA_VIEW="@0@"'.format(lamina_view.full_path()),
      '-DSETXKBMAP="@0@"'.format(setxkbmap.full_path()),
      '-DXVFB="@0@"'.format(xvfb.full_path()), '-DXDOTOOL="@0@"'.format(xdotool.full_path())],
    'depends': [lamina_view, exchange_programs],
  }}
endif
