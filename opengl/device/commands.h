/* The commands that neither draw nor make anything: errors, rectangles, queries and barriers. */
#pragma once
#include <lamina/driver.h>

typedef struct lami_gl_device lami_gl_device;

/* Forgets the errors that GL has recorded so far. */
void lami_gl_clear_errors(const lami_gl_device *device);

/* The same before a call that may fail, unless the driver is debugging and must report them. */
void lami_gl_start_check(const lami_gl_device *device);

/* Fails if GL has recorded an error, naming `what` was being done. */
lam_status lami_gl_check(lami_gl_device *device, const char *what);

void lami_gl_finish(const lami_gl_device *device);

/* Says whether what was just bound for drawing is supersampled. Rectangles stay in whole pixels. */
void lami_gl_note_framebuffer(lami_gl_device *device, bool is_supersampled);
void lami_gl_viewport(const lami_gl_device *device, lam_rect rect);

/* Keeps drawing and clearing within a rectangle, counted from the bottom. NULL lifts the limit. */
void lami_gl_scissor(lami_gl_device *device, const lam_rect *rect);

/* A query counts the samples that are drawn between its start and its end. Zero is none yet.
 * OpenGL ES counts none, and WebGL cannot wait: there a count is the greatest, and nothing is
 * skipped. */
void lami_gl_query_start(const lami_gl_device *device, uint32_t *query);
void lami_gl_query_end(const lami_gl_device *device);

/* Gives the count, for which the processor waits. */
uint32_t lami_gl_query_wait(const lami_gl_device *device, uint32_t query);
void lami_gl_query_release(const lami_gl_device *device, uint32_t *query);

/* Between these two the device skips all drawing and clearing if the query counted no sample. The
 * processor does not wait to learn which. */
void lami_gl_condition_start(const lami_gl_device *device, uint32_t query);
void lami_gl_condition_end(const lami_gl_device *device);

/* Makes what shaders have written so far visible to all later commands. Needs OpenGL 4.3. */
void lami_gl_barrier(const lami_gl_device *device);

/* Comes before a draw that reads the pixels which it replaces. Needs `knows_samples`. */
void lami_gl_texture_barrier(const lami_gl_device *device);
