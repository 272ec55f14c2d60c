#include "opengl/device/device.h"

enum { STORAGE_BINDINGS = 8, CLIP_DISTANCES = 8 };

/* What the compatibility profile applies even after a shader. */
enum { OLD_ALPHA_TEST = 0x0BC0, OLD_POLYGON_STIPPLE = 0x0B42 };

/* What only WebGL has. */
enum { UNPACK_FLIP_Y = 0x9240, UNPACK_PREMULTIPLY_ALPHA = 0x9241 };

static void set_enabled(const GladGLContext *gl, GLenum capability, bool on) {
    if (on)
        gl->Enable(capability);
    else
        gl->Disable(capability);
}

static void set_blend(const GladGLContext *gl, lami_gl_blend blend) {
    static const GLenum factors[][4] = {
        [LAMI_GL_REPLACE] = {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO},
        [LAMI_GL_OVER] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [LAMI_GL_UNDER] = {GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_ONE_MINUS_DST_ALPHA, GL_ONE},
        [LAMI_GL_ACCUMULATE] = {GL_ONE, GL_ONE, GL_ONE, GL_ONE},
        [LAMI_GL_MAXIMUM] = {GL_ONE, GL_ONE, GL_ONE, GL_ONE},
        [LAMI_GL_MULTIPLY] = {GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE},
    };
    const GLenum *factor = factors[blend];
    set_enabled(gl, GL_BLEND, blend != LAMI_GL_REPLACE);
    gl->BlendEquation(blend == LAMI_GL_MAXIMUM ? GL_MAX : GL_FUNC_ADD);
    gl->BlendFuncSeparate(factor[0], factor[1], factor[2], factor[3]);
}

static void mask_channels(const lami_gl_device *device, unsigned masked) {
    if (device->es)
        device->gl.ColorMask(!(masked & 1), !(masked & 2), !(masked & 4), !(masked & 8));
    else
        device->gl.ColorMaski(0, !(masked & 1), !(masked & 2), !(masked & 4), !(masked & 8));
}

static void apply(const lami_gl_device *device, lami_gl_state to, lami_gl_state from, bool all) {
    static const GLenum comparisons[] = {GL_LESS, GL_GEQUAL, GL_GREATER, GL_ALWAYS};
    const GladGLContext *gl = &device->gl;
    if (to.raw_colors != from.raw_colors && !device->es)
        set_enabled(gl, GL_FRAMEBUFFER_SRGB, !to.raw_colors);
    if (all || to.depth_test != from.depth_test) {
        set_enabled(gl, GL_DEPTH_TEST, to.depth_test != 0);
        gl->DepthFunc(comparisons[to.depth_test]);
    }
    if (all || to.depth_write != from.depth_write)
        gl->DepthMask(to.depth_write);
    if (all || to.cull_back_faces != from.cull_back_faces)
        set_enabled(gl, GL_CULL_FACE, to.cull_back_faces);
    if (all || to.clockwise != from.clockwise)
        gl->FrontFace(to.clockwise ? GL_CW : GL_CCW);
    if (all || to.masked_channels != from.masked_channels)
        mask_channels(device, to.masked_channels);
    if (to.per_sample != from.per_sample && !device->supersamples) {
        set_enabled(gl, GL_SAMPLE_SHADING, to.per_sample);
        (gl->VERSION_4_0 ? gl->MinSampleShading : gl->MinSampleShadingARB)(to.per_sample);
    }
    if (all || to.blend != from.blend)
        set_blend(gl, to.blend);
    if (all || to.offset_factor != from.offset_factor || to.offset_units != from.offset_units) {
        set_enabled(gl, GL_POLYGON_OFFSET_FILL, to.offset_factor != 0 || to.offset_units != 0);
        gl->PolygonOffset(-to.offset_factor, -to.offset_units);
    }
}

void lami_gl_set_state(lami_gl_device *device, lami_gl_state state) {
    apply(device, state, device->bound.state, false);
    device->bound.state = state;
}

