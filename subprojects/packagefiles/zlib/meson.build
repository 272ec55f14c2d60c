project('zlib', 'c', default_options: ['warning_level=0', 'werror=false'])
arguments = host_machine.system() == 'windows' ? [] : ['-DZ_HAVE_UNISTD_H', '-D_GNU_SOURCE']
if host_machine.system() == 'darwin'
  arguments += '-Dfdopen=fdopen' # Or zlib takes this for the old Mac OS, which had none.
  arguments += '-w' # New clangs warn of each of its old-style definitions.
endif
library = static_library('z', 'adler32.c', 'compress.c', 'crc32.c', 'deflate.c', 'gzclose.c',
  'gzlib.c', 'gzread.c', 'gzwrite.c', 'inffast.c',
  'inflate.c', 'inftrees.c', 'trees.c', 'uncompr.c', 'zutil.c',
  c_args: arguments,
  gnu_symbol_visibility: 'hidden', pic: true)
meson.override_dependency('zlib', declare_dependency(link_with: library, include_directories: '.'))
