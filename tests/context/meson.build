suites += {'context': {'sources': files('test_objects.c', 'test_pictures.c') + driver_fixture_sources}}
