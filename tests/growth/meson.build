suites += {'growth': {'sources': files(
  'test_growth.c',
  '../../bench/growth/kinds.c',
  '../../bench/growth/operations.c',
  '../../bench/growth/stage.c',
)}}
