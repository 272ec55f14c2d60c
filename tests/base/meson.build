suites += {'base': {'sources': files('test_map.c')}}
