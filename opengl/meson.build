glad = subproject('glad', required: get_option('opengl'))
have_opengl = glad.found()
if not have_opengl
  core_sources += files('absent.c')
  subdir_done()
endif

core_sources += files(
  'canvas.c', 'driver.c', 'economy.c', 'environment.c', 'frame.c', 'grid.c',
  'uniforms.c', 'view.c', 'device/buffer.c',
  'device/commands.c', 'device/device.c', 'device/draw_calls.c',
  'device/image.c',
  'device/pool.c', 'device/program.c', 'device/state.c', 'device/table.c',
  'device/target.c', 'device/timer.c',
  'effects/eye_dome.c',
  'effects/fxaa.c', 'effects/occlusion.c', 'effects/shadows.c', 'effects/volume.c',
  'passes/background.c', 'passes/cover.c', 'passes/fragment_lists.c', 'passes/layer.c',
  'passes/lines_apart.c', 'passes/peel.c', 'passes/present.c', 'passes/read.c',
  'passes/translucent.c', 'passes/translucent_items.c', 'scene/arrange.c', 'scene/compact.c',
  'scene/cull.c', 'scene/draw.c', 'scene/edits.c', 'scene/filter.c', 'scene/geometry.c',
  'scene/glyphs.c', 'scene/joins.c', 'scene/list.c', 'scene/provoking.c',
  'scene/records.c', 'scene/runs.c',
  'scene/scene.c', 'scene/units.c')

if system == 'windows'
  core_sources += files('device/wgl.c')
elif system == 'macos'
  core_sources += files('device/cgl.c')
else
  core_sources += files('device/egl.c', 'device/egl_displays.c')
endif

# Whole programs, and the files that they include.
glsl_programs = files(
  'shaders/background.glsl', 'shaders/compact.glsl', 'shaders/composite.glsl', 'shaders/cull.glsl',
  'shaders/eye_dome.glsl', 'shaders/gather.glsl',
  'shaders/extract.glsl', 'shaders/filter.glsl', 'shaders/fxaa.glsl', 'shaders/guess.glsl',
  'shaders/glyphs.glsl', 'shaders/grid.glsl',
  'shaders/lines.glsl', 'shaders/merge.glsl', 'shaders/occluders.glsl', 'shaders/occlusion.glsl',
  'shaders/present.glsl', 'shaders/reduce.glsl', 'shaders/resolve.glsl', 'shaders/sprites.glsl',
  'shaders/triangles.glsl', 'shaders/volume.glsl')
glsl_includes = files(
  'shaders/band.glsl',
  'shaders/clip.glsl', 'shaders/command.glsl', 'shaders/common.glsl', 'shaders/cover.glsl',
  'shaders/elements.glsl', 'shaders/environment.glsl', 'shaders/footprint.glsl',
  'shaders/fragments.glsl', 'shaders/lighting.glsl', 'shaders/output.glsl', 'shaders/pbr.glsl',
  'shaders/pyramid.glsl', 'shaders/record.glsl', 'shaders/remainder.glsl', 'shaders/screen.glsl',
  'shaders/shadows.glsl', 'shaders/stroke.glsl', 'shaders/table.glsl',
  'shaders/tone.glsl', 'shaders/units.glsl')

glsl = custom_target('glsl', input: glsl_programs, depend_files: glsl_includes,
  output: ['glsl.c', 'glsl.h'],
  command: [find_program('python3'), files('shaders/embed.py'), '@OUTPUT@', '@INPUT@'])

core_sources += glsl
core_dependencies += glad.get_variable('glad_dep')
core_libraries += glad.get_variable('glad_library')
