if not sdl2_dep.found()
  subdir_done()
endif

lamina_view = executable('lamina-view',
  'commands.c', 'density.c', 'document.c', 'input.c', 'journal.c', 'loader.c',
  'main.c', 'message.c', 'preview.c', 'redraw.c', 'tree.c', 'viewer.c', 'window.c',
  'panels/dialogs.c', 'panels/display.c', 'panels/layout.c', 'panels/panels.c',
  'panels/status.c', 'panels/tool_panel.c', 'panels/toolbar.c', 'panels/tree_panel.c',
  'tools/feature.c', 'tools/measure.c', 'tools/move.c', 'tools/section.c', 'tools/tools.c',
  'ui/icons.c', 'ui/paint.c', 'ui/panel.c', 'ui/widgets.c',
  dependencies: [render_job_dep, sdl2_dep, dependency('libcjson', include_type: 'system')],
  install_rpath: program_rpath,
  install: true)
installed_programs += {'lamina-view': [lamina_view, 'view, section and measure CAD models']}
