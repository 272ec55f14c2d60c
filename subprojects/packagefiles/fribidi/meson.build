# The bidirectional algorithm alone, with the tables that the release comes with.
project('fribidi', 'c', version: '1.0.8', default_options: ['warning_level=0', 'werror=false'])
options = ['-DDONT_HAVE_FRIBIDI_CONFIG_H', '-DFRIBIDI_STATIC']
library = static_library('fribidi', 'lib/fribidi-bidi.c', 'lib/fribidi-bidi-types.c',
  'lib/fribidi-brackets.c', 'lib/fribidi-mirroring.c', 'lib/fribidi-run.c',
  include_directories: 'lib',
  c_args: [options, '-DHAVE_STDLIB_H', '-DHAVE_STRING_H', '-DSTDC_HEADERS', '-DHAVE_STRINGIZE', '-w'],
  gnu_symbol_visibility: 'hidden', pic: true)
meson.override_dependency('fribidi',
  declare_dependency(link_with: library, include_directories: 'lib', compile_args: options))
