# Archives in memory, stored or deflated.
project('libzip', 'c', default_options: ['warning_level=0', 'werror=false'])
python = find_program('python3')
sources = run_command(python, files('prepare.py'), 'sources', meson.current_source_dir(),
  check: true).stdout().split()
errors = custom_target(input: 'lib/zip.h', output: 'zip_err_str.c', capture: true,
  command: [python, files('prepare.py'), 'errors', '@INPUT@'])

options = {'HAVE_STDBOOL_H': 1, 'HAVE_FSEEKO': 1, 'HAVE_FTELLO': 1, 'SIZEOF_OFF_T': 4}
if host_machine.system() == 'windows'
  options += {'HAVE__STRICMP': 1, 'HAVE__STRDUP': 1}
else
  options += {'HAVE_STRCASECMP': 1, 'HAVE_STRINGS_H': 1, 'HAVE_UNISTD_H': 1, 'HAVE_LOCALTIME_R': 1}
endif
configure_file(output: 'config.h', configuration: options)

library = static_library('zip', sources, errors, 'no_files.c', include_directories: 'lib',
  dependencies: dependency('zlib'), override_options: 'c_std=gnu11',
  gnu_symbol_visibility: 'hidden', pic: true)
meson.override_dependency('libzip',
  declare_dependency(link_with: library, include_directories: ['.', 'lib']))
