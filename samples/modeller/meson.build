if not have_occt or not is_variable('qt_widget_dep')
  subdir_done()
endif

modeller_needs = [lamina_dep, qt_widget_dep, occt_adapter_dep, cpp.find_library('TKBO'),
  cpp.find_library('TKFillet')]
modeller_dep = declare_dependency(dependencies: modeller_needs,
  link_with: static_library('modeller', 'design.cpp', 'modeller.cpp', 'sketch.cpp',
    dependencies: modeller_needs))
executable('lamina-modeller', 'main.cpp', dependencies: modeller_dep)
