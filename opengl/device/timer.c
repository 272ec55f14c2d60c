#include "opengl/device/timer.h"

enum { GPU_DISJOINT = 0x8FBB };

static void collect_spans(const GladGLContext *gl, lami_gl_timeline *timeline,
                          lami_gl_timer *timer) {
    GLuint arrived = 0;
    if (timeline->count > 0)
        gl->GetQueryObjectuiv(timeline->queries[timeline->count - 1], GL_QUERY_RESULT_AVAILABLE,
                              &arrived);
    if (!arrived)
        return;
    GLint was_disturbed = 0;
    gl->GetIntegerv(GPU_DISJOINT, &was_disturbed);
    if (!was_disturbed)
        memset(timer->stage_ms, 0, sizeof timer->stage_ms);
    for (int i = 0; i < timeline->count && !was_disturbed; i++) {
        GLuint nanoseconds = 0;
        gl->GetQueryObjectuiv(timeline->queries[i], GL_QUERY_RESULT, &nanoseconds);
        timer->stage_ms[timeline->stages[i]] += nanoseconds * 1e-6;
    }
    timeline->count = 0;
}

static void start_span(const GladGLContext *gl, lami_gl_timeline *timeline, int stage) {
    if (timeline->is_in_span && timeline->stages[timeline->count - 1] == stage)
        return;
    GLint hosts = 0;
    if (timeline->is_in_span)
        gl->EndQuery(GL_TIME_ELAPSED);
    else
        gl->GetQueryiv(GL_TIME_ELAPSED, GL_CURRENT_QUERY, &hosts);
    timeline->is_in_span =
        !hosts && stage >= 0 && stage != LAM_STAGE_CUSTOM && timeline->count < LAMI_GL_TIMESTAMPS;
    if (!timeline->is_in_span)
        return;
    GLuint *query = &timeline->queries[timeline->count];
    if (!*query)
        gl->GenQueries(1, query);
    gl->BeginQuery(GL_TIME_ELAPSED, *query);
    timeline->stages[timeline->count++] = stage;
}

static void collect_stamps(const GladGLContext *gl, lami_gl_timeline *timeline,
                           lami_gl_timer *timer) {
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
        (device->es ? collect_spans : collect_stamps)(
            &device->gl, &timer->timelines[(timer->current + i) % LAMI_GL_TIMED_FRAMES], timer);
    timer->timelines[timer->current].count = 0;
}

void lami_gl_time(const lami_gl_device *device, lami_gl_timer *timer, int stage) {
    lami_gl_timeline *timeline = &timer->timelines[timer->current];
    const int count = timeline->count;
    if (device->times_spans)
        start_span(&device->gl, timeline, stage);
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
