# Both libraries and the glue, as one WebAssembly module with its loader. build.ts makes the package
# from those.
web_exchange = static_library('lamina-exchange', exchange_sources, '../../exchange/occt/locate.c',
  c_args: [exchange_args, locate_args, '-DLAMI_HELPER_FOLDER=""'],
  include_directories: private_include,
  dependencies: exchange_dependencies)
web_core = static_library('lamina', core_sources,
  include_directories: private_include,
  dependencies: core_dependencies)

executable('core',
  'core/document.c', 'core/navigation.c', 'core/parts.c', 'core/surface.c', 'core/tools.c',
  'core/viewer.c',
  c_args: '-Wno-extra-semi',
  include_directories: public_include,
  dependencies: dependency('libcjson', include_type: 'system'),
  link_with: [web_exchange, web_core, core_libraries],
  link_args: [
    # These two keep the link to seconds: wasm-opt would take longer than all the compiling, and
    # Emscripten comes with a C library only in its form with assertions.
    '-O1', '-sASSERTIONS=1', '-sSTACK_OVERFLOW_CHECK=0', '-Wl,--compress-relocations,--strip-debug',
    '-sMALLOC=none', '-ldlmalloc',
    '--no-entry', '-sMODULARIZE', '-sENVIRONMENT=worker', '-sDYNAMIC_EXECUTION=0',
    '-sINCOMING_MODULE_JS_API=wasmBinary', '-sEXPORTED_FUNCTIONS=_malloc,_free',
    '-sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,FS,GL', '-sFORCE_FILESYSTEM',
    '-sALLOW_MEMORY_GROWTH', '-sMAXIMUM_MEMORY=2GB', '-sSTACK_SIZE=2MB', '-Wl,--stack-first',
    '-sMIN_WEBGL_VERSION=2', '-sMAX_WEBGL_VERSION=2', '-sGL_ENABLE_GET_PROC_ADDRESS'])
