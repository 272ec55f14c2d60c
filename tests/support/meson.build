test_support_dep = declare_dependency(
  link_with: static_library('test-support', 'support.c',
    include_directories: private_include, dependencies: criterion_dep),
  dependencies: [criterion_dep, lamina_internal_dep])
