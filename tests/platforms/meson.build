stand_in = []
stand_in_path = ''
if system == 'windows'
  stand_in = executable('helper-stand-in', 'stand_in.cpp', helper_system_sources,
    include_directories: private_include, dependencies: program_dep)
  stand_in_path = stand_in.full_path()
  suites += {'windows': {
    'sources': files('test_windows.c', '../exchange/fixtures.c'),
    'dependencies': lamina_exchange_internal_dep,
    'c_args': ['-DSTAND_IN="@0@"'.format(stand_in_path),
      '-DLAMINA_DLL="@0@"'.format(lamina.get_shared_lib().full_path())],
    'depends': [stand_in, lamina.get_shared_lib()],
  }}
endif

if meson.is_cross_build() and is_variable('lamina_render') and debian_python.found()
  test('agreement', debian_python, timeout: 600, depends: [lamina_render, stand_in],
    args: ['-B', files('check_agreement.py'), stand_in_path, lamina_render.full_path()])
endif
