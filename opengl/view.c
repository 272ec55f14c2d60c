#include "opengl/view.h"

/* Long enough that a part which is now translucent and now not does not make them come and go. */
enum { MOST_IDLE_FRAMES = 60 };

void lami_gl_view_age(lami_gl_device *device, lami_gl_view *view) {
    for (int use = 0; use < LAMI_GL_IMAGE_COUNT; use++) {
        if (view->images[use].name && ++view->idle_frames[use] > MOST_IDLE_FRAMES)
            lami_gl_image_release(device, &view->images[use]);
    }
    if (view->fragments.name && ++view->fragments_idle_frames > MOST_IDLE_FRAMES)
        lami_gl_buffer_release(device, &view->fragments);
    if (view->environment.id && ++view->environment.idle_frames > MOST_IDLE_FRAMES)
        lami_gl_environment_release(device, &view->environment);
}

void lami_gl_view_free_images(lami_gl_device *device, lami_gl_view *view) {
    for (int use = 0; use < LAMI_GL_IMAGE_COUNT; use++)
        lami_gl_image_release(device, &view->images[use]);
    lami_gl_environment_release(device, &view->environment);
    lami_gl_buffer_release(device, &view->fragments);
    view->kept = (lami_gl_canvas){0};
}

void lami_gl_view_clear(lami_gl_device *device, lami_gl_view *view) {
    lami_gl_view_free_images(device, view);
    for (size_t i = 0; i < LAMI_COUNT(view->sample_queries); i++)
        lami_gl_query_release(device, &view->sample_queries[i]);
    lami_gl_timer_release(device, &view->timer);
    *view = (lami_gl_view){.next = view->next};
}
