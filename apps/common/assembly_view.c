#include "assembly_view.h"

#include "terminal.h"

#include <stdio.h>
#include <string.h>

/* Without the option, the model has the explosion that its file or the host gave it. */
static lam_status explode(assembly_view *s, const options *o, const assembly *model) {
    if (!s->is_exploded)
        s->first_explosion = lam_object_explosion(model->root);
    const double factor = o->explode > 0 ? o->explode : s->first_explosion;
    if (factor != lam_object_explosion(model->root))
        TRY(lam_object_set_explosion(model->root, factor));
    s->is_exploded = o->explode > 0;
    return LAM_OK;
}

static lam_status set_style(assembly_view *s, const options *o, const assembly *model) {
    lam_object *everything = lam_context_defaults(s->context);
    if (o->color.a > 0)
        TRY(lam_object_set_color(everything, o->color));
    if (o->opacity < 1)
        TRY(lam_object_set_transparency(everything, 1 - o->opacity));
    if (o->dash_hidden)
        TRY(lam_object_set_edge_style(everything, LAM_DESC(lam_edge_style, .dash_hidden = true)));
    return explode(s, o, model);
}

static lam_status display_helper(const assembly_view *s, lam_object *object, lam_object **place) {
    const lam_status status = lam_context_display(s->context, object);
    *place = status == LAM_OK ? object : NULL;
    lam_object_unref(object);
    return status;
}

lam_status assembly_view_remove_helper(const assembly_view *s, lam_object **place) {
    if (*place)
        TRY(lam_context_remove(s->context, *place));
    *place = NULL;
    return LAM_OK;
}

lam_status assembly_view_show_grid(assembly_view *s, const assembly *model, bool is_shown) {
    TRY(assembly_view_remove_helper(s, &s->grid));
    if (!is_shown)
        return LAM_OK;
    const bool is_y_up = lam_camera_up_axis(lam_view_camera(s->view)) == LAM_UP_Y;
    const lam_vec3 up = {0, is_y_up, !is_y_up};
    const lam_box box = lam_object_box(model->root);
    const lam_vec3 low = lam_box_is_empty(box) ? (lam_vec3){0, 0, 0} : box.min;
    lam_object *grid;
    TRY(lam_grid_create(
        LAM_DESC(lam_grid_desc, .origin = {0, low.y * up.y, low.z * up.z}, .normal = up), &grid));
    return display_helper(s, grid, &s->grid);
}

lam_status assembly_view_show_axes(assembly_view *s, bool is_shown) {
    TRY(assembly_view_remove_helper(s, &s->axes));
    if (!is_shown)
        return LAM_OK;
    lam_object *axes;
    TRY(lam_trihedron_create(
        LAM_DESC(lam_trihedron_desc, .in_corner = true, .corner = LAM_CORNER_BOTTOM_LEFT), &axes));
    lam_object_set_selection_modes(axes, LAM_SELECT_NOTHING);
    return display_helper(s, axes, &s->axes);
}

/* Says which option the camera refused. */
static lam_status blame(const char *option, lam_status status) {
    return status == LAM_OK ? LAM_OK : lam_fail(status, "%s: %s", option, lam_error_message());
}

static lam_status turn_up(lam_camera *camera, const options *o) {
    if (!o->up.is_set)
        return LAM_OK;
    return blame("--up", lam_camera_look_at(camera, lam_camera_eye(camera),
                                            lam_camera_target(camera), o->up.value));
}

static lam_status look_from_eye(lam_camera *camera, const options *o, const assembly *model) {
    const lam_box box =
        o->explode > 0 || model->former ? lam_object_box(model->root) : model->info.box;
    const lam_vec3 middle = lam_box_center(box);
    const lam_vec3 target = o->target.is_set ? o->target.value : middle;
    if (!o->target.is_set && is_same_point(o->eye.value, middle))
        return lam_fail(LAM_ERROR_ARGUMENT, "--eye is in the model's middle, so give a --target");
    TRY(blame("--eye", lam_camera_look_at(camera, o->eye.value, target, (lam_vec3){0, 0, 0})));
    return turn_up(camera, o);
}

