/* The commands that passes give the device, beyond setting state and drawing over the viewport. */
#pragma once
#include <lamina/driver.h>

#include "opengl/device/device.h"

/* Keeps drawing and clearing within a rectangle, counted from the bottom. NULL lifts the limit. */
void lami_gl_scissor(const lami_gl_device *device, const lam_rect *rect);

/* A query counts the samples that are drawn between its start and its end. Zero is none yet. */
void lami_gl_query_start(const lami_gl_device *device, uint32_t *query);
void lami_gl_query_end(const lami_gl_device *device);

/* Gives the count, for which the processor waits. */
uint32_t lami_gl_query_wait(const lami_gl_device *device, uint32_t query);
void lami_gl_query_release(const lami_gl_device *device, uint32_t *query);

/* Between these two the device skips all drawing and clearing if the query counted no sample. The
 * processor does not wait to learn which. */
void lami_gl_condition_start(const lami_gl_device *device, uint32_t query);
void lami_gl_condition_end(const lami_gl_device *device);

/* The rest needs `device->indirect`. */

void lami_gl_bind_storage(const lami_gl_device *device, uint32_t binding,
                          const lami_gl_buffer *buffer);
void lami_gl_buffer_zero(const lami_gl_device *device, const lami_gl_buffer *buffer, size_t size);

/* Makes what shaders have written so far visible to all later commands. */
void lami_gl_barrier(const lami_gl_device *device);

/* Whether a fragment shader can learn which samples passed the depth test, and can read the pixel
 * that it is about to replace. */
bool lami_gl_shaders_know_samples(const lami_gl_device *device);

/* Comes before a draw that reads the pixels which it replaces. */
void lami_gl_texture_barrier(const lami_gl_device *device);
