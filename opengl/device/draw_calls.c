#include "opengl/device/draw_calls.h"

enum { VERTEX_ATTRIBUTES = 4 };

typedef struct attribute {
    GLint size;
    GLenum type;
    size_t offset;
} attribute;

static const attribute vertex_attributes[VERTEX_ATTRIBUTES] = {
    {3, GL_FLOAT, offsetof(lami_gl_vertex, position)},
    {2, GL_SHORT, offsetof(lami_gl_vertex, normal)},
    {4, GL_UNSIGNED_BYTE, offsetof(lami_gl_vertex, color)},
    {2, GL_FLOAT, offsetof(lami_gl_vertex, uv)}};

static const attribute record_attributes[] = {
    {4, GL_FLOAT, offsetof(lami_gl_record, rows[0])},
    {4, GL_FLOAT, offsetof(lami_gl_record, rows[1])},
    {4, GL_FLOAT, offsetof(lami_gl_record, rows[2])},
    {4, GL_FLOAT, offsetof(lami_gl_record, low)},
    {4, GL_UNSIGNED_SHORT, offsetof(lami_gl_record, color)},
    {4, GL_UNSIGNED_SHORT, offsetof(lami_gl_record, tint)},
    {4, GL_FLOAT, offsetof(lami_gl_record, center)},
    {4, GL_UNSIGNED_INT, offsetof(lami_gl_record, first_style)}};

/* An offset into a buffer, in the form that GL takes. */
static const void *as_pointer(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

/* 32-bit integers stay integers, and the smaller ones become fractions. */
static void point_at(const GladGLContext *gl, GLuint location, attribute at, size_t stride) {
    const void *offset = as_pointer(at.offset);
    if (at.type == GL_UNSIGNED_INT)
        gl->VertexAttribIPointer(location, at.size, at.type, (GLsizei)stride, offset);
    else
        gl->VertexAttribPointer(location, at.size, at.type, GL_TRUE, (GLsizei)stride, offset);
}

void lami_gl_bind_items(const lami_gl_device *device, uint32_t records, uint32_t commands,
                        uint32_t indices) {
    const GladGLContext *gl = &device->gl;
    gl->BindVertexArray(device->item_array);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER,
                   indices ? indices : device->pools[LAMI_GL_INDICES].entries.buffer.name);
    if (!device->indirect)
        return;
    gl->BindBuffer(GL_ARRAY_BUFFER, records);
    for (GLuint i = 0; i < LAMI_COUNT(record_attributes); i++) {
        gl->EnableVertexAttribArray(VERTEX_ATTRIBUTES + i);
        gl->VertexAttribDivisor(VERTEX_ATTRIBUTES + i, 1);
        point_at(gl, VERTEX_ATTRIBUTES + i, record_attributes[i], sizeof(lami_gl_record));
    }
    gl->BindBuffer(GL_DRAW_INDIRECT_BUFFER, commands);
}

/* Those of vertices are an attribute, and those of quads a table. */
static void bind_tags(lami_gl_device *device, const lami_gl_store *tags) {
    const GladGLContext *gl = &device->gl;
    if (tags->table.name) {
        gl->DisableVertexAttribArray(VERTEX_ATTRIBUTES);
        lami_gl_bind_table(device, LAMI_GL_UNIT_ELEMENT_IDS, &tags->table);
        return;
    }
    gl->BindBuffer(GL_ARRAY_BUFFER, tags->buffer.name);
    gl->EnableVertexAttribArray(VERTEX_ATTRIBUTES);
    point_at(gl, VERTEX_ATTRIBUTES, (attribute){2, GL_UNSIGNED_INT}, sizeof(lami_gl_tag));
}

