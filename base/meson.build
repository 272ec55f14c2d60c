# These use the public API alone, so other libraries compile them in too.
base_helper_sources = files('clip.c', 'desc.c', 'float_mode.c', 'map.c', 'markup.c', 'vector.c')

# What each library compiles in, and with which options, to guard its public functions.
guards = {}
guard_args = {}
foreach header : ['lamina', 'exchange', 'conformance']
  guards += {header: custom_target(input: '../include/lamina' / header + '.h',
    output: ['@BASENAME@_guards.c', '@BASENAME@_names.h'], depfile: '@BASENAME@_guards.d',
    command: [find_program('python3'), files('write_guards.py'), '@INPUT@', '@OUTPUT@', '@DEPFILE@'])}
  guard_args += {header: ['-include', 'base' / header + '_names.h']}
endforeach

core_sources += base_helper_sources
core_sources += files(
  'background.c',
  'box_index.c',
  'bvh.c',
  'bvh_build.c',
  'bvh_edit.c',
  'error.c',
  'flips.c',
  'geometry.c',
  'image.c',
  'image_load.c',
  'image_save.c',
  'loops.c',
  'memory.c',
  'parallel.c',
  'platform.c',
  'polygon.c',
  'ring.c',
  'sort.c',
)

# stb is compiled in, so that it uses Lamina's allocator: only its headers are needed.
if not cc.has_header('stb/stb_image.h')
  core_dependencies += dependency('stb', include_type: 'system').partial_dependency(
    compile_args: true, includes: true)
endif
core_dependencies += [
  math_dep,
  dependency('cglm', include_type: 'system').partial_dependency(compile_args: true, includes: true),
  dependency('dl', required: false),
  dependency('threads'),
  dependency('libdeflate', include_type: 'system'),
]
