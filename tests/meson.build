tests = get_option('tests').disable_auto_if(meson.is_subproject())
if tests.disabled()
  subdir_done()
endif

# The suites make POSIX calls, of which Microsoft's C library has too few. The programs are tried instead.
if is_clang_cl
  subdir('platforms')
  subdir_done()
endif

if not meson.is_cross_build()
  subdir('checks')
endif
subdir('threads')

if meson.is_cross_build() or system == 'windows'
  subdir('runner')
else
  criterion_dep = dependency('criterion', include_type: 'system', required: tests)
endif
if not criterion_dep.found()
  subdir_done()
endif

subdir('support')

# Each folder declares its Criterion program, which is built as tests/test-NAME:
#   suites += {'NAME': {'sources': files('test_this.c')}}
# It may also give 'dependencies', 'c_args', 'depends' (programs that it runs) and 'env'.
suites = {}
foreach folder : ['base', 'graphic3d', 'software', 'opengl', 'drivers', 'shapes', 'context',
                  'selection', 'annotation', 'results',
                  'sketch', 'measure',
                  'interaction', 'exchange', 'effects', 'programs',
                  'conformance', 'bindings', 'python', 'samples', 'system', 'growth', 'platforms']
  subdir(folder)
endforeach

foreach name, suite : suites
  program = executable('test-' + name, suite['sources'],
    c_args: suite.get('c_args', []),
    dependencies: [test_support_dep, suite.get('dependencies', [])])
  test(name, program, args: ['--tap=-'], protocol: 'tap', timeout: 600,
    depends: suite.get('depends', []), env: suite.get('env', {}))
endforeach