lam_status center_camera_on(lam_camera *camera, lam_vec3 target) {
    const lam_vec3 shift = lam_vec3_subtract(target, lam_camera_target(camera));
    const lam_vec3 moved = lam_vec3_add(lam_camera_eye(camera), shift);
    return lam_camera_look_at(camera, moved, target, lam_camera_up(camera));
}

static lam_status fit(const assembly_view *s, const options *o, bool is_saved) {
    lam_camera *camera = lam_view_camera(s->view);
    if (!is_saved)
        TRY(lam_camera_set_standard_view(camera,
                                         o->view < 0 ? LAM_VIEW_ISO : (lam_standard_view)o->view));
    TRY(turn_up(camera, o));
    if (!is_saved || o->fov > 0)
        TRY(lam_view_fit(s->view, o->margin));
    return o->target.is_set ? blame("--target", center_camera_on(camera, o->target.value)) : LAM_OK;
}

static lam_status hide_layers(const options *o, const assembly *model) {
    const lam_model_layer *layer;
    for (size_t i = 0; (layer = assembly_layer(model, i)); i++)
        for (size_t k = 0; k < o->hidden_layer_count; k++)
            if (strcmp(layer->name, o->hidden_layers[k]) == 0)
                TRY(lam_model_layer_set_shown(layer, false));
    return LAM_OK;
}

/* The other options go over what a saved view says. */
static lam_status choose_what_shows(assembly_view *s, const options *o, const assembly *model) {
    const lam_saved_view *saved = assembly_find_view(model, o->view_name);
    if (saved || o->hidden_layer_count > 0)
        TRY(lam_saved_view_capture(s->view, model->root, "", &s->first_choice));
    if (saved)
        TRY(lam_saved_view_apply(saved, s->view));
    if (o->section_count > 0)
        TRY(lam_context_set_section(s->context, s->view, o->sections, o->section_count));
    return hide_layers(o, model);
}

static lam_status aim(assembly_view *s, const options *o, const assembly *model, bool is_restored) {
    lam_camera *camera = lam_view_camera(s->view);
    const bool is_saved = is_restored || assembly_find_view(model, o->view_name);
    s->is_fitted = !is_saved && !o->eye.is_set;
    if (!is_restored)
        TRY(lam_camera_set_up_axis(camera,
                                   o->up_axis < 0 ? model->info.up : (lam_up_axis)o->up_axis));
    if (o->fov > 0)
        TRY(lam_camera_set_fov(camera, o->fov));
    if (o->fov > 0 || (o->eye.is_set && o->ortho_height == 0 && o->scale == 0))
        TRY(lam_camera_set_projection(camera, LAM_PERSPECTIVE));
    TRY(o->eye.is_set ? look_from_eye(camera, o, model) : fit(s, o, is_saved));
    return o->ortho_height > 0 ? lam_camera_set_height(camera, o->ortho_height) : LAM_OK;
}

static lam_effects suggested_effects(const lam_object *root) {
    lam_effects effects = LAM_INIT(lam_effects);
    return lam_object_suggest_effects(root, &effects) == LAM_OK ? effects : (lam_effects){0};
}

static bool has_color(const lam_object *part, lam_color color) {
    const lam_color own = lam_object_color(part);
    return lam_object_has(part, LAM_ATTRIBUTE_COLOR) && own.r == color.r && own.g == color.g &&
           own.b == color.b;
}

