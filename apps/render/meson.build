render_job_dep = declare_dependency(
  link_with: static_library('render-job',
    'batch.c', 'drawing.c', 'folders.c', 'job.c', 'picture.c', 'report.c', 'sheet.c',
    'turntable.c',
    dependencies: [programs_common_dep, dependency('libcjson', include_type: 'system'),
      dependency('libutf8proc', include_type: 'system')]),
  dependencies: programs_common_dep)

lamina_render = executable('lamina-render', 'main.c', 'self_test.c',
  dependencies: [render_job_dep, lamina_conformance_dep],
  install_rpath: program_rpath,
  install: true)
installed_programs += {'lamina-render': [lamina_render, 'draw CAD models into image files']}

# The same for the Python package, which takes its own copy.
lamina_stage = shared_library('lamina-stage', 'stage.c',
  dependencies: render_job_dep,
  link_args: cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL'),
  gnu_symbol_visibility: 'hidden',
  build_by_default: false)
