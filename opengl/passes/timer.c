/* The time that the device spends on each stage. A frame reports that of the latest frame whose
 * timestamps have arrived, so nothing ever waits. */
#include "opengl/frame.h"

static lami_gl_timeline *timeline_of(lami_gl_view *view, uint64_t frame_number) {
    return &view->timelines[frame_number % LAMI_GL_TIMED_FRAMES];
}

static void collect(const GladGLContext *gl, lami_gl_timeline *timeline, lami_gl_view *view) {
    GLint arrived = 0;
    if (timeline->count > 0)
        gl->GetQueryObjectiv(timeline->queries[timeline->count - 1], GL_QUERY_RESULT_AVAILABLE,
                             &arrived);
    if (!arrived)
        return;
    memset(view->stage_ms, 0, sizeof view->stage_ms);
    GLuint64 start = 0;
    for (int i = 0; i < timeline->count; i++) {
        GLuint64 now = 0;
        gl->GetQueryObjectui64v(timeline->queries[i], GL_QUERY_RESULT, &now);
        if (i > 0 && timeline->stages[i - 1] >= 0 && now > start)
            view->stage_ms[timeline->stages[i - 1]] += (double)(now - start) * 1e-6;
        start = now;
    }
    timeline->count = 0;
}

void lami_gl_timer_start(lami_gl_frame *frame) {
    lami_gl_view *view = frame->view;
    for (uint64_t i = 0; i < LAMI_GL_TIMED_FRAMES; i++)
        collect(frame->gl, timeline_of(view, view->frame_number + i), view);
    memcpy(frame->stats->stage_ms, view->stage_ms, sizeof view->stage_ms);
    timeline_of(view, view->frame_number)->count = 0;
}

int lami_gl_time(lami_gl_frame *frame, int stage) {
    lami_gl_timeline *timeline = timeline_of(frame->view, frame->view->frame_number);
    const int before = frame->stage;
    frame->stage = stage;
    if (timeline->count == LAMI_GL_TIMESTAMPS)
        return before;
    GLuint *query = &timeline->queries[timeline->count];
    if (!*query)
        frame->gl->GenQueries(1, query);
    frame->gl->QueryCounter(*query, GL_TIMESTAMP);
    timeline->stages[timeline->count++] = stage;
    return before;
}
