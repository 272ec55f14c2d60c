# Checks of the project as a whole: its includes, modules, headers, manual, installation and ABI.
python = find_program('python3')
foreach name : ['includes', 'modules', 'headers', 'manual', 'install', 'consumers']
  test(name, python, args: ['-B', files('check_' + name + '.py')], suite: 'checks', timeout: 1200,
    env: {'LAMINA_BUILD': meson.project_build_root()})
endforeach
if find_program('abidiff', required: false).found()
  test('abi', find_program('../../scripts/abi'), suite: 'checks', timeout: 120)
endif
