# Few systems have a locale with a decimal comma installed, so one is compiled here.
localedef = find_program('localedef', required: false)
german_locale = []
if localedef.found() and import('fs').is_file('/usr/share/i18n/locales/de_DE')
  german_locale = custom_target(output: 'de_DE',
    command: [localedef, '-i', 'de_DE', '-f', 'ISO-8859-1', '@OUTPUT@'])
endif

suites += {'annotation': {
  'sources': viewer_sources + driver_fixture_sources + files('test_crowding.c',
    'test_dimensions.c', 'test_marks.c',
    'test_constraints.c', 'test_notes.c', 'test_placing.c',
    'test_objects.c', 'test_persistence.c', 'test_pmi.c', 'test_properties.c',
    'test_shaping.c', 'test_stamps.c', 'test_text.c'),
  'depends': german_locale,
  'env': {'LOCPATH': meson.current_build_dir()},
}}

if get_option('programs').allowed()
  test('annotation-sample', annotation_sample,
    args: [meson.current_build_dir() / 'annotation.png', 'software'])
endif
