/* Input, the camera, saved views and the look of the view. */
#include "viewer.h"

#include <math.h>
#include <string.h>

#define MOUSE_TOLERANCE 4
#define FINGER_TOLERANCE 12

WEB_EXPORT(lam_status, web_pointer, lam_pointer_action action, double x, double y,
           lam_button button, uint32_t modifiers, double wheel, bool is_finger) {
    TRY(lam_context_set_pick_tolerance(web.document.context,
                                       is_finger ? FINGER_TOLERANCE : MOUSE_TOLERANCE));
    return lam_controller_pointer(web.document.controller,
                                  LAM_DESC(lam_pointer_event, .action = action, .button = button,
                                           .modifiers = modifiers, .x = x, .y = y, .wheel = wheel));
}

/* The zoom goes as a turn of the wheel, so that the controller knows that the camera is moving. */
WEB_EXPORT(lam_status, web_pinch, double x, double y, double dx, double dy, double factor) {
    lam_camera *camera = lam_view_camera(web.document.view);
    lam_controller_settings settings = LAM_INIT(lam_controller_settings);
    TRY(lam_controller_get_settings(web.document.controller, &settings));
    TRY(lam_camera_pan(camera, lam_camera_target(camera), dx, dy));
    return web_pointer(LAM_POINTER_WHEEL, x, y, LAM_BUTTON_NONE, 0,
                       log(factor) / log(settings.zoom_step), true);
}

WEB_EXPORT(lam_status, web_key, uint32_t key, uint32_t modifiers) {
    return lam_controller_key(web.document.controller,
                              LAM_DESC(lam_key_event, .key = key, .modifiers = modifiers), NULL);
}

WEB_EXPORT(lam_status, web_run, lam_command command, bool animates) {
    lam_controller *controller = web.document.controller;
    TRY(lam_controller_set_settings(controller,
                                    LAM_DESC(lam_controller_settings, .no_animation = !animates)));
    const lam_status status = lam_controller_run(controller, web.document.view, command);
    TRY(lam_controller_set_settings(controller, NULL));
    return status;
}

WEB_EXPORT(lam_status, web_get_camera, void) {
    const lam_camera *camera = lam_view_camera(web.document.view);
    cJSON *json = cJSON_CreateObject();
    put_vector(json, "eye", lam_camera_eye(camera));
    put_vector(json, "target", lam_camera_target(camera));
    put_vector(json, "up", lam_camera_up(camera));
    put_number(json, "height", lam_camera_height(camera));
    put(json, "perspective", cJSON_CreateBool(lam_camera_projection(camera) == LAM_PERSPECTIVE));
    return answer(json);
}

static lam_status aim(lam_camera *camera, const lam_vec3 pose[3], double height, bool perspective) {
    TRY(lam_camera_set_projection(camera, perspective ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
    TRY(lam_camera_look_at(camera, pose[0], pose[1], pose[2]));
    return isnan(height) ? LAM_OK : lam_camera_set_height(camera, height);
}

/* `pose` is the eye, the target and up. A height of NaN is left to follow from those. */
WEB_EXPORT(lam_status, web_set_camera, const lam_vec3 *pose, double height, bool perspective) {
    const document *d = &web.document;
    lam_camera *goal;
    TRY(lam_camera_create(&goal));
    lam_camera_copy(goal, lam_view_camera(d->view));
    if (perspective != (lam_camera_projection(goal) == LAM_PERSPECTIVE))
        web.changes |= CHANGED_TOOLS;
    lam_status status = aim(goal, pose, height, perspective);
    if (status == LAM_OK)
        status = lam_controller_animate_camera(d->controller, d->view, goal, 0);
    lam_camera_destroy(goal);
    return status;
}

static size_t find_view(const char *name) {
    const document *d = &web.document;
    size_t i = 0;
    while (i < d->view_count && strcmp(lam_saved_view_get(d->views[i])->name, name) != 0)
        i++;
    return i;
}

/* It replaces a view of the same name. */
WEB_EXPORT(lam_status, web_save_view, const char *name) {
    document *d = &web.document;
    lam_object *root;
    TRY(find_part(0, &root));
    lam_saved_view **views = lam_realloc(d->views, d->view_count + 1, sizeof(lam_saved_view *));
    if (!views)
        return LAM_ERROR_MEMORY;
    d->views = views;
    lam_saved_view *saved;
    TRY(lam_saved_view_capture(d->view, root, name, &saved));
    const size_t place = find_view(name);
    if (place == d->view_count)
        d->view_count++;
    else
        lam_saved_view_unref(views[place]);
    views[place] = saved;
    web.changes |= CHANGED_TOOLS;
    return LAM_OK;
}

WEB_EXPORT(lam_status, web_apply_view, const char *name) {
    const document *d = &web.document;
    const size_t place = find_view(name);
    if (place == d->view_count)
        return lam_fail(LAM_ERROR_ARGUMENT, "there is no view \"%s\"", name);
    /* This ends a turn that is under way. */
    TRY(lam_controller_animate_camera(d->controller, d->view, lam_view_camera(d->view), 0));
    web.changes |= CHANGED_TOOLS | CHANGED_HIDDEN;
    return lam_saved_view_apply(d->views[place], d->view);
}

WEB_EXPORT(lam_status, web_set_mode, int mode) {
    web.changes |= CHANGED_TOOLS;
    return lam_context_set_display_mode(web.document.context, NULL, mode);
}

WEB_EXPORT(lam_status, web_show_cube, bool is_shown) {
    const document *d = &web.document;
    return d->cube ? lam_object_set_hidden_in(d->cube, d->view, !is_shown) : LAM_OK;
}

/* NULL gives the default gradient. */
WEB_EXPORT(lam_status, web_set_background, const lam_color *color) {
    if (!color)
        return lam_view_set_background(web.document.view, &web.document.gradient);
    const lam_background_kind kind =
        color->a > 0 ? LAM_BACKGROUND_SOLID : LAM_BACKGROUND_TRANSPARENT;
    return lam_view_set_background(web.document.view,
                                   LAM_DESC(lam_background, .kind = kind, .color = *color));
}
