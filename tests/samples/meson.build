if not is_variable('bracket_editor_dep')
  subdir_done()
endif

suites += {'bracket': {'sources': files('test_bracket.c'), 'dependencies': bracket_editor_dep}}

xvfb_run = find_program('xvfb-run', required: false)
if is_variable('qt_widget_dep') and have_opengl and xvfb_run.found()
  qt_test = executable('test-qt', 'test_qt.cpp', dependencies: [test_support_dep, qt_widget_dep,
    dependency('qt6', modules: 'Test', include_type: 'system')])
  test('qt', xvfb_run, args: ['--auto-servernum', '--server-args=-screen 0 1024x768x24 -noreset',
    qt_test, '--jobs=1', '--tap=-'], protocol: 'tap', timeout: 300)
endif

if is_variable('qt_test') and is_variable('modeller_dep') and find_program('xdotool',
    required: false).found()
  modeller_test = executable('test-modeller', 'test_modeller.cpp', dependencies: [test_support_dep,
    modeller_dep, dependency('qt6', modules: 'Test', include_type: 'system')])
  test('modeller', xvfb_run, args: ['--auto-servernum',
    '--server-args=-screen 0 1024x768x24 -noreset', modeller_test, '--jobs=1', '--tap=-'],
    protocol: 'tap', timeout: 300)
endif
