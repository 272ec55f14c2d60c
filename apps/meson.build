# Each gets a manual page: name, then the executable and what it does.
installed_programs = {}

subdir('common')
subdir('render')
subdir('view')

help2man = find_program('help2man', required: false)
if help2man.found() and not meson.is_cross_build() and not meson.is_subproject()
  foreach name, program : installed_programs
    custom_target(output: name + '.1',
      command: [help2man, '--no-info', '--name', program[1], '--output', '@OUTPUT@', program[0]],
      install: true, install_dir: get_option('mandir') / 'man1')
  endforeach
endif
