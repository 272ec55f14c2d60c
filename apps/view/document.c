#include "document.h"

#include "apps/common/terminal.h"

#include <math.h>
#include <stdio.h>

#define FIT_MARGIN 0.15

/* In a larger model, a selection that shows through could cost more than the model itself. */
enum { MOST_PARTS_THROUGH = 2000, MOST_TRIANGLES_THROUGH = 1000000 };

static lam_status add_view_cube(document *d) {
    lam_object *cube;
    TRY(lam_view_cube_create(LAM_DESC(lam_view_cube_desc, .corner = LAM_CORNER_BOTTOM_RIGHT),
                             &cube));
    const lam_status status = lam_context_display(d->context, cube);
    d->cube = cube;
    lam_object_unref(cube);
    return status;
}

/* A checksum of the moves, and of what is measured and where that is written, but not of the units.
 * 0 for none. */
static uint32_t edits_print(const document *d) {
    uint32_t print = 0;
    for (size_t i = 0; i < lam_context_measurement_count(d->context); i++) {
        lam_measurement_desc desc = LAM_INIT(lam_measurement_desc);
        if (lam_measurement_get(lam_context_measurement(d->context, i), &desc) != LAM_OK)
            continue;
        desc.format = (lam_value_format){0};
        print = SDL_crc32(print, &desc, sizeof desc) | 1;
    }
    for (size_t i = 0; i < d->move.origin_count; i++) {
        const lam_transform place = lam_object_transform(d->move.origins[i].object);
        print = SDL_crc32(print, &place, sizeof place) | 1;
    }
    return print;
}

/* A saved file's measurements bring the units that they were made in. */
static lam_status take_format(document *d) {
    lam_measurement_desc first = LAM_INIT(lam_measurement_desc);
    if (lam_context_measurement_count(d->context) > 0)
        TRY(lam_measurement_get(lam_context_measurement(d->context, 0), &first));
    d->format = first.format;
    if (d->model.info.unit > 0)
        d->format.model_unit = d->model.info.unit;
    d->saved_print = edits_print(d);
    return LAM_OK;
}

static lam_status set_up(document *d, const options *o) {
    TRY(assembly_view_init(&d->shown, o, &d->model));
    d->context = d->shown.context;
    d->views[d->view_count++] = d->shown.view;
    TRY(lam_controller_create(d->context, NULL, &d->controller));
    TRY(tree_renew(&d->tree, d->model.root));
    TRY(paths_add_all(&d->files, o->files, *d->name ? o->file_count : 0));
    TRY(named_views_add_models(&d->named, &d->model, 0));
    TRY(take_format(d));
    d->margin = o->margin;
    return add_view_cube(d);
}

lam_status document_create(const options *o, assembly *model, const char *name, document **out) {
    document *d = lam_alloc(1, sizeof *d);
    if (!d) {
        assembly_finish(model);
        return LAM_ERROR_MEMORY;
    }
    d->model = *model;
    *model = (assembly){0};
    SDL_utf8strlcpy(d->name, name, sizeof d->name);
    make_printable(d->name, false);
    const lam_status status = set_up(d, o);
    if (status == LAM_OK)
        *out = d;
    else
        document_destroy(d);
    return status;
}

lam_status document_add(document *d, assembly *more, const path_list *files) {
    const size_t first = d->model.model_count;
    const double explosion = lam_object_explosion(d->model.root);
    TRY(lam_object_set_explosion(d->model.root, 0));
    const lam_status status = assembly_add(&d->model, more);
    TRY(tree_renew(&d->tree, d->model.root));
    TRY(status);
    TRY(paths_add_all(&d->files, files->paths, files->count));
    SDL_utf8strlcpy(d->name, files_name(&d->files).text, sizeof d->name);
    TRY(named_views_add_models(&d->named, &d->model, first));
    for (size_t i = first; i < d->model.model_count; i++)
        TRY(lam_model_restore(d->model.models[i], d->views[0], LAM_STATE_MEASUREMENTS));
    if (d->model.info.unit > 0)
        d->format.model_unit = d->model.info.unit;
    TRY(document_set_format(d, d->format));
    return lam_object_set_explosion(d->model.root, explosion);
}

