egl_dep = dependency('egl', include_type: 'system', required: false)
if have_opengl and egl_dep.found()
  suites += {'opengl': {
    'sources': files('host.c', 'test_commands.c', 'test_displays.c', 'test_embedding.c',
                     'test_devices.c', 'test_direct.c', 'test_shaders.c',
                     'test_shortcuts.c', '../drivers/fixture.c'),
    'dependencies': egl_dep}}
endif
