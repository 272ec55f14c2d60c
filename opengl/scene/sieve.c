/* Drops the single triangles and lines of a unit that cannot show; see sieve.glsl. */
#include "opengl/glsl.h"
#include "opengl/scene/cull.h"

/* As in units.glsl and sieve.glsl. */
enum { QUEUE_HEADER_WORDS = 5, FIRST_OWN_BINDING = 6 };
enum { TRIANGLES, LINES, TRIANGLES_BY_DEPTH };

/* What every OpenGL 4.3 can dispatch at once, and can bind as storage. */
enum { MOST_GROUPS = 65535, MOST_KEPT_TRIANGLES = (1 << 24) / 12 };

static bool pools_fit_textures(const lami_gl_device *device) {
    const uint32_t limit = (uint32_t)device->max_buffer_texels;
    return device->pools[LAMI_GL_PLAIN_VERTICES].capacity <= limit &&
           device->pools[LAMI_GL_INDICES].capacity / 3 <= limit;
}

lam_status lami_gl_sieve_prepare(lami_gl_frame *frame, const lami_gl_list *list, uint32_t *limit) {
    lami_gl_culler *culler = list->culler;
    lami_gl_device *device = frame->device;
    const bool sieves =
        list->kinds == LAM_ITEM_LINES || (frame->samples == 1 && pools_fit_textures(device));
    *limit = sieves ? LAMI_MIN(culler->sieved_count, MOST_GROUPS) : 0;
    LAMI_TRY(lami_gl_buffer_reserve(device, &culler->queue,
                                    (QUEUE_HEADER_WORDS + 3 + (size_t)*limit) * sizeof(uint32_t),
                                    GL_DYNAMIC_COPY));
    if (*limit == 0)
        return LAM_OK;
    /* Room for a few triangles to a pixel. Units that find none left are drawn whole. */
    const uint64_t pixels = 4 * (uint64_t)frame->width * (uint64_t)frame->height;
    const uint64_t kept = LAMI_MIN(LAMI_MIN(pixels, culler->sieved_triangles), MOST_KEPT_TRIANGLES);
    LAMI_TRY(lami_gl_buffer_reserve(device, &culler->kept_indices, kept * 3 * sizeof(uint32_t),
                                    GL_DYNAMIC_COPY));
    return lami_gl_buffer_reserve(device, &culler->sieved_commands,
                                  culler->sieved_count * sizeof(lami_gl_command), GL_DYNAMIC_COPY);
}

void lami_gl_sieve_empty_queue(const lami_gl_frame *frame, const lami_gl_culler *culler) {
    static const uint32_t header[QUEUE_HEADER_WORDS] = {0, 1, 1};
    lami_gl_buffer_write(frame->device, culler->queue.name, 0, sizeof header, header);
    frame->gl->BindBuffer(GL_COPY_WRITE_BUFFER, culler->sieved_commands.name);
    frame->gl->ClearBufferData(GL_COPY_WRITE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT,
                               NULL);
}

/* Without buffers, lets go of the pools, which would otherwise outlive their growth. */
static void view_pools(lami_gl_device *device, GLuint vertices, GLuint indices) {
    const GladGLContext *gl = &device->gl;
    if (!device->sieve_textures[0])
        gl->GenTextures(LAMI_COUNT(device->sieve_textures), device->sieve_textures);
    lami_gl_edit_texture(device, GL_TEXTURE_BUFFER, device->sieve_textures[1]);
    gl->TexBuffer(GL_TEXTURE_BUFFER, GL_RGB32UI, indices);
    lami_gl_edit_texture(device, GL_TEXTURE_BUFFER, device->sieve_textures[0]);
    gl->TexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, vertices);
    lami_gl_bind_texture(device, LAMI_GL_UNIT_PRIMITIVES, GL_TEXTURE_BUFFER,
                         device->sieve_textures[0]);
    lami_gl_bind_texture(device, LAMI_GL_UNIT_ELEMENT_IDS, GL_TEXTURE_BUFFER,
                         device->sieve_textures[1]);
}

lam_status lami_gl_sieve(const lami_gl_frame *frame, const lami_gl_list *list, bool has_pyramid) {
    const lami_gl_culler *culler = list->culler;
    lami_gl_device *device = frame->device;
    const GladGLContext *gl = frame->gl;
    const lami_gl_pool *pools = device->pools;
    const bool lines = list->kinds == LAM_ITEM_LINES;
    const uint32_t for_triangles = has_pyramid ? TRIANGLES_BY_DEPTH : TRIANGLES;
    LAMI_TRY(lami_gl_use_compute_program(
        device, lami_glsl_sieve,
        lami_gl_key_number(LAMI_GL_VARIANT, lines ? LINES : for_triangles) |
            (list->viewpoint->perspective ? LAMI_GL_PERSPECTIVE : 0)));
    if (lines)
        lami_gl_bind_texture(device, LAMI_GL_UNIT_PRIMITIVES, GL_TEXTURE_BUFFER,
                             pools[LAMI_GL_SEGMENTS].texture);
    else
        view_pools(device, pools[LAMI_GL_PLAIN_VERTICES].buffer, pools[LAMI_GL_INDICES].buffer);
    gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, FIRST_OWN_BINDING, culler->sieved_commands.name);
    gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, FIRST_OWN_BINDING + 1, culler->kept_indices.name);
    gl->BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, culler->queue.name);
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    gl->DispatchComputeIndirect(0);
    gl->MemoryBarrier(GL_COMMAND_BARRIER_BIT | GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT |
                      GL_ELEMENT_ARRAY_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
    if (!lines)
        view_pools(device, 0, 0);
    return LAM_OK;
}
