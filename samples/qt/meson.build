if is_variable('qt_widget_dep')
  executable('lamina-qt', 'main.cpp',
    dependencies: [qt_widget_dep, lamina_dep, lamina_exchange_dep])
endif
