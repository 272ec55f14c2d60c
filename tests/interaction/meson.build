suites += {'interaction': {
  'sources': files('desk.c', 'test_controller.c', 'test_manipulator.c') + driver_fixture_sources,
}}
