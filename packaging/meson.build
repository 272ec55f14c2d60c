install_subdir('../include/lamina', install_dir: get_option('includedir'))
install_data('../LICENSE', '../THIRD-PARTY.md', install_dir: get_option('datadir') / 'doc/lamina')

meson.override_dependency('lamina', lamina_dep)
meson.override_dependency('lamina-exchange', lamina_exchange_dep)
meson.override_dependency('lamina-conformance', lamina_conformance_dep)

pkgconfig = import('pkgconfig')
pkgconfig.generate(lamina, description: 'Shows and picks CAD models',
  variables: {'sourcedir': '${prefix}' / get_option('datadir') / 'lamina'})
pkgconfig.generate(lamina_exchange, requires: 'lamina',
  description: 'Reads CAD and mesh files for Lamina')
pkgconfig.generate(lamina_conformance, requires: 'lamina',
  description: 'Checks a driver for Lamina')

# The CMake package finds the headers relative to itself, so that a prefix can be moved.
to_prefix = '.'
foreach folder : get_option('libdir').split('/')
  to_prefix = to_prefix / '..'
endforeach
foreach name : ['LaminaConfig.cmake', 'LaminaConfigVersion.cmake']
  configure_file(input: name + '.in', output: name, format: 'cmake@',
    configuration: {
      'VERSION': meson.project_version(),
      'SOURCES_FROM_LIB': to_prefix / get_option('datadir') / 'lamina',
      'BIN_FROM_LIB': to_prefix / get_option('bindir'),
      'INCLUDE_FROM_LIB': to_prefix / get_option('includedir'),
    },
    install_dir: get_option('libdir') / 'cmake/Lamina')
endforeach
