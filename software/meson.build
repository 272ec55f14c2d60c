core_sources += files('canvas.c', 'driver.c', 'scene.c', 'target.c')

# These are written once over lanes/lanes.h, and compiled once for each instruction set.
software_kernels = files(
  'effects/eye_dome.c',
  'effects/fxaa.c',
  'effects/occlusion.c',
  'effects/shadow_maps.c',
  'effects/volume.c',
  'pipeline/background.c',
  'pipeline/custom.c',
  'pipeline/frame.c',
  'pipeline/layer.c',
  'pipeline/packing.c',
  'pipeline/present.c',
  'pipeline/steps.c',
  'pipeline/tile.c',
  'pipeline/translucent.c',
  'raster/clipping.c',
  'raster/fragments.c',
  'raster/glyphs.c',
  'raster/ink.c',
  'raster/item.c',
  'raster/large.c',
  'raster/lines.c',
  'raster/occlusion.c',
  'raster/projection.c',
  'raster/spans.c',
  'raster/sprites.c',
  'raster/triangles.c',
  'raster/walk.c',
  'shading/paint.c',
  'shading/panorama.c',
  'shading/pbr.c',
  'shading/plain.c',
  'shading/runs.c',
  'shading/shadows.c',
  'shading/surface.c',
  'shading/texture.c',
  'shading/tone.c',
)

as_for_gcc = is_clang_cl ? '/clang:' : ''
kernel_args = {'portable': ['-DLANES=4']}
# These are vectors already, and gcc slows their gathers by making vectors of the indices.
avx2_args = ['-mavx2', '-mfma', '-mbmi', '-mpopcnt', as_for_gcc + '-fno-tree-vectorize']
avx512_args = avx2_args + ['-mavx512f', '-mavx512vl', '-mavx512dq', '-mavx512bw', '-mbmi2']
processor = host_machine.cpu_family()
has_avx = processor == 'x86_64' and cc.has_multi_arguments(avx512_args)
has_simd = get_option('simd').require(has_avx or processor in ['aarch64', 'wasm32'],
  error_message: 'the SIMD kernels need ARM64, WebAssembly, or a compiler that knows AVX-512'
).allowed()
if has_simd and has_avx
  kernel_args += {'avx2': avx2_args + ['-DLANES=8'], 'avx512': avx512_args + ['-DLANES=16']}
  core_sources += files('processor.c')
  core_dependencies += declare_dependency(compile_args: '-DLAMI_HAS_AVX_KERNELS')
elif has_simd and processor == 'aarch64'
  kernel_args += {'neon': ['-DLANES=4', '-DLANES_OF_NEON']}
  core_dependencies += declare_dependency(compile_args: '-DLAMI_HAS_NEON_KERNELS')
elif has_simd
  # A module with SIMD in it loads only where there is SIMD, so it needs no second set of kernels.
  kernel_args = {'portable': ['-DLANES=4', '-msimd128']}
endif

foreach name, args : kernel_args
  core_libraries += static_library('software-' + name, software_kernels, guards['lamina'][1],
    c_args: [args, '-DLAMI_KERNELS=' + name, guard_args['lamina'],
      cc.get_supported_arguments(as_for_gcc + '-fno-trapping-math')],
    include_directories: private_include,
    gnu_symbol_visibility: 'hidden',
    pic: true)
endforeach
