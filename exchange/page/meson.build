# Saving a model as a web page. The viewer that goes into it is built apart, by scripts/web.
exchange_sources += files('page.c')

viewer = meson.project_source_root() / 'bindings/web/dist/lamina-viewer.js'
if system != 'web' and import('fs').is_file(viewer)
  configure_file(input: viewer, output: 'lamina-viewer.js', copy: true, install_dir: helper_folder)
endif
