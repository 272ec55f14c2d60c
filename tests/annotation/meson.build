suites += {'annotation': {'sources': files('test_text.c')}}