static void close_extra_views(document *d) {
    while (d->view_count > 1)
        lam_view_destroy(d->views[--d->view_count]);
}

void document_destroy(document *d) {
    if (!d)
        return;
    kernel_finish(&d->kernel);
    lam_caliper_destroy(d->measure.caliper);
    lam_controller_destroy(d->controller);
    close_extra_views(d);
    named_views_finish(&d->named);
    assembly_view_finish(&d->shown);
    assembly_finish(&d->model);
    tree_finish(&d->tree);
    paths_clear(&d->files);
    lam_free(d->move.origins);
    lam_free(d);
}

static lam_status add_view(document *d, lam_standard_view direction) {
    lam_view *first = d->views[0];
    lam_view *view;
    TRY(lam_view_create(lam_context_scene(d->context), NULL, &view));
    d->views[d->view_count++] = view;
    lam_background background = LAM_INIT(lam_background);
    TRY(lam_view_get_background(first, &background));
    TRY(lam_view_set_background(view, &background));
    lam_effects effects = LAM_INIT(lam_effects);
    TRY(lam_view_get_effects(first, &effects));
    TRY(lam_view_set_effects(view, &effects));
    lam_view_options drawing = LAM_INIT(lam_view_options);
    TRY(lam_view_get_options(first, &drawing));
    TRY(lam_view_set_options(view, &drawing));
    TRY(lam_view_set_viewport(view, lam_view_viewport(first)));

    lam_camera *camera = lam_view_camera(view);
    TRY(lam_camera_set_up_axis(camera, lam_camera_up_axis(lam_view_camera(first))));
    return lam_camera_set_standard_view(camera, direction);
}

/* One scale for all three, so that they line up as on a drawing. */
static lam_status fit_extra_views(const document *d) {
    double height = 0;
    for (size_t i = 1; i < d->view_count; i++) {
        TRY(lam_view_fit(d->views[i], FIT_MARGIN));
        height = SDL_max(height, lam_camera_height(lam_view_camera(d->views[i])));
    }
    for (size_t i = 1; i < d->view_count; i++)
        TRY(lam_camera_set_height(lam_view_camera(d->views[i]), height));
    return LAM_OK;
}

lam_status document_share_section(document *d) {
    const lam_clip_plane *planes;
    const size_t count = lam_view_clip_planes(d->views[0], &planes);
    for (size_t i = 1; i < d->view_count; i++)
        TRY(lam_context_set_section(d->context, d->views[i], planes, count));
    return LAM_OK;
}

static lam_status add_extra_views(document *d) {
    TRY(add_view(d, LAM_VIEW_TOP));
    TRY(add_view(d, LAM_VIEW_FRONT));
    TRY(add_view(d, LAM_VIEW_RIGHT));
    TRY(fit_extra_views(d));
    return document_share_section(d);
}

lam_status document_split(document *d, bool is_split) {
    close_extra_views(d);
    const lam_status status = is_split ? add_extra_views(d) : LAM_OK;
    if (status != LAM_OK)
        close_extra_views(d);
    return status;
}

/* Fits the view, and puts the camera back unless that has changed nothing. */
lam_status document_is_fitted(const document *d, bool *is_fitted) {
    lam_view *view = d->views[0];
    lam_camera *camera = lam_view_camera(view);
    lam_camera *before;
    TRY(lam_camera_create(&before));
    lam_camera_copy(before, camera);
    const lam_status status = lam_view_fit(view, d->margin);
    const double height = lam_camera_height(before);
    const double shift =
        lam_vec3_length(lam_vec3_subtract(lam_camera_target(camera), lam_camera_target(before)));
    *is_fitted = shift + fabs(lam_camera_height(camera) - height) < 1e-3 * height;
    lam_camera_copy(camera, before);
    lam_camera_destroy(before);
    return status;
}