void lami_gl_bind_vertices(lami_gl_device *device, lami_gl_pool_kind pool) {
    const GladGLContext *gl = &device->gl;
    const bool has_vertices = pool == LAMI_GL_PLAIN_VERTICES || pool == LAMI_GL_RICH_VERTICES;
    const size_t stride = lami_gl_entry_size(pool);
    gl->BindBuffer(GL_ARRAY_BUFFER, device->pools[pool].entries.buffer.name);
    for (GLuint i = 0; i < VERTEX_ATTRIBUTES; i++) {
        if (has_vertices && vertex_attributes[i].offset < stride) {
            gl->EnableVertexAttribArray(i);
            point_at(gl, i, vertex_attributes[i], stride);
        } else {
            gl->DisableVertexAttribArray(i);
        }
    }
    if (!device->indirect)
        bind_tags(device, &device->pools[pool].tags);
}

/* The shader adds both numbers by itself. Before OpenGL 4.2 a draw cannot start at a later
 * instance. OpenGL ES 3.0 has no base vertex, and some Macs leave it out of gl_VertexID. */
void lami_gl_draw(const lami_gl_device *device, const lami_gl_command *command) {
    const bool is_joined = command->first_record == LAM_NONE;
    device->gl.Uniform3i(device->bound.program.draw_start,
                         is_joined ? 0 : (GLint)command->first_record, (GLint)command->base_vertex,
                         is_joined);
    device->gl.DrawElementsInstanced(GL_TRIANGLES, (GLsizei)command->index_count, GL_UNSIGNED_INT,
                                     as_pointer(command->first_index * sizeof(uint32_t)),
                                     (GLsizei)command->instance_count);
}

void lami_gl_draw_indirect(const lami_gl_device *device, lami_gl_range commands, bool flush) {
    device->gl.MultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT,
                                         as_pointer(commands.first * sizeof(lami_gl_command)),
                                         (GLsizei)commands.count, 0);
    if (flush)
        device->gl.Flush();
}

void lami_gl_draw_counted(const lami_gl_device *device, lami_gl_range commands,
                          const lami_gl_buffer *counts, size_t offset) {
    const GladGLContext *gl = &device->gl;
    gl->BindBuffer(GL_PARAMETER_BUFFER_ARB, counts->name);
    gl->MultiDrawElementsIndirectCountARB(GL_TRIANGLES, GL_UNSIGNED_INT,
                                          as_pointer(commands.first * sizeof(lami_gl_command)),
                                          (GLintptr)offset, (GLsizei)commands.count, 0);
    gl->BindBuffer(GL_PARAMETER_BUFFER_ARB, 0);
    if (!device->accelerated)
        gl->Flush();
}

void lami_gl_draw_points(const lami_gl_device *device, const lami_gl_buffer *buffer,
                         uint32_t count) {
    const GladGLContext *gl = &device->gl;
    gl->BindVertexArray(device->empty_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer->name);
    gl->VertexAttribIPointer(0, 4, GL_UNSIGNED_INT, 0, NULL);
    gl->EnableVertexAttribArray(0);
    gl->Enable(GL_PROGRAM_POINT_SIZE);
    gl->DrawArrays(GL_POINTS, 0, (GLsizei)count);
    gl->Disable(GL_PROGRAM_POINT_SIZE);
    gl->DisableVertexAttribArray(0);
}

void lami_gl_dispatch(const lami_gl_device *device, int across, int down) {
    lami_gl_barrier(device);
    device->gl.DispatchCompute((GLuint)across, (GLuint)down, 1);
    lami_gl_barrier(device);
}

void lami_gl_dispatch_indirect(const lami_gl_device *device, const lami_gl_buffer *buffer) {
    device->gl.BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, buffer->name);
    device->gl.DispatchComputeIndirect(0);
    lami_gl_barrier(device);
}

lam_status lami_gl_draw_triangles(lami_gl_device *device, const char *source, uint64_t key,
                                  lami_gl_state state, int count) {
    LAMI_TRY(lami_gl_use_program(device, source, key));
    lami_gl_set_state(device, state);
    device->gl.BindVertexArray(device->empty_array);
    device->gl.DrawArrays(GL_TRIANGLES, 0, 3 * count);
    return LAM_OK;
}
