/* The time that the device spends on each stage. A frame reports that of the latest frame whose
 * timestamps have arrived, so nothing ever waits.
 *
 * Browsers have no timestamps, so on OpenGL ES each stage has a query for its elapsed time, if the
 * device has those. They do not nest: custom passes go untimed, as does all within the host's. */
#pragma once
#include "opengl/device/device.h"

enum { LAMI_GL_TIMED_FRAMES = 3, LAMI_GL_TIMESTAMPS = 32 };

/* The timestamps of one frame. Each starts a stage, or with a negative one ends it. */
typedef struct lami_gl_timeline {
    GLuint queries[LAMI_GL_TIMESTAMPS];
    int stages[LAMI_GL_TIMESTAMPS];
    int count;
    bool is_in_span;
} lami_gl_timeline;

typedef struct lami_gl_timer {
    lami_gl_timeline timelines[LAMI_GL_TIMED_FRAMES];
    int current;
    double stage_ms[LAM_STAGE_CUSTOM + 1];
} lami_gl_timer;

/* Starts a frame, and brings `stage_ms` up to date. */
void lami_gl_timer_start(const lami_gl_device *device, lami_gl_timer *timer);

/* Charges what follows to a lam_stage, or with a negative one to none. */
void lami_gl_time(const lami_gl_device *device, lami_gl_timer *timer, int stage);
void lami_gl_timer_release(const lami_gl_device *device, lami_gl_timer *timer);
