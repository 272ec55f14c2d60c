effects_suite = {
  'sources': driver_fixture_sources + files(
    'props.c',
    'skies.c',
    'test_backgrounds.c',
    'test_fxaa.c',
    'test_invariants.c',
    'test_lights.c',
    'test_limits.c',
    'test_occlusion.c',
    'test_pairs.c',
    'test_pbr.c',
    'test_shadows.c',
    'test_together.c',
    'test_volumes.c',
  ),
  # Pictures are small and shaders many, so Mesa would spend most of its time optimizing them.
  'env': {'GALLIVM_PERF': 'nopt'},
}
if is_variable('volume_sample')
  effects_suite += {
    'sources': effects_suite['sources'] + files('test_samples.c'),
    'c_args': ['-DPASSES_SAMPLE="@0@"'.format(passes_sample.full_path()),
               '-DVOLUME_SAMPLE="@0@"'.format(volume_sample.full_path())],
    'depends': [passes_sample, volume_sample],
  }
endif
suites += {'effects': effects_suite}
