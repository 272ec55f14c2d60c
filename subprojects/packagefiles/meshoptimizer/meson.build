# The simplifier and glTF's codecs.
project('meshoptimizer', 'cpp', default_options: ['warning_level=0', 'werror=false'])
library = static_library('meshoptimizer', 'src/allocator.cpp', 'src/indexcodec.cpp',
  'src/simplifier.cpp', 'src/vertexcodec.cpp', 'src/vertexfilter.cpp',
  cpp_args: '-DNDEBUG', override_options: ['cpp_eh=none', 'cpp_rtti=false'],
  gnu_symbol_visibility: 'hidden', pic: true)
meson.override_dependency('meshoptimizer',
  declare_dependency(link_with: library, include_directories: 'src'))
