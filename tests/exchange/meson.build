archive_sources = files('archive.c')
fuzz_case_library = static_library('fuzz-case', archive_sources, 'fuzz/case.c',
  dependencies: lamina_exchange_internal_dep)

# Built by fuzz/run, with clang.
foreach format : ['stl', 'obj', 'ply', 'gltf', '3mf', 'step', 'iges']
  executable('fuzz-' + format, 'fuzz/target.c',
    c_args: '-DFUZZ_FORMAT="@0@"'.format(format),
    link_args: '-fsanitize=fuzzer',
    link_with: fuzz_case_library,
    dependencies: lamina_exchange_internal_dep,
    build_by_default: false)
endforeach

cad_files = []
if have_occt
  cad_files = custom_target(output: 'ring.brep', # The last of the files that it writes.
    command: [executable('make-cad-files', 'make_cad_files.cpp', dependencies: occt_dep), '@OUTDIR@'],
    build_by_default: true)
endif

suites += {'exchange': {
  'sources': files('fixtures.c', 'test_3mf.c', 'test_gltf.c', 'test_obj.c',
    'test_occt.c', 'test_ply.c', 'test_public_files.c', 'test_reading.c', 'test_step_pmi.c', 'test_stl.c',
    'saved_scene.c', 'test_saved_files.c', 'test_saving.c'),
  'dependencies': [lamina_exchange_internal_dep, declare_dependency(link_with: fuzz_case_library)],
  'depends': [exchange_programs, cad_files],
  'c_args': ['-D_GNU_SOURCE',
    '-DHAVE_OCCT=@0@'.format(have_occt.to_int()),
    '-DOCCT_HELPER="@0@"'.format(have_occt ? exchange_programs[0].full_path() : ''),
    '-DCAD_FILES="@0@"'.format(meson.current_build_dir()),
    '-DSAVED_FILES="@0@"'.format(meson.current_source_dir() / 'saved'),
    '-DFUZZ_CASES="@0@"'.format(meson.current_source_dir() / 'fuzz' / 'cases')],
}}
