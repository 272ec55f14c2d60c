project('lamina', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c17', 'cpp_std=c++20', 'buildtype=release', 'warning_level=3'])

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
    '-Wformat=2', '-Wundef', '-Wcast-qual', '-Wwrite-strings', '-Wfloat-conversion',
    '-Wno-missing-field-initializers', '-fno-math-errno', '-ffp-contract=off'),
  language: 'c')

# The name of the file for this system in base/system and exchange/system.
system = {'darwin': 'macos', 'emscripten': 'web', 'windows': 'windows'}.get(host_machine.system(),
  'linux')
is_clang_cl = cc.get_id() == 'clang-cl'
if is_clang_cl
  add_project_arguments('/clang:-fno-math-errno', '/clang:-ffp-contract=off',
    '-D_CRT_SECURE_NO_WARNINGS', '-D_CRT_NONSTDC_NO_WARNINGS', language: 'c')
elif system == 'windows' and cc.get_id() == 'gcc' and host_machine.cpu_family() == 'x86_64'
  # Here gcc aligns the stack to only 16 bytes, yet moves AVX vectors on it as if to 32 or 64.
  add_project_arguments('-Wa,-muse-unaligned-vector-move', language: 'c')
  add_project_arguments('-Wno-float-conversion', language: 'c') # mingw's isfinite() sets it off.
elif system == 'web' and get_option('optimization') == 's'
  add_project_arguments('-O2', language: 'c') # Only the dependencies are built for size.
endif

# LAM_DESC leaves fields out on purpose.
add_project_arguments('-Wno-missing-field-initializers', language: 'cpp')
add_project_arguments('-DLAMI_VERSION="@0@"'.format(meson.project_version()), language: 'c')
if get_option('invariants')
  add_project_arguments('-DLAMI_CHECK_INVARIANTS', '-UNDEBUG', language: 'c')
endif
math_dep = cc.find_library('m', required: false)

public_include = include_directories('include')
private_include = include_directories('.', 'include')

# Each package of the core adds to these.
core_sources = []
core_dependencies = []
core_libraries = []

foreach package : ['base', 'graphic3d', 'software', 'opengl', 'drivers', 'shape', 'prsmgr',
                   'selectmgr', 'ais']
  subdir(package)
endforeach

# A web page has no shared libraries and no programs, only one module.
if system == 'web'
  have_occt = false
  subdir('exchange')
  subdir('bindings/web')
  subdir_done()
endif

lamina = both_libraries('lamina', core_sources, guards['lamina'],
  c_args: guard_args['lamina'],
  include_directories: private_include,
  dependencies: core_dependencies,
  link_whole: core_libraries,
  gnu_symbol_visibility: 'hidden',
  link_args: export_args['lamina'],
  version: meson.project_version(),
  install: true)
lamina_dep = declare_dependency(link_with: lamina, include_directories: public_include)

# For tests, which may reach the hidden `lami_` functions.
lamina_internal_dep = declare_dependency(link_with: lamina.get_static_lib(),
  include_directories: private_include, dependencies: core_dependencies)

# Installed programs find the libraries under any prefix.
origin = system == 'macos' ? '@loader_path' : '$ORIGIN'
program_rpath = origin / '..' / get_option('libdir')

has_programs = get_option('programs').disable_auto_if(meson.is_subproject()).allowed()

# What each program needs of its system.
program_dep = []
if system == 'windows'
  subdir('packaging/windows')
endif

subdir('drivers/conformance')
subdir('bindings/occt')
subdir('bindings/qt')
subdir('exchange')
subdir('packaging')

# From here on only programs are built.
lamina_dep = declare_dependency(dependencies: [lamina_dep, program_dep])
if has_programs
  sdl2_dep = dependency('sdl2', version: '>=2.0.18', include_type: 'system',
    required: get_option('sdl2'), allow_fallback: system == 'windows')
  subdir('samples')
  subdir('apps')
endif
subdir('bindings/python')
subdir('bench')
subdir('tests')