/* Eye-dome shading only darkens, so a cloud that needs it wants a lighter grey than usual. */
static lam_status shade_clouds(assembly_view *s, const options *o, const assembly *model) {
    const lam_color lighter = lam_rgb(0xA4AFBF);
    const bool wants_lighter = o->eye_dome != 0 && o->color.a == 0;
    s->eye_dome = o->eye_dome > 0 ? o->eye_dome : 0;
    for (lam_object *part = model->root; part; part = lam_object_next(part, model->root)) {
        if (!lam_object_shape(part) || suggested_effects(part).eye_dome == 0)
            continue;
        s->eye_dome = o->eye_dome >= 0 ? o->eye_dome : 1;
        if (wants_lighter && !lam_object_has(part, LAM_ATTRIBUTE_COLOR | LAM_ATTRIBUTE_MATERIAL))
            TRY(lam_object_set_color(part, lighter));
        else if (!wants_lighter && has_color(part, lighter)) /* From earlier options. */
            TRY(lam_object_unset(part, LAM_ATTRIBUTE_COLOR));
    }
    return LAM_OK;
}

/* The parts of a lone file's saved state that no option takes the place of. */
static uint32_t state_to_restore(const options *o, const assembly *model) {
    if (model->model_count != 1)
        return 0;
    const bool has_camera = o->view_name || o->eye.is_set || o->up_axis >= 0;
    return lam_model_saved_state(model->models[0]) &
           (LAM_STATE_STYLE | (has_camera ? 0U : LAM_STATE_CAMERA) |
            (assembly_find_view(model, o->view_name) ? 0U : LAM_STATE_SECTION));
}

static lam_status display(assembly_view *s, const options *o, const assembly *model,
                          uint32_t state) {
    if (state & LAM_STATE_STYLE) {
        TRY(lam_model_restore(model->models[0], s->view, LAM_STATE_STYLE));
        if (o->has_mode || o->mode)
            TRY(lam_context_set_display_mode(s->context, NULL, o->mode));
    }
    TRY(set_style(s, o, model));
    TRY(lam_context_display(s->context, model->root));
    state &= ~(uint32_t)LAM_STATE_STYLE;
    return state ? lam_model_restore(model->models[0], s->view, state) : LAM_OK;
}

static lam_status arrange(assembly_view *s, const options *o, const assembly *model) {
    TRY(lam_view_set_viewport(s->view, (lam_rect){0, 0, o->size[0], o->size[1]}));
    if (o->pixel_ratio > 0)
        TRY(lam_view_set_pixel_ratio(s->view, o->pixel_ratio));
    TRY(lam_view_set_options(s->view, LAM_DESC(lam_view_options, .detail_error = o->lod)));
    lam_context_set_selection_modes(s->context, 1U << (unsigned)o->pick_mode);

    const uint32_t state = state_to_restore(o, model);
    TRY(shade_clouds(s, o, model));
    TRY(display(s, o, model, state));
    TRY(choose_what_shows(s, o, model));
    TRY(aim(s, o, model, state & LAM_STATE_CAMERA));
    TRY(assembly_view_show_grid(s, model, o->grid));
    return assembly_view_show_axes(s, o->axes);
}

lam_status assembly_view_init(assembly_view *s, const options *o, const assembly *model) {
    /* The built-in assembly is made to look right in either shading. */
    const bool needs_pbr = suggested_effects(model->root).shading == LAM_SHADING_PBR;
    *s = (assembly_view){.has_pbr_materials = o->file_count > 0 && needs_pbr};
    TRY(lam_context_create(LAM_DESC(lam_context_desc, .display_mode = o->mode), &s->context));
    TRY(lam_view_create(lam_context_scene(s->context), NULL, &s->view));
    s->first_background = (lam_background)LAM_INIT(lam_background);
    TRY(lam_view_get_background(s->view, &s->first_background));
    TRY(arrange(s, o, model));
    for (size_t i = 0; i < model->model_count; i++)
        TRY(lam_model_restore(model->models[i], s->view, LAM_STATE_MEASUREMENTS));
    return LAM_OK;
}

static lam_status reset_camera(lam_view *view) {
    lam_camera *fresh;
    TRY(lam_camera_create(&fresh));
    lam_camera_copy(lam_view_camera(view), fresh);
    lam_camera_destroy(fresh);
    return LAM_OK;
}

