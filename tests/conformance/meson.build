suites += {'conformance': {
  'sources': files('test_conformance.c', 'test_svg.c')
    + conformance_sources + driver_fixture_sources,
  'c_args': ['-D_POSIX_C_SOURCE=200809L'],
}}
