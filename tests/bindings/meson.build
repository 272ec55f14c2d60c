if add_languages('cpp', required: false, native: false)
  suites += {'cpp': {'sources': files('test_cpp.cpp')}}
endif

if not have_occt
  subdir_done()
endif
modelling = [cpp.find_library('TKBO'), cpp.find_library('TKFillet')]
foreach name : ['shape', 'object', 'document', 'measure']
  test('occt-' + name, executable('test-occt-' + name, 'occt_' + name + '.cpp',
      cpp_args: '-DWITH_STEP_READER',
      dependencies: [lamina_dep, lamina_exchange_dep, occt_adapter_dep, modelling]),
    depends: exchange_programs, env: {'LAMINA_OCCT_HELPER': exchange_programs[0].full_path()})
endforeach
