# Criterion does not start under TSan, so this is a plain program.
test('threads', executable('test-threads', 'threads.c',
    dependencies: [lamina_dep, dependency('threads'), math_dep]),
  timeout: 600)
