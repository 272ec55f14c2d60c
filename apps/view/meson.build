if not sdl2_dep.found()
  subdir_done()
endif

lamina_view = executable('lamina-view',
  'commands.c', 'density.c', 'document.c', 'input.c', 'journal.c', 'looks.c',
  'main.c', 'message.c', 'named_views.c', 'properties.c',
  'redraw.c', 'tree.c', 'viewer.c', 'window.c',
  'files/capture.c', 'files/chooser.c', 'files/files.c', 'files/handover.c', 'files/kernel.c',
  'files/loader.c', 'files/opening.c', 'files/paths.c', 'files/preview.c', 'files/recent.c',
  'files/saving.c',
  host_machine.system() == 'windows' ? 'files/desktop_windows.c' : 'files/desktop_posix.c',
  'panels/bar.c', 'panels/browser.c', 'panels/dialogs.c', 'panels/display.c', 'panels/layout.c',
  'panels/menus.c', 'panels/panels.c', 'panels/properties_panel.c', 'panels/rows.c',
  'panels/section_bar.c', 'panels/status.c',
  'panels/tool_panel.c', 'panels/toolbar.c', 'panels/tree_panel.c', 'panels/view_pages.c',
  'tools/measure.c', 'tools/move.c', 'tools/section.c', 'tools/tools.c',
  'ui/field.c', 'ui/icons.c', 'ui/paint.c', 'ui/panel.c', 'ui/widgets.c',
  dependencies: [render_job_dep, sdl2_dep, dependency('libcjson', include_type: 'system')],
  install_rpath: program_rpath,
  install: true)
installed_programs += {'lamina-view': [lamina_view, 'view, section and measure CAD models']}
