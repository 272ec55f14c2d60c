if system == 'windows'
  system_fonts_dep = declare_dependency(sources: files('fonts_windows.c'))
else
  fontconfig_dep = dependency('fontconfig', include_type: 'system', required: false)
  system_fonts_dep = declare_dependency(
    sources: files(fontconfig_dep.found() ? 'fonts.c' : 'fonts_listed.c'),
    dependencies: [fontconfig_dep, dependency('threads')])
endif

getopt_dep = is_clang_cl ? dependency('getopt', include_type: 'system') : []

# What lamina-render and lamina-view share.
programs_common_dep = declare_dependency(
  link_with: static_library('programs-common',
    'assembly.c', 'assembly_view.c', 'options.c', 'terminal.c', 'values.c', mechanism_sources,
    include_directories: private_include,
    dependencies: [math_dep, getopt_dep, system_fonts_dep,
      dependency('libutf8proc', include_type: 'system')]),
  include_directories: private_include,
  dependencies: [lamina_dep, lamina_exchange_dep, math_dep])