lam_status assembly_view_rearrange(assembly_view *s, const options *o, const assembly *model) {
    lam_object *everything = lam_context_defaults(s->context);
    const uint32_t style =
        LAM_ATTRIBUTE_COLOR | LAM_ATTRIBUTE_TRANSPARENCY | LAM_ATTRIBUTE_EDGE_STYLE;
    if (lam_object_has(everything, style))
        TRY(lam_object_unset(everything, style));
    if (s->first_choice)
        TRY(lam_saved_view_apply(s->first_choice, s->view));
    lam_saved_view_unref(s->first_choice);
    s->first_choice = NULL;
    TRY(lam_context_set_section(s->context, s->view, NULL, 0));
    TRY(lam_context_set_display_mode(s->context, NULL, o->mode));
    TRY(lam_view_set_pixel_ratio(s->view, 1));
    TRY(lam_view_set_background(s->view, &s->first_background));
    TRY(reset_camera(s->view));
    return arrange(s, o, model);
}

void assembly_view_finish(assembly_view *s) {
    lam_saved_view_unref(s->first_choice);
    lam_view_destroy(s->view);
    lam_context_destroy(s->context);
    *s = (assembly_view){0};
}

lam_status describe_uncapped(lam_view *view, char *text, size_t size) {
    enum { MOST_NAMED = 5 };
    lam_object *parts[MOST_NAMED];
    size_t count = 0;
    *text = '\0';
    TRY(lam_context_get_uncapped(lam_view_context(view), view, parts, MOST_NAMED, &count));
    for (size_t i = 0; i < count && i < MOST_NAMED; i++)
        snprintf(text + strlen(text), size - strlen(text), "%s\"%s\"",
                 i == 0 ? "No cap where the surface is open: " : ", ", lam_object_name(parts[i]));
    if (count > MOST_NAMED)
        snprintf(text + strlen(text), size - strlen(text), " and %zu more", count - MOST_NAMED);
    return LAM_OK;
}

static lam_status set_background(const assembly_view *s, const options *o) {
    lam_background background = o->background;
    if (background.struct_size == 0)
        return LAM_OK;
    if (o->background_file)
        TRY(lam_image_load(o->background_file, &background.image));
    const lam_status status = lam_view_set_background(s->view, &background);
    lam_image_unref(background.image);
    if (status != LAM_OK && o->background_file)
        return lam_fail(status, "%s: %s", o->background_file, lam_error_message());
    return status;
}

static lam_status load_environment(const char *path, lam_environment **out) {
    lam_image *panorama;
    TRY(lam_image_load(path, &panorama));
    const lam_status status = lam_environment_create(panorama, out);
    lam_image_unref(panorama);
    return status == LAM_OK ? LAM_OK : lam_fail(status, "%s: %s", path, lam_error_message());
}

lam_status assembly_view_set_effects(assembly_view *s, const options *o) {
    const bool suits_pbr = o->environment || s->has_pbr_materials;
    lam_effects effects = {
        .struct_size = sizeof effects,
        .shading = !o->shading && suits_pbr ? LAM_SHADING_PBR : (lam_shading)o->shading,
        .antialiasing = o->antialiasing < 0 ? LAM_AA_MSAA : (lam_antialiasing)o->antialiasing,
        .transparency = (lam_transparency)o->transparency,
        .shadows = o->shadows || o->ground,
        .ground = o->ground,
        .ssao = o->ssao,
        .eye_dome = s->eye_dome,
        .exposure = (float)o->exposure,
        .stereo = (lam_stereo)o->stereo,
    };
    if (o->environment)
        TRY(load_environment(o->environment, &effects.environment));
    const lam_status status = lam_view_set_effects(s->view, &effects);
    lam_environment_unref(effects.environment);
    TRY(status);
    return set_background(s, o);
}
