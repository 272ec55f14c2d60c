project('expat', 'c', default_options: ['warning_level=0', 'werror=false'])
options = {'BYTEORDER': host_machine.endian() == 'little' ? 1234 : 4321, 'XML_CONTEXT_BYTES': 1024,
  'XML_DTD': 1, 'XML_GE': 1, 'XML_NS': 1}
# The salt of its hash tables. On Windows it finds a source by itself.
if host_machine.system() == 'darwin'
  options += {'HAVE_ARC4RANDOM_BUF': 1}
elif host_machine.system() != 'windows'
  options += {'XML_DEV_URANDOM': 1}
endif
configure_file(output: 'expat_config.h', configuration: options)
library = static_library('expat', 'expat/lib/xmlparse.c', 'expat/lib/xmlrole.c', 'expat/lib/xmltok.c',
  c_args: '-DXML_STATIC', override_options: 'c_std=gnu11', gnu_symbol_visibility: 'hidden', pic: true)
meson.override_dependency('expat', declare_dependency(link_with: library,
  include_directories: 'expat/lib', compile_args: '-DXML_STATIC'))
