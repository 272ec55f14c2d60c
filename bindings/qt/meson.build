# The widget is installed as source, for applications to compile against their own Qt.
install_data('lamina_widget.hpp', 'lamina_widget.cpp',
  install_dir: get_option('datadir') / 'lamina' / 'qt')

qt_option = get_option('qt')
if qt_option.disabled() or not has_programs or not add_languages('cpp', required: qt_option,
    native: false)
  subdir_done()
endif
qt_dep = dependency('qt6', modules: ['Core', 'Gui', 'Widgets', 'OpenGL', 'OpenGLWidgets'],
  include_type: 'system', required: qt_option)
if not qt_dep.found()
  subdir_done()
endif

qt_widget_dep = declare_dependency(
  link_with: static_library('lamina-widget', 'lamina_widget.cpp',
    include_directories: public_include, dependencies: qt_dep),
  include_directories: '.', compile_args: '-fPIC', dependencies: qt_dep)
