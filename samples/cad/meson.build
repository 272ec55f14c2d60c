# All but the window, which the tests do without.
bracket_editor_dep = declare_dependency(
  link_with: static_library('bracket-editor', 'bracket.c', 'editor.c', 'handles.c', 'tessellate.c',
    include_directories: public_include),
  dependencies: math_dep)

if sdl2_dep.found()
  executable('lamina-bracket', 'main.c', dependencies: [bracket_editor_dep, lamina_dep, sdl2_dep])
endif
