# These use the public API alone, so other libraries compile them in too.
base_helper_sources = files('clip.c', 'desc.c', 'float_mode.c', 'map.c', 'markup.c', 'vector.c')

# What each library compiles in, and with which options, to guard its public functions.
guards = {}
guard_args = {}
export_args = {}
foreach header : ['lamina', 'exchange', 'conformance']
  written = custom_target(input: '../include/lamina' / header + '.h',
    output: ['@BASENAME@_guards.c', '@BASENAME@_names.h', '@BASENAME@.def'],
    depfile: '@BASENAME@_guards.d',
    command: [find_program('python3'), files('write_guards.py'), '@INPUT@', '@OUTPUT@', '@DEPFILE@'])
  guards += {header: [written[0], written[1]]}
  renaming = [is_clang_cl ? '/FI' : '-include', 'base' / header + '_names.h']
  guard_args += {header: system == 'web' ? [] : renaming} # It has only one floating-point mode.
  names = (is_clang_cl ? '/DEF:' : '') + written[2].full_path()
  export_args += {header: system == 'windows' ? [names] : []}
endforeach

core_sources += files('system' / system + '.c')
system_dependencies = []
if system != 'windows'
  core_sources += files('system/posix.c')
endif
# Threads in a web page would need special headers from its server.
if system in ['linux', 'macos']
  system_dependencies = [dependency('dl', required: false), dependency('threads')]
endif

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
  system_dependencies,
  dependency('libdeflate', include_type: 'system'),
]