/* A model that fills its view goes on doing so when a panel comes or the window is resized. */
static lam_status resize(const document *d, lam_view *view, lam_rect viewport) {
    bool is_fitted = false;
    if (view == d->views[0])
        TRY(document_is_fitted(d, &is_fitted));
    TRY(lam_view_set_viewport(view, viewport));
    return is_fitted ? lam_view_fit(view, d->margin) : LAM_OK;
}

lam_status document_arrange(document *d, lam_target *target, double ratio) {
    const lam_rect all = lam_target_rect(target);
    const int x = all.width / 2;
    const int y = all.height / 2;
    const lam_rect quarters[MOST_VIEWS] = {{x, 0, all.width - x, y},
                                           {0, 0, x, y},
                                           {0, y, x, all.height - y},
                                           {x, y, all.width - x, all.height - y}};
    for (size_t i = 0; i < d->view_count; i++) {
        lam_view *view = d->views[i];
        const lam_rect wanted = d->view_count == 1 ? all : quarters[i];
        const lam_rect now = lam_view_viewport(view);
        if (memcmp(&wanted, &now, sizeof now) != 0)
            TRY(resize(d, view, wanted));
        if (lam_view_pixel_ratio(view) != ratio)
            TRY(lam_view_set_pixel_ratio(view, ratio));
        if (lam_view_target(view) != target)
            TRY(lam_view_set_target(view, target));
    }
    return LAM_OK;
}

lam_status document_fit(const document *d) {
    TRY(lam_controller_run(d->controller, d->views[0], LAM_COMMAND_FIT));
    return fit_extra_views(d);
}

lam_status document_fit_selection(const document *d) {
    for (size_t i = 0; i < d->view_count; i++)
        TRY(lam_controller_run(d->controller, d->views[i], LAM_COMMAND_FIT_SELECTION));
    return LAM_OK;
}

lam_status document_show_through(const document *d, bool is_wanted) {
    const lam_model_info *info = &d->model.info;
    if (info->objects > MOST_PARTS_THROUGH || info->triangles > MOST_TRIANGLES_THROUGH)
        return LAM_OK;
    return lam_selection_set_style(lam_context_selection(d->context),
                                   LAM_DESC(lam_highlight_style, .show_through = is_wanted));
}

static bool is_shown(const document *d, const lam_object *object) {
    return lam_context_status(d->context, object) == LAM_OBJECT_DISPLAYED;
}

lam_status document_show(document *d, lam_object *object) {
    for (lam_object *o = object; o; o = lam_object_next(o, object))
        if (!is_shown(d, o))
            TRY(lam_context_display(d->context, o));
    return LAM_OK;
}

const length_unit length_units[LENGTH_UNIT_COUNT] = {
    {"µm", 1e-6, LAM_UNIT_MICROMETER}, {"mm", 0.001, LAM_UNIT_MILLIMETER},
    {"cm", 0.01, LAM_UNIT_CENTIMETER}, {"m", 1, LAM_UNIT_METER},
    {"in", 0.0254, LAM_UNIT_INCH},     {"ft", 0.3048, LAM_UNIT_FOOT}};

static const length_unit *shown_unit(const lam_value_format *format) {
    for (const length_unit *u = length_units; u < length_units + LENGTH_UNIT_COUNT; u++)
        if (format->unit ? format->unit == u->unit
                         : fabs(format->model_unit / u->metres - 1) < 1e-6)
            return u;
    return &length_units[1];
}

const char *document_unit(const document *d) {
    return d->format.model_unit > 0 ? shown_unit(&d->format)->name : "";
}

double document_unit_length(const document *d) {
    return d->format.model_unit > 0 ? shown_unit(&d->format)->metres / d->format.model_unit : 1;
}

