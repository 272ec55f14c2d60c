#include "detail.h"

#include "apps/common/terminal.h"

#define MINOR_SHARE 0.25 /* Of the sum of the squares of all sizes. */

static int compare_sizes(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

lam_status detail_minor_size(const lam_object *root, size_t object_count, double *out) {
    double *sizes = lam_alloc(object_count, sizeof *sizes);
    if (!sizes)
        return LAM_ERROR_MEMORY;
    size_t count = 0;
    double total = 0;
    for (const lam_object *o = root; o; o = lam_object_next(o, root)) {
        const lam_box box = lam_object_shape(o) ? lam_object_box(o) : lam_box_empty();
        sizes[count] =
            lam_box_is_empty(box) ? 0 : lam_vec3_length(lam_vec3_subtract(box.max, box.min));
        total += sizes[count] * sizes[count];
        count++;
    }
    qsort(sizes, count, sizeof *sizes, compare_sizes);
    double sum = 0;
    for (size_t i = 0; i < count && sum <= MINOR_SHARE * total; i++) {
        sum += sizes[i] * sizes[i];
        *out = 0.99 * sizes[i]; /* Its equals stay. */
    }
    lam_free(sizes);
    return LAM_OK;
}

/* A view that asks for levels makes them, and they then belong to the shape. So this thread shows
 * each shape in turn, in a view of one pixel that is all its own. */
typedef struct workshop {
    lam_driver *driver;
    lam_target *target;
    lam_context *context;
    lam_view *view;
} workshop;

static lam_status work(workshop *w, detail_job *job) {
    TRY(lam_software_driver_create(NULL, &w->driver));
    TRY(lam_target_create(w->driver, LAM_DESC(lam_target_desc, .width = 1, .height = 1),
                          &w->target));
    TRY(lam_context_create(LAM_DESC(lam_context_desc, .display_mode = LAM_DISPLAY_SHADED),
                           &w->context));
    TRY(lam_view_create(lam_context_scene(w->context), w->target, &w->view));
    TRY(lam_view_set_options(w->view,
                             LAM_DESC(lam_view_options, .detail_error = 1, .cull_size = 1000)));
    for (size_t i = 0; i < job->count; i++) {
        if (job->must_stop)
            return LAM_ERROR_CANCELLED;
        if (lam_array_levels(lam_shape_mesh(job->shapes[i]), NULL) > 0)
            continue;
        TRY(lam_context_display_shape(w->context, job->shapes[i], NULL));
        TRY(lam_view_redraw(w->view));
        TRY(lam_context_remove_all(w->context));
    }
    return LAM_OK;
}

static int make_levels(void *user) {
    detail_job *job = user;
    workshop w = {0};
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    job->is_done = work(&w, job) == LAM_OK;
    lam_view_destroy(w.view);
    lam_context_destroy(w.context);
    lam_target_destroy(w.target);
    lam_driver_destroy(w.driver);
    return 0;
}

lam_status detail_start(detail_job *job, const lam_object *root) {
    if (job->shapes)
        return LAM_OK;
    size_t count = 0;
    for (const lam_object *o = root; o; o = lam_object_next(o, root))
        count++;
    job->shapes = lam_alloc(count, sizeof *job->shapes);
    if (!job->shapes)
        return LAM_ERROR_MEMORY;
    /* A shape that is listed twice costs little the second time. */
    for (const lam_object *o = root; o; o = lam_object_next(o, root))
        if (lam_object_shape(o))
            job->shapes[job->count++] = lam_object_shape(o);
    job->thread = SDL_CreateThread(make_levels, "detail", job);
    return job->thread ? LAM_OK : lam_fail(LAM_ERROR_MEMORY, "%s", SDL_GetError());
}

void detail_finish(detail_job *job) {
    job->must_stop = true;
    SDL_WaitThread(job->thread, NULL);
    lam_free(job->shapes);
}
