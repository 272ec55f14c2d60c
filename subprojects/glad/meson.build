# OpenGL's functions as a table per context, generated offline by glad 2 (Debian: python3-glad).
project('glad', 'c', meson_version: '>=1.0', default_options: ['warning_level=0', 'werror=false'])

generated = custom_target('glad',
  output: ['glad.c', 'glad.h', 'khrplatform.h'],
  command: [find_program('python3'), files('generate.py'), find_program('glad'), '@OUTDIR@',
            'gl:core=4.5,gles2=3.0',
            'GL_ARB_clip_control,GL_ARB_indirect_parameters,GL_ARB_post_depth_coverage,' +
            'GL_ARB_sample_shading,GL_EXT_clip_control,GL_EXT_color_buffer_float,GL_EXT_float_blend'])

glad_library = static_library('glad', generated, gnu_symbol_visibility: 'hidden', pic: true)
glad_dep = declare_dependency(sources: generated[1],
  include_directories: include_directories('.', is_system: true))
