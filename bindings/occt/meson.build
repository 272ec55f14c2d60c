# The adapter is installed as source, for applications to compile against their own Open CASCADE.
occt_adapter_sources = files('lamina_occt.cpp', 'lamina_occt_history.cpp', 'lamina_occt_object.cpp',
  'lamina_xcaf.cpp', 'lamina_xcaf_walk.cpp')
install_data(occt_adapter_sources, 'lamina_occt.hpp', 'lamina_occt_analytic.hpp',
  'lamina_occt_exact.hpp', 'lamina_occt_fingerprint.hpp', 'lamina_occt_history.hpp',
  'lamina_occt_object.hpp', 'lamina_occt_remesh.hpp', 'lamina_xcaf.hpp', 'lamina_xcaf_walk.hpp',
  install_dir: get_option('datadir') / 'lamina' / 'occt')

have_occt = false
occt_option = get_option('occt')
if occt_option.disabled() or not add_languages('cpp', required: occt_option, native: false)
  subdir_done()
endif
cpp = meson.get_compiler('cpp')

# Open CASCADE has no pkg-config file, and its CMake package needs toolkits that are not used here.
occt_args = []
foreach prefix : [get_option('prefix'), '/usr/local', '/usr']
  folder = prefix / 'include' / 'opencascade'
  if occt_args.length() == 0 and import('fs').is_dir(folder)
    occt_args = ['-isystem' + folder]
  endif
endforeach
if not cpp.has_header('STEPCAFControl_Reader.hxx', args: occt_args, required: occt_option)
  subdir_done()
endif

occt_toolkits = ['TKernel', 'TKMath', 'TKG2d', 'TKG3d', 'TKGeomBase', 'TKBRep', 'TKTopAlgo', 'TKMesh',
  'TKPrim', 'TKShHealing', 'TKCDF', 'TKLCAF', 'TKXCAF', 'TKXSBase']
if cpp.find_library('TKDESTEP', required: false).found() # Renamed in 7.8.
  occt_toolkits += ['TKDESTEP', 'TKDEIGES']
else
  occt_toolkits += ['TKSTEP', 'TKSTEPAttr', 'TKSTEPBase', 'TKXDESTEP', 'TKIGES', 'TKXDEIGES']
endif
occt_libraries = []
foreach toolkit : occt_toolkits
  occt_libraries += cpp.find_library(toolkit, required: occt_option)
  if not occt_libraries[-1].found()
    subdir_done()
  endif
endforeach

have_occt = true
occt_dep = declare_dependency(compile_args: occt_args,
  dependencies: [occt_libraries, dependency('threads')])
occt_adapter_dep = declare_dependency(
  link_with: static_library('lamina-occt-adapter', occt_adapter_sources,
    override_options: ['cpp_std=c++17'], include_directories: public_include, dependencies: occt_dep),
  include_directories: include_directories('.'),
  dependencies: occt_dep)
