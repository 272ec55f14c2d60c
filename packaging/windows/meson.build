program_dep = declare_dependency(
  sources: import('windows').compile_resources('program.rc', depend_files: 'program.manifest'))
