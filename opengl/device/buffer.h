/* Buffers in the device's memory. */
#pragma once
#include "opengl/device/program.h"

typedef struct lami_gl_buffer {
    uint32_t name;
    uint32_t texture; /* A view of it, once it was bound as one. */
    size_t capacity;
} lami_gl_buffer;

typedef enum lami_gl_usage {
    LAMI_GL_WRITTEN_ONCE,
    LAMI_GL_WRITTEN_OFTEN,
    LAMI_GL_WRITTEN_BY_DEVICE
} lami_gl_usage;

/* Makes a buffer hold at least `size` bytes. Its content is lost. */
lam_status lami_gl_buffer_reserve(lami_gl_device *device, lami_gl_buffer *buffer, size_t size,
                                  lami_gl_usage usage);

/* Makes a buffer for indices, with no room yet. WebGL ties a buffer to its first use. */
void lami_gl_buffer_start_indices(const lami_gl_device *device, lami_gl_buffer *buffer);

/* Reserves and writes. Draws that still read the old content are not waited for. */
lam_status lami_gl_buffer_fill(lami_gl_device *device, lami_gl_buffer *buffer, size_t size,
                               const void *bytes);
void lami_gl_buffer_write(const lami_gl_device *device, uint32_t buffer, size_t offset, size_t size,
                          const void *bytes);
void lami_gl_buffer_copy(const lami_gl_device *device, uint32_t to, size_t to_offset, uint32_t from,
                         size_t from_offset, size_t size);

/* Gives it to shaders three ways: as a texture and as the output image, with four words to a texel,
 * and as much of it as fits as storage block 0. Needs `device->indirect`. */
void lami_gl_bind_words(lami_gl_device *device, lami_gl_unit unit, lami_gl_buffer *buffer);
void lami_gl_buffer_release(lami_gl_device *device, lami_gl_buffer *buffer);

/* These two need `device->indirect`. */
void lami_gl_buffer_zero(const lami_gl_device *device, const lami_gl_buffer *buffer, size_t size);
void lami_gl_bind_storage(const lami_gl_device *device, uint32_t binding,
                          const lami_gl_buffer *buffer);
