# Debian's own Python has numpy and Pillow. It cannot load a library that was built with a sanitizer.
system_python = import('python').find_installation('/usr/bin/python3', modules: ['numpy', 'PIL'],
  required: false)
if not is_variable('python_package') or not system_python.found() or get_option('b_sanitize') != 'none'
  subdir_done()
endif

foreach name : ['generated', 'classes', 'threads', 'misuse', 'render']
  test('python-' + name, system_python, args: ['-B', files('test_' + name + '.py')], timeout: 900,
    suite: name == 'generated' ? ['python', 'checks'] : 'python',
    depends: [python_package, lamina_render],
    env: {'PYTHONPATH': meson.project_build_root() / 'bindings/python',
      'LAMINA_BUILD': meson.project_build_root()})
endforeach
