suites += {'interaction': {
  'sources': files('desk.c', 'test_controller.c', 'test_manipulator.c', 'test_pitfalls.c',
    'test_tools.c') + driver_fixture_sources,
}}
