helper_system_sources = files(
  system == 'windows' ? 'helper/system_windows.cpp' : 'helper/system_posix.cpp')

# The helper program. Without Open CASCADE the library still builds, and says what to install when
# it is given a STEP, IGES or BREP file.
if not have_occt
  subdir_done()
endif

# Open CASCADE spends an eighth of its time in the C library's allocator. Sanitizers bring their own.
allocator = []
if get_option('b_sanitize') == 'none'
  allocator = cpp.find_library('mimalloc', required: false)
endif

exchange_programs += executable('lamina-occt',
  'helper/channel.cpp', 'helper/healing.cpp', 'helper/import.cpp', 'helper/main.cpp',
  'helper/markup.cpp', 'helper/meshing.cpp', 'helper/pmi.cpp', 'helper/pmi_meaning.cpp',
  'helper/properties.cpp', 'helper/sewing.cpp', 'helper/spheres.cpp', 'helper/step.cpp',
  'helper/step_bodies.cpp', 'helper/step_checks.cpp', 'helper/step_geometry.cpp',
  'helper/step_text.cpp', 'helper/tessellated.cpp', 'helper/text.cpp', 'helper/tree.cpp',
  helper_system_sources,
  include_directories: private_include,
  dependencies: [allocator, occt_adapter_dep, program_dep],
  install: true, install_dir: helper_folder)
