if have_occt
  occt_sample = executable('occt-sample', 'occt_sample.cpp',
    dependencies: [lamina_dep, occt_adapter_dep, cpp.find_library('TKFillet')])
  test('occt-sample', occt_sample, args: meson.current_build_dir() / 'occt.png')
endif
