viewer_sources = files('viewer.c') + driver_fixture_sources

suites += {'context': {'sources': viewer_sources + files('test_coarsening.c', 'test_dynamic_arrays.c',
  'test_edges.c', 'test_live_instances.c', 'test_line_edits.c', 'test_loose_geometry.c', 'test_meshes.c',
  'test_assemblies.c', 'test_comparisons.c', 'test_objects.c', 'test_trees.c',
  'test_pictures.c', 'test_read_back.c',
  'test_refinement.c', 'test_sections.c', 'test_solids.c', 'test_views.c')}}
