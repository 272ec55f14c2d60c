suites += {'graphic3d': {'sources': files('recorder.c', 'test_budget.c',
  'test_camera.c', 'test_culling.c', 'test_schedule.c',
  'test_structure.c', 'test_way.c')}}
