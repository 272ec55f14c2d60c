/* Opening a model, and describing it. */
#include "viewer.h"

#include <emscripten/em_js.h>
#include <lamina/pmi.h>
#include <lamina/view_cube.h>

#define FIT_MARGIN 0.1
#define FRAME_BUDGET_MS 33

// clang-format off
EM_JS(void, report_progress, (const char *stage, double fraction), {
    Module["onProgress"](UTF8ToString(stage), fraction);
})
// clang-format on

static bool on_progress(const lam_read_event *event, void *user) {
    (void)user;
    report_progress(event->stage, event->fraction);
    return true;
}

static void on_selection(const lam_selection_event *event, void *user) {
    (void)user;
    const bool is_hover = event->selection == lam_context_hover(event->context);
    web.changes |= is_hover ? CHANGED_HOVER : CHANGED_SELECTION;
}

static void close_document(document *d) {
    lam_caliper_destroy(d->caliper);
    lam_controller_destroy(d->controller);
    lam_view_destroy(d->view);
    lam_context_destroy(d->context);
    lam_object_unref(d->cube);
    for (size_t i = 0; i < d->view_count; i++)
        lam_saved_view_unref(d->views[i]);
    lam_free(d->views);
    lam_free(d->parts);
    lam_model_destroy(d->model);
}

static lam_status create_view(document *d) {
    TRY(lam_context_create(NULL, &d->context));
    TRY(lam_view_create(lam_context_scene(d->context), NULL, &d->view));
    const lam_view *before = web.document.view;
    TRY(lam_view_set_viewport(d->view,
                              before ? lam_view_viewport(before) : (lam_rect){0, 0, 640, 480}));
    TRY(lam_view_set_pixel_ratio(d->view, before ? lam_view_pixel_ratio(before) : 1));
    d->gradient.struct_size = sizeof d->gradient;
    TRY(lam_view_get_background(d->view, &d->gradient));
    TRY(lam_view_set_frame_budget(d->view, FRAME_BUDGET_MS));
    TRY(lam_controller_create(d->context, NULL, &d->controller));
    lam_controller_set_text_dragging(d->controller, true, NULL, NULL);
    TRY(lam_selection_add_callback(lam_context_selection(d->context), on_selection, NULL));
    return lam_selection_add_callback(lam_context_hover(d->context), on_selection, NULL);
}

static lam_status list_parts(document *d) {
    lam_object *root = lam_model_root(d->model);
    size_t count = 0;
    for (const lam_object *part = root; part; part = lam_object_next(part, root))
        count++;
    d->parts = lam_alloc(count, sizeof(lam_object *));
    if (!d->parts)
        return LAM_ERROR_MEMORY;
    for (lam_object *part = root; part; part = lam_object_next(part, root)) {
        lam_object_set_user(part, &d->parts[d->part_count]);
        d->parts[d->part_count++] = part;
    }
    return LAM_OK;
}

static lam_status list_views(document *d) {
    const size_t count = lam_model_view_count(d->model);
    d->views = lam_alloc(count + 1, sizeof(lam_saved_view *));
    if (!d->views)
        return LAM_ERROR_MEMORY;
    for (; d->view_count < count; d->view_count++)
        d->views[d->view_count] = lam_saved_view_ref(lam_model_view(d->model, d->view_count));
    return LAM_OK;
}

static lam_status show_model(document *d) {
    lam_object *root = lam_model_root(d->model);
    lam_effects effects = LAM_INIT(lam_effects);
    TRY(lam_object_suggest_effects(root, &effects));
    TRY(lam_view_set_effects(d->view, &effects));
    TRY(lam_context_display(d->context, root));
    lam_camera *camera = lam_view_camera(d->view);
    TRY(lam_camera_set_up_axis(camera, lam_model_get_info(d->model)->up));
    TRY(lam_camera_set_standard_view(camera, LAM_VIEW_ISO));
    TRY(lam_view_fit(d->view, FIT_MARGIN));
    TRY(lam_model_restore(d->model, d->view, LAM_STATE_ALL));
    TRY(lam_view_cube_create(
        LAM_DESC(lam_view_cube_desc, .size = 56, .corner = LAM_CORNER_BOTTOM_RIGHT), &d->cube));
    return lam_context_display(d->context, d->cube);
}

static lam_model *next_model;

/* Reads the model that web_open() will show, in place of any that waits. With NULL, none. */
WEB_EXPORT(lam_status, web_read, const char *path) {
    lam_model_destroy(next_model);
    next_model = NULL;
    return path
               ? lam_model_read(path, LAM_DESC(lam_read_desc, .progress = on_progress), &next_model)
               : LAM_OK;
}

static lam_status open_document(document *d) {
    TRY(create_view(d));
    if (!d->model)
        return LAM_OK;
    report_progress("Preparing", -1);
    TRY(list_parts(d));
    TRY(list_views(d));
    return show_model(d);
}

/* Shows the model that was read, or else nothing. After a failure, the model before it is still
 * there. The new view has no target until web_configure(). */
WEB_EXPORT(lam_status, web_open, void) {
    document opened = {.model = next_model};
    next_model = NULL;
    const lam_status status = open_document(&opened);
    close_document(status == LAM_OK ? &web.document : &opened);
    TRY(status);
    web.document = opened;
    web.changes = ~0U;
    return LAM_OK;
}

static void describe_tree(cJSON *json, const document *d) {
    cJSON *names = put(json, "names", cJSON_CreateArray());
    cJSON *parents = put(json, "parents", cJSON_CreateArray());
    cJSON *annotations = put(json, "annotations", cJSON_CreateArray());
    size_t pmi_count = 0;
    for (size_t i = 0; i < d->part_count; i++) {
        put_text(names, NULL, lam_object_name(d->parts[i]));
        put_number(parents, NULL, part_number(lam_object_parent(d->parts[i])));
        if (lam_object_is_annotation(d->parts[i]))
            put_number(annotations, NULL, (double)i);
        pmi_count += lam_pmi_get(d->parts[i]) != NULL;
    }
    put_number(json, "pmi", (double)pmi_count);
}

WEB_EXPORT(lam_status, web_describe, void) {
    const document *d = &web.document;
    const lam_model_info *info = lam_model_get_info(d->model);
    const lam_box box = lam_box_is_empty(info->box) ? (lam_box){{0, 0, 0}, {0, 0, 0}} : info->box;
    cJSON *json = cJSON_CreateObject();
    put_text(json, "format", info->format);
    put_number(json, "unit", info->unit);
    put_number(json, "triangles", (double)info->triangles);
    put_vector(json, "min", box.min);
    put_vector(json, "max", box.max);
    cJSON *warnings = put(json, "warnings", cJSON_CreateArray());
    for (size_t i = 0; i < lam_model_warning_count(d->model); i++)
        put_text(warnings, NULL, lam_model_warning(d->model, i));
    describe_tree(json, d);
    return answer(json);
}
