stand_in = []
stand_in_path = ''
if system == 'windows' and not is_clang_cl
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

if is_clang_cl
  test('kernels', executable('test-kernels', 'conformance.c', dependencies: lamina_conformance_dep),
    timeout: 600)
  if have_opengl and is_variable('lamina_render')
    test('self-test', lamina_render, args: ['--self-test', '--driver', 'opengl'], timeout: 600)
  endif
endif

python_with_pillow = find_program('/usr/bin/python3', required: false)
if meson.is_cross_build() and is_variable('lamina_render') and python_with_pillow.found()
  test('agreement', python_with_pillow, timeout: 600, depends: [lamina_render, stand_in],
    args: ['-B', files('check_agreement.py'), stand_in_path, lamina_render.full_path()])
endif
