suites += {'annotation': {'sources': files('stage.c', 'test_dimensions.c', 'test_objects.c',
  'test_persistence.c', 'test_text.c')}}

if get_option('programs').allowed()
  test('annotation-sample', annotation_sample,
    args: [meson.current_build_dir() / 'annotation.png', 'software'])
endif
