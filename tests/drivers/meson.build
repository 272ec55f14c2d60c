suites += {'drivers': {'sources': files('test_choose.c')}}
