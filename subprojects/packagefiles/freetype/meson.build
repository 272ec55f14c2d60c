# Scalable fonts, their light hinting and the anti-aliasing rasterizer: see the two headers.
project('freetype', 'c', default_options: ['warning_level=0', 'werror=false'])
sources = []
foreach name : ['autofit/autofit', 'base/ftbase', 'base/ftbitmap', 'base/ftdebug', 'base/ftinit',
    'base/ftmm', 'base/ftsynth', 'base/ftsystem', 'cff/cff', 'psaux/psaux', 'pshinter/pshinter',
    'psnames/psnames', 'sfnt/sfnt', 'smooth/smooth', 'truetype/truetype', 'type1/type1']
  sources += 'src' / name + '.c'
endforeach
library = static_library('freetype', sources, include_directories: 'include',
  c_args: ['-DFT2_BUILD_LIBRARY', '-DFT_CONFIG_MODULES_H=<chosen_modules.h>',
    '-DFT_CONFIG_OPTIONS_H=<chosen_options.h>'],
  gnu_symbol_visibility: 'hidden', pic: true)
meson.override_dependency('freetype2',
  declare_dependency(link_with: library, include_directories: 'include'))
