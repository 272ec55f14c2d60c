archive_sources = files('archive.c')
fuzz_case_sources = archive_sources + files('fuzz/case.c')

# Built by fuzz/run.
if cc.get_id() == 'clang' and '-fsanitize=fuzzer-no-link' in get_option('c_args')
  foreach format : ['stl', 'obj', 'ply', 'gltf', '3mf']
    executable('fuzz-' + format, 'fuzz/target.c', fuzz_case_sources,
      c_args: '-DFUZZ_FORMAT="@0@"'.format(format),
      link_args: '-fsanitize=fuzzer',
      dependencies: lamina_exchange_internal_dep)
  endforeach
endif

cad_files = []
if have_occt
  cad_files = custom_target(output: 'ring.brep', # The last of the files that it writes.
    command: [executable('make-cad-files', 'make_cad_files.cpp', dependencies: occt_dep), '@OUTDIR@'],
    build_by_default: true)
endif

suites += {'exchange': {
  'sources': fuzz_case_sources + files('fixtures.c', 'test_3mf.c', 'test_gltf.c', 'test_obj.c',
    'test_occt.c', 'test_ply.c', 'test_public_files.c', 'test_reading.c', 'test_stl.c'),
  'dependencies': lamina_exchange_internal_dep,
  'depends': [exchange_programs, cad_files],
  'c_args': ['-D_GNU_SOURCE',
    '-DHAVE_OCCT=@0@'.format(have_occt.to_int()),
    '-DOCCT_HELPER="@0@"'.format(have_occt ? exchange_programs[0].full_path() : ''),
    '-DCAD_FILES="@0@"'.format(meson.current_build_dir()),
    '-DFUZZ_CASES="@0@"'.format(meson.current_source_dir() / 'fuzz' / 'cases')],
}}