static void reset_pixel_storage(const lami_gl_device *device) {
    static const GLenum zeroed[] = {
        GL_PACK_ROW_LENGTH,  GL_PACK_SKIP_ROWS,     GL_PACK_SKIP_PIXELS,    GL_UNPACK_ROW_LENGTH,
        GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES};
    const GladGLContext *gl = &device->gl;
    for (size_t i = 0; i < LAMI_COUNT(zeroed); i++)
        gl->PixelStorei(zeroed[i], 0);
    if (device->es && strstr(device->version, "WebGL")) {
        gl->PixelStorei(UNPACK_FLIP_Y, 0);
        gl->PixelStorei(UNPACK_PREMULTIPLY_ALPHA, 0);
    }
    gl->PixelStorei(GL_PACK_ALIGNMENT, 4);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 4);
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

static void reset_rasterizer(const GladGLContext *gl) {
    static const GLenum disabled[] = {GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_RASTERIZER_DISCARD,
                                      GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE};
    for (size_t i = 0; i < LAMI_COUNT(disabled); i++)
        gl->Disable(disabled[i]);
    gl->CullFace(GL_BACK);
    gl->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    if (gl->DepthRange)
        gl->DepthRange(0, 1);
    else
        gl->DepthRangef(0, 1);
}

/* What OpenGL ES 3.0 lacks. */
static void reset_desktop_state(const lami_gl_device *device) {
    static const GLenum disabled[] = {GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART,
                                      GL_SAMPLE_MASK,    GL_SAMPLE_ALPHA_TO_ONE,
                                      GL_DEPTH_CLAMP,    GL_POLYGON_SMOOTH};
    const GladGLContext *gl = &device->gl;
    for (size_t i = 0; i < LAMI_COUNT(disabled); i++)
        gl->Disable(disabled[i]);
    for (GLenum i = 0; i < CLIP_DISTANCES; i++)
        gl->Disable(GL_CLIP_DISTANCE0 + i);
    if (device->has_old_state) {
        gl->Disable(OLD_ALPHA_TEST);
        gl->Disable(OLD_POLYGON_STIPPLE);
    }
    if (gl->VERSION_4_0 || gl->ARB_sample_shading)
        gl->Disable(GL_SAMPLE_SHADING);
    gl->Enable(GL_MULTISAMPLE);
    gl->PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    gl->ProvokingVertex(GL_LAST_VERTEX_CONVENTION);
    gl->PixelStorei(GL_PACK_SWAP_BYTES, 0);
    gl->PixelStorei(GL_UNPACK_SWAP_BYTES, 0);
}

/* Switches between what the driver draws with and OpenGL's initial values. */
static void set_conventions(lami_gl_device *device, bool ours) {
    const GladGLContext *gl = &device->gl;
    reset_rasterizer(gl);
    reset_pixel_storage(device);
    set_enabled(gl, GL_DITHER, !ours);
    if (!device->es) {
        reset_desktop_state(device);
        set_enabled(gl, GL_FRAMEBUFFER_SRGB, ours);
    }
    if (gl->ClipControl) {
        const bool zero_to_one = ours && device->zero_to_one_depth;
        gl->ClipControl(GL_LOWER_LEFT, zero_to_one ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    }
    for (GLuint i = 0; i < LAMI_GL_BLOCK_COUNT; i++)
        gl->BindBufferBase(GL_UNIFORM_BUFFER, i, ours ? device->blocks[i].buffer : 0);
    for (GLuint unit = 0; unit < LAMI_GL_UNIT_COUNT; unit++)
        gl->BindSampler(unit, 0);
    gl->UseProgram(0);
    gl->BindVertexArray(0);
    gl->ActiveTexture(GL_TEXTURE0);
    memset(&device->bound, 0, sizeof device->bound);
    device->bound.state.depth_write = true;
    apply(device, device->bound.state, device->bound.state, true);
}

void lami_gl_take_state(lami_gl_device *device) {
    set_conventions(device, true);
}

void lami_gl_return_state(lami_gl_device *device) {
    const GladGLContext *gl = &device->gl;
    for (int unit = 0; unit < LAMI_GL_UNIT_COUNT; unit++)
        lami_gl_bind_texture(device, unit, device->bound.targets[unit], 0);
    gl->BindBuffer(GL_ARRAY_BUFFER, 0);
    gl->BindBuffer(GL_COPY_READ_BUFFER, 0);
    gl->BindBuffer(GL_COPY_WRITE_BUFFER, 0);
    if (device->indirect) {
        gl->BindBuffer(GL_DRAW_INDIRECT_BUFFER, 0);
        gl->BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, 0);
        for (GLuint i = 0; i < STORAGE_BINDINGS; i++)
            gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, i, 0);
    }
    set_conventions(device, false);
}

