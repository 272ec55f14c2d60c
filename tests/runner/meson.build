# What takes Criterion's place in a build for another system or processor.
runner_sources = files('runner.c', 'posix.c')
runner_include = [include_directories('.', is_system: true)]
runner_dependencies = [math_dep, dependency('threads')]
if system == 'windows'
  runner_sources = files('runner.c', 'windows.c', 'windows/posix_calls.c')
  runner_include += include_directories('windows', is_system: true)
endif

criterion_dep = declare_dependency(
  link_with: static_library('runner', runner_sources,
    include_directories: [runner_include, public_include]),
  include_directories: runner_include,
  dependencies: [runner_dependencies, program_dep])
