if add_languages('cpp', required: false, native: false)
  suites += {'cpp': {'sources': files('test_cpp.cpp')}}
endif