lam_status document_set_format(document *d, lam_value_format format) {
    d->format = format;
    for (size_t i = 0; i < lam_context_measurement_count(d->context); i++) {
        lam_object *measurement = lam_context_measurement(d->context, i);
        lam_measurement_desc desc = LAM_INIT(lam_measurement_desc);
        TRY(lam_measurement_get(measurement, &desc));
        desc.format = format;
        TRY(lam_measurement_set(measurement, &desc));
    }
    return LAM_OK;
}

lam_owner document_selected_owner(const document *d) {
    const lam_owner *owners;
    const size_t count = lam_selection_owners(lam_context_selection(d->context), &owners);
    return count ? owners[count - 1] : (lam_owner){0};
}

lam_object *document_selected_part(const document *d) {
    lam_object *object = lam_context_owner_object(d->context, document_selected_owner(d));
    return is_part(object) ? object : NULL;
}

bool is_measurement(const document *d, const lam_object *object) {
    for (size_t i = 0; i < lam_context_measurement_count(d->context); i++)
        if (lam_context_measurement(d->context, i) == object)
            return true;
    return false;
}

uint32_t document_work_print(const document *d) {
    uint32_t print = edits_print(d);
    for (size_t i = 0; i < d->named.count; i++)
        print = SDL_crc32(print, &d->named.items[i].saved, sizeof(lam_saved_view *));
    return print;
}

bool document_has_unsaved_edits(const document *d) {
    const uint32_t print = edits_print(d);
    return print != 0 && print != d->saved_print;
}

bool document_has_unsaved_work(const document *d) {
    return document_has_unsaved_edits(d) || named_views_are_unsaved(&d->named);
}

lam_status document_note_saved(document *d, const char *path) {
    path_list files = {0};
    const lam_status status = paths_add(&files, path);
    paths_clear(status == LAM_OK ? &d->files : &files);
    TRY(status);
    d->files = files;
    SDL_utf8strlcpy(d->name, files_name(&files).text, sizeof d->name);
    d->is_saved = true;
    d->saved_print = edits_print(d);
    for (size_t i = 0; i < d->named.count; i++)
        d->named.items[i].is_unsaved = false;
    return LAM_OK;
}

name_text document_new_view_name(const document *d) {
    name_text name;
    size_t number = 0;
    do
        snprintf(name.text, sizeof name.text, "View %zu", ++number);
    while (named_views_have(&d->named, name.text));
    return name;
}

size_t document_layer_count(const document *d) {
    size_t count = 0;
    for (size_t i = 0; i < d->model.model_count; i++)
        count += lam_model_layer_count(d->model.models[i]);
    return count;
}

name_text files_name(const path_list *files) {
    name_text name;
    SDL_utf8strlcpy(name.text, files->count ? file_name(files->paths[0]) : "Demo assembly", 100);
    const size_t length = strlen(name.text);
    if (files->count > 1)
        snprintf(name.text + length, sizeof name.text - length, " and %zu more", files->count - 1);
    make_printable(name.text, false);
    return name;
}

bool is_part(const lam_object *object) {
    return tree_row_of(object) != NULL;
}

name_text part_name(const lam_object *part) {
    name_text name;
    const lam_pmi_desc *pmi = lam_pmi_get(part);
    if (SDL_utf8strlcpy(name.text, lam_object_name(part), sizeof name.text) == 0)
        snprintf(name.text, sizeof name.text, "%s %u",
                 pmi                      ? "Annotation"
                 : lam_object_shape(part) ? "Part"
                                          : "Assembly",
                 (unsigned)tree_row_of(part)->number);
    return name;
}

lam_status document_add_helper(document *d, lam_object *helper) {
    lam_object_set_selection_modes(helper, LAM_SELECT_NOTHING);
    lam_status status = lam_object_set_unclipped(helper, true);
    if (status == LAM_OK)
        status = lam_context_display(d->context, helper);
    lam_object_unref(helper);
    return status;
}

const char *owner_kind_name(uint32_t kind) {
    static const char *const names[] = {"object", "solid", "face", "edge", "vertex"};
    return kind < SDL_arraysize(names) ? names[kind] : "piece";
}
