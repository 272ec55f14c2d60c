#include "ais/interaction/navigation.h"

#define FIT_MARGIN 0.1

/* Well inside what a camera accepts, so that a long turn of the wheel stops rather than fails. */
#define LEAST_HEIGHT 1e-9
#define GREATEST_HEIGHT 1e12

lam_status lami_controller_point_at(lam_controller *controller, lam_view *view, lami_point pixel,
                                    bool to_orbit, lam_vec3 *out) {
    lam_hit hit = LAM_INIT(lam_hit);
    LAMI_TRY(lam_context_pick(controller->context, view, (int)floor(pixel.x), (int)floor(pixel.y),
                              LAM_DESC(lam_pick_desc, .modes = LAM_SELECT_OBJECTS,
                                       .ignore_filters = true, .model_only = true),
                              &hit));
    const lam_camera *camera = lam_view_camera(view);
    lam_vec3 point = hit.point;
    if (!hit.object) {
        lam_box box;
        LAMI_TRY(lam_view_get_box(view, &box));
        point = lam_camera_target(camera);
        /* The model's centre, if it is on the screen; else an orbit would swing the view away. */
        const lam_vec3 center = lami_box_is_empty(&box) ? point : lami_box_center(&box);
        const lam_vec3 seen = lam_camera_project(camera, center);
        if (seen.z > 0 && seen.x >= 0 && seen.x <= camera->width && seen.y >= 0 &&
            seen.y <= camera->height)
            point = center;
    }
    const double depth = lam_camera_project(camera, point).z;
    *out = to_orbit ? point : lam_camera_unproject(camera, lami_vec3(pixel.x, pixel.y, depth));
    return LAM_OK;
}

lam_status lami_controller_orbit(const lam_controller *controller, double dx, double dy) {
    const lam_controller_settings *settings = &controller->settings;
    lam_camera *camera = lam_view_camera(controller->drag.view);
    const lam_vec3 pivot = controller->drag.pivot;
    const double yaw = lami_radians(dx * settings->orbit_speed);
    double pitch = lami_radians(dy * settings->orbit_speed);
    if (settings->free_orbit) {
        const lam_vec3 axis =
            lami_along(lami_scale(lam_camera_up(camera), yaw), lam_camera_right(camera), pitch);
        return lami_is_direction(axis) ? lam_camera_orbit(camera, pivot, axis, -hypot(yaw, pitch))
                                       : LAM_OK;
    }
    const lam_vec3 vertical = lami_camera_vertical(camera);
    const double elevation = atan2(-lami_dot(lam_camera_direction(camera), vertical),
                                   lami_dot(lam_camera_up(camera), vertical));
    /* A camera that was put beyond a limit may only come back. */
    pitch = LAMI_CLAMP(pitch, lami_min(lami_radians(settings->min_pitch) - elevation, 0),
                       lami_max(lami_radians(settings->max_pitch) - elevation, 0));
    LAMI_TRY(lam_camera_orbit(camera, pivot, lam_camera_right(camera), -pitch));
    return lam_camera_orbit(camera, pivot, vertical, -yaw);
}

static lam_status zoom_within_limits(const lam_controller_settings *settings, lam_camera *camera,
                                     lam_vec3 point, double factor) {
    const double height = lam_camera_height(camera);
    const double least =
        lami_max(settings->min_height,
                 lami_max(LEAST_HEIGHT, 1e-12 * lami_length(lam_camera_target(camera))));
    const double greatest = settings->max_height > 0 ? settings->max_height : GREATEST_HEIGHT;
    const double wanted =
        LAMI_CLAMP(height / factor, lami_min(least, height), lami_max(greatest, height));
    return lam_camera_zoom(camera, point, height / wanted);
}

lam_status lami_controller_zoom(const lam_controller *controller, lam_view *view, lam_vec3 point,
                                double factor) {
    return zoom_within_limits(&controller->settings, lam_view_camera(view), point, factor);
}

static lam_status move_to(lam_controller *controller, lam_view *view, const lam_camera *goal) {
    const bool at_once = controller->settings.no_animation || isnan(controller->now);
    return lam_controller_animate_camera(controller, view, goal,
                                         at_once ? 0 : controller->settings.turn_seconds);
}

lam_status lami_controller_zoom_to_window(lam_controller *controller, lam_view *view,
                                          lami_point from, lami_point to) {
    const lam_camera *camera = lam_view_camera(view);
    lam_camera goal = {.pose = camera->pose, .width = camera->width, .height = camera->height};
    const lami_point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    const double share =
        lami_max(fabs(to.x - from.x) / goal.width, fabs(to.y - from.y) / goal.height);
    if (share == 0)
        return LAM_OK;
    lam_vec3 point;
    LAMI_TRY(lami_controller_point_at(controller, view, middle, false, &point));
    LAMI_TRY(
        lam_camera_pan(&goal, point, goal.width / 2.0 - middle.x, goal.height / 2.0 - middle.y));
    LAMI_TRY(zoom_within_limits(&controller->settings, &goal, point, 1 / share));
    return move_to(controller, view, &goal);
}

lam_status lami_controller_fit(lam_controller *controller, lam_view *view, const lam_camera *turned,
                               bool selection) {
    /* Fitting works on a view's own camera, so that is lent for a moment. */
    lam_camera *camera = lam_view_camera(view);
    lam_selection *selected = lam_context_selection(controller->context);
    const lam_camera present = {.pose = camera->pose};
    const bool moving = lam_view_is_moving(view);
    lam_view_set_moving(view, true);
    lam_camera_copy(camera, turned);
    const lam_status status = selection && lam_selection_count(selected) > 0
                                  ? lam_selection_fit(selected, view, 2 * FIT_MARGIN)
                                  : lam_view_fit(view, FIT_MARGIN);
    const lam_camera goal = {.pose = camera->pose};
    lam_camera_copy(camera, &present);
    lam_view_set_moving(view, moving);
    LAMI_TRY(status);
    return move_to(controller, view, &goal);
}
