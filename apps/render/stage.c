#include "stage.h"

#include "apps/common/fonts.h"
#include "job.h"

struct stage {
    job job;
    lam_object *grid,
        *axes; /* The view only borrows them from the context, which the host edits. */
    bool (*progress)(const lam_read_event *event, void *user);
    void *user;
};

const char *stage_option(size_t index, const char **value) {
    return options_name(index, value);
}

lam_status stage_create(int argc, char **argv, terminal_listener *listener, stage **out) {
    static bool has_fonts;
    if (!has_fonts)
        TRY(fonts_open());
    has_fonts = true;
    terminal_set_listener(listener);
    options o;
    TRY(options_read(PROGRAM_RENDER, argc, argv, &o));
    *out = lam_alloc(1, sizeof **out);
    if (!*out)
        return LAM_ERROR_MEMORY;
    job_set_options(&(*out)->job, &o);
    (*out)->job.wants_picture = true;
    return LAM_OK;
}

void stage_destroy(stage *s) {
    job_finish(&s->job);
    lam_object_unref(s->grid);
    lam_object_unref(s->axes);
    lam_free(s);
}

double stage_quality(const stage *s) {
    return s->job.options.quality;
}

static bool pass_progress(void *user, const char *path, const lam_read_event *event) {
    (void)path;
    const stage *s = user;
    return s->progress(event, s->user);
}

static void pass_warning(void *user, const char *text) {
    (void)user;
    terminal_say("warning: %s", text);
}

lam_status stage_load(stage *s, lam_object *parts,
                      bool (*progress)(const lam_read_event *event, void *user), void *user,
                      bool is_kept) {
    s->progress = progress;
    s->user = user;
    s->job.options.parts = parts;
    const assembly_observer observer = {
        .progress = pass_progress, .warn = pass_warning, .user = s, .wants_properties = is_kept};
    return job_load(&s->job, &observer);
}

static void hold(lam_object **held, lam_object *object) {
    lam_object *former = *held;
    *held = lam_object_ref(object);
    lam_object_unref(former);
}

static lam_status arrange(stage *s) {
    assembly_view *shown = &s->job.shown;
    if (s->grid && lam_object_context(s->grid) != shown->context)
        shown->grid = NULL;
    if (s->axes && lam_object_context(s->axes) != shown->context)
        shown->axes = NULL;
    const lam_status status = job_arrange(&s->job);
    hold(&s->grid, shown->grid);
    hold(&s->axes, shown->axes);
    return status;
}

lam_status stage_open(stage *s, lam_context **context, lam_view **view, lam_object **root) {
    job *j = &s->job;
    TRY(arrange(s));
    TRY(job_open_driver(j));
    j->shown.keeps_buffers = true;
    *context = j->shown.context;
    *view = j->shown.view;
    *root = j->model.root;
    return LAM_OK;
}

static lam_status restore_look(job *j, int mode, const lam_background *background) {
    TRY(lam_context_set_display_mode(j->shown.context, NULL, mode));
    TRY(lam_view_set_background(j->shown.view, background));
    return job_open_driver(j);
}

/* A line drawing has its own mode, background, scale and driver, which the view then gives up. */
static lam_status draw_view_as_it_is(job *j) {
    assembly_view *shown = &j->shown;
    const int mode = lam_context_display_mode(shown->context, NULL);
    const double eye_dome = shown->eye_dome;
    lam_background background = LAM_INIT(lam_background);
    TRY(lam_view_get_background(shown->view, &background));
    lam_camera *camera;
    TRY(lam_camera_create(&camera));
    lam_camera_copy(camera, lam_view_camera(shown->view));
    lam_image_ref(background.image);

    lam_status status = lam_context_set_display_mode(shown->context, NULL, j->options.mode);
    if (status == LAM_OK)
        status = job_produce(j);

    const lam_status restored = restore_look(j, mode, &background);
    shown->eye_dome = eye_dome;
    lam_camera_copy(lam_view_camera(shown->view), camera);
    lam_camera_destroy(camera);
    lam_image_unref(background.image);
    return status != LAM_OK ? status : restored;
}

lam_status stage_produce(stage *s, int argc, char **argv, bool rearranges, lam_image **image) {
    job *j = &s->job;
    options o;
    TRY(options_read(PROGRAM_RENDER, argc, argv, &o));
    job_set_options(j, &o);
    TRY(job_report(j));
    if (rearranges)
        TRY(arrange(s));
    else if (draws_one_view(&o))
        return draw_view_as_it_is(j);
    TRY(job_produce(j));
    *image = j->image;
    j->image = NULL;
    return LAM_OK;
}
