# The compressor alone.
project('libdeflate', 'c', default_options: ['warning_level=0', 'werror=false'])
# Under clang-cl, immintrin.h leaves out the instructions that libdeflate chooses at run time.
headers = []
if meson.get_compiler('c').get_id() == 'clang-cl' and host_machine.cpu_family() == 'x86_64'
  headers = ['/FIintrin.h', '/FIsmmintrin.h', '/FIwmmintrin.h', '/FIavxintrin.h', '/FIavx2intrin.h']
endif
library = static_library('deflate', 'lib/adler32.c', 'lib/crc32.c', 'lib/deflate_compress.c',
  'lib/utils.c', 'lib/zlib_compress.c', 'lib/arm/cpu_features.c', 'lib/x86/cpu_features.c',
  c_args: headers, override_options: 'c_std=gnu11', gnu_symbol_visibility: 'hidden', pic: true)
meson.override_dependency('libdeflate',
  declare_dependency(link_with: library, include_directories: '.'))
