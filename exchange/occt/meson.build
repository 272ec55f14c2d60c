# The helper program. Without Open CASCADE the library still builds, and says what to install when
# it is given a STEP, IGES or BREP file.
if not have_occt
  subdir_done()
endif

exchange_programs += executable('lamina-occt',
  'helper/import.cpp', 'helper/main.cpp', 'helper/send.cpp', 'helper/spheres.cpp',
  'helper/step.cpp', 'helper/text.cpp', '../core/letter_case.c',
  include_directories: private_include,
  dependencies: occt_adapter_dep,
  install: true, install_dir: helper_folder)
