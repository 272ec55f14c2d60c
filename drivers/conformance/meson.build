# liblamina-conformance: the checks that a driver's author runs, over the core's public API.
conformance_sources = files('basics.c', 'effects.c', 'run.c', 'trial.c')

lamina_conformance = both_libraries('lamina-conformance', conformance_sources, base_helper_sources,
  guards['conformance'],
  c_args: guard_args['conformance'],
  include_directories: private_include,
  dependencies: [lamina_dep, math_dep],
  gnu_symbol_visibility: 'hidden',
  link_args: export_args['conformance'],
  version: meson.project_version(),
  install_rpath: origin,
  install: true)
lamina_conformance_dep = declare_dependency(link_with: lamina_conformance, dependencies: lamina_dep)
