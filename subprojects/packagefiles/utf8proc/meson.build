project('utf8proc', 'c', default_options: ['warning_level=0', 'werror=false'])
library = static_library('utf8proc', 'utf8proc.c', c_args: '-DUTF8PROC_STATIC',
  gnu_symbol_visibility: 'hidden', pic: true)
meson.override_dependency('libutf8proc', declare_dependency(link_with: library,
  include_directories: '.', compile_args: '-DUTF8PROC_STATIC'))