void lami_gl_bind_texture(lami_gl_device *device, lami_gl_unit unit, GLenum target, GLuint name) {
    const GladGLContext *gl = &device->gl;
    if (device->bound.textures[unit] == name)
        return;
    gl->ActiveTexture(GL_TEXTURE0 + unit);
    if (device->bound.textures[unit] && device->bound.targets[unit] != target)
        gl->BindTexture(device->bound.targets[unit], 0);
    gl->BindTexture(target, name);
    device->bound.textures[unit] = name;
    device->bound.targets[unit] = target;
}

static GLuint create_sampler(const GladGLContext *gl, lam_wrap u, lam_wrap v, bool nearest) {
    static const GLint wraps[] = {[LAM_WRAP_REPEAT] = GL_REPEAT,
                                  [LAM_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [LAM_WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    GLuint sampler = 0;
    gl->GenSamplers(1, &sampler);
    gl->SamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wraps[u]);
    gl->SamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wraps[v]);
    gl->SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    gl->SamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
    return sampler;
}

void lami_gl_bind_map(lami_gl_device *device, lami_gl_unit unit, GLuint name, lam_wrap u,
                      lam_wrap v, bool nearest) {
    GLuint *sampler = &device->samplers[u][v][nearest];
    if (!*sampler)
        *sampler = create_sampler(&device->gl, u, v, nearest);
    lami_gl_bind_texture(device, unit, GL_TEXTURE_2D, name);
    device->gl.BindSampler(unit, *sampler);
}

void lami_gl_edit_texture(lami_gl_device *device, GLenum target, GLuint name) {
    /* Whoever draws with this unit binds it just before. */
    lami_gl_bind_texture(device, LAMI_GL_UNIT_PRIMITIVES, target, name);
    device->gl.ActiveTexture(GL_TEXTURE0 + LAMI_GL_UNIT_PRIMITIVES);
}

void lami_gl_view_buffer(lami_gl_device *device, GLuint *texture, GLenum format, GLuint buffer) {
    if (!*texture)
        device->gl.GenTextures(1, texture);
    lami_gl_edit_texture(device, GL_TEXTURE_BUFFER, *texture);
    device->gl.TexBuffer(GL_TEXTURE_BUFFER, format, buffer);
}

void lami_gl_delete_texture(lami_gl_device *device, GLuint *name) {
    if (*name && device->current) {
        device->gl.DeleteTextures(1, name);
        for (int unit = 0; unit < LAMI_GL_UNIT_COUNT; unit++) {
            if (device->bound.textures[unit] == *name)
                device->bound.textures[unit] = 0;
        }
    }
    *name = 0;
}

void lami_gl_send_block(lami_gl_device *device, lami_gl_block block, const void *bytes,
                        size_t size) {
    const GladGLContext *gl = &device->gl;
    if (memcmp(device->blocks[block].content, bytes, size) == 0)
        return;
    memcpy(device->blocks[block].content, bytes, size);
    /* New storage, so that draws which still read the old one are not waited for. */
    gl->BindBuffer(GL_COPY_WRITE_BUFFER, device->blocks[block].buffer);
    gl->BufferData(GL_COPY_WRITE_BUFFER, LAMI_GL_BLOCK_SIZE, device->blocks[block].content,
                   GL_DYNAMIC_DRAW);
    gl->BindBufferBase(GL_UNIFORM_BUFFER, block, device->blocks[block].buffer);
}
