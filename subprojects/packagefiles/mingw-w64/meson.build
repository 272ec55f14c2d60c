# getopt_long() alone, for Microsoft's C library, which has none.
project('mingw-w64', 'c', default_options: ['warning_level=0', 'werror=false'])
# The headers beside it would hide the compiler's own.
configure_file(input: 'mingw-w64-headers/crt/getopt.h', output: 'getopt.h', copy: true)
library = static_library('getopt', 'mingw-w64-crt/misc/getopt.c')
meson.override_dependency('getopt', declare_dependency(link_with: library, include_directories: '.'))
