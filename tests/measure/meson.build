suites += {'measure': {
  'sources': files('parts.c', 'test_clearance.c', 'test_fixture.c', 'test_measurements.c',
    'test_measures.c') + driver_fixture_sources,
  'dependencies': [lamina_exchange_internal_dep],
  'depends': exchange_programs,
  'env': have_occt ? {'LAMINA_OCCT_HELPER': exchange_programs[0].full_path()} : {},
}}
