#include "opengl/device/timer.h"

static void collect(const GladGLContext *gl, lami_gl_timeline *timeline, lami_gl_timer *timer) {
    GLint arrived = 0;
    if (timeline->count > 0)
        gl->GetQueryObjectiv(timeline->queries[timeline->count - 1], GL_QUERY_RESULT_AVAILABLE,
                             &arrived);
    if (!arrived)
        return;
    memset(timer->stage_ms, 0, sizeof timer->stage_ms);
    GLuint64 start = 0;
    for (int i = 0; i < timeline->count; i++) {
        GLuint64 now = 0;
        gl->GetQueryObjectui64v(timeline->queries[i], GL_QUERY_RESULT, &now);
        if (i > 0 && timeline->stages[i - 1] >= 0 && now > start)
            timer->stage_ms[timeline->stages[i - 1]] += (double)(now - start) * 1e-6;
        start = now;
    }
    timeline->count = 0;
}

void lami_gl_timer_start(const lami_gl_device *device, lami_gl_timer *timer) {
    timer->current = (timer->current + 1) % LAMI_GL_TIMED_FRAMES;
    for (int i = 0; i < LAMI_GL_TIMED_FRAMES; i++)
        collect(&device->gl, &timer->timelines[(timer->current + i) % LAMI_GL_TIMED_FRAMES], timer);
    timer->timelines[timer->current].count = 0;
}

void lami_gl_time(const lami_gl_device *device, lami_gl_timer *timer, int stage) {
    lami_gl_timeline *timeline = &timer->timelines[timer->current];
    const int count = timeline->count;
    if (device->es || count == LAMI_GL_TIMESTAMPS ||
        (count > 0 && timeline->stages[count - 1] == stage))
        return;
    if (!timeline->queries[count])
        device->gl.GenQueries(1, &timeline->queries[count]);
    device->gl.QueryCounter(timeline->queries[count], GL_TIMESTAMP);
    timeline->stages[timeline->count++] = stage;
}

void lami_gl_timer_release(const lami_gl_device *device, lami_gl_timer *timer) {
    for (int i = 0; i < LAMI_GL_TIMED_FRAMES && device->current; i++)
        device->gl.DeleteQueries(LAMI_GL_TIMESTAMPS, timer->timelines[i].queries);
}
