# Shaping alone. Apple's own layout tables matter only among Apple's fonts.
project('harfbuzz', 'cpp', default_options: ['warning_level=0', 'werror=false'])
options = ['-DHB_LEAN', '-DHB_NO_BORING_EXPANSION', '-DHAVE_FREETYPE']
if host_machine.system() != 'darwin'
  options += '-DHB_NO_AAT'
endif
if host_machine.system() != 'windows'
  options += '-DHAVE_PTHREAD'
endif
options += meson.get_compiler('cpp').get_supported_arguments('-fno-threadsafe-statics', '-Wa,-mbig-obj',
  '-Wno-nontrivial-memcall')
# Unless its templates are inlined, mingw's linker takes half a minute over each program.
optimization = get_option('optimization') == '0' ? '1' : get_option('optimization')
library = static_library('harfbuzz', 'src/harfbuzz.cc', cpp_args: options,
  dependencies: dependency('freetype2'),
  override_options: ['cpp_std=c++14', 'cpp_eh=none', 'cpp_rtti=false', 'optimization=' + optimization],
  gnu_symbol_visibility: 'hidden', pic: true)
meson.override_dependency('harfbuzz', declare_dependency(link_with: library, include_directories: 'src'))
