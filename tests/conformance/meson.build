suites += {'conformance': {
  'sources': files('test_conformance.c', 'test_svg.c')
    + files('../../drivers/svg/document.c', '../../drivers/svg/svg.c')
    + conformance_sources + driver_fixture_sources,
  'c_args': ['-D_POSIX_C_SOURCE=200809L'],
}}
