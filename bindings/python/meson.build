# The package `lamina`, which is put together in this folder of the build tree.
is_wheel = get_option('wheel')
if not is_variable('lamina_stage') or host_machine.system() != 'linux' or meson.is_cross_build()
  assert(not is_wheel, 'The Python package needs Linux, and -Dprograms')
  subdir_done()
endif

python_binaries = [lamina_stage, exchange_programs]
if is_variable('lamina_view')
  python_binaries += lamina_view
endif

# It is a folder, so `ninja python` builds it.
python_package = custom_target(output: 'lamina', depfile: 'lamina.d',
  command: [find_program('python3'), '-B', files('generator/package.py'), '@OUTPUT@', '@DEPFILE@',
    is_wheel ? 'bundle' : 'link', python_binaries],
  build_by_default: true,
  install: is_wheel,
  install_dir: is_wheel ? import('python').find_installation(pure: false).get_install_dir() : '',
  install_tag: 'wheel')
alias_target('python', python_package)
