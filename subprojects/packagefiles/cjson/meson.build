project('cjson', 'c', default_options: ['warning_level=0', 'werror=false'])
library = static_library('cjson', 'cJSON.c', c_args: ['-DCJSON_HIDE_SYMBOLS', '-DENABLE_LOCALES'],
  gnu_symbol_visibility: 'hidden', pic: true)
meson.override_dependency('libcjson', declare_dependency(link_with: library,
  include_directories: '.', compile_args: '-DCJSON_HIDE_SYMBOLS'))
