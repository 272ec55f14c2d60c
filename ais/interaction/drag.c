/* From the pointer's way across the screen to the motion that a handle makes of it. */
#include "ais/interaction/manipulator.h"

/* A ring that faces the eye less than this cosine is turned along the screen instead. */
#define EDGE_ON 0.15
#define LEAST_SCALE 0.01

static double snap(double value, double step) {
    return step > 0 ? step * round(value / step) : value;
}

static bool meet_plane(const lam_camera *camera, const double pixel[2], lam_vec3 origin,
                       lam_vec3 normal, lam_vec3 *offset) {
    const lam_ray ray = lam_camera_ray(camera, pixel[0], pixel[1]);
    const lam_vec3 start = lami_sub(ray.origin, origin);
    const double rate = lami_dot(ray.direction, normal);
    if (fabs(rate) < 1e-3)
        return false;
    const double distance = -lami_dot(start, normal) / rate;
    *offset = lami_along(start, ray.direction, distance);
    return distance > 0 || lam_camera_projection(camera) == LAM_ORTHOGRAPHIC;
}

lam_vec3 lami_line_of_sight(const lam_camera *camera, lam_vec3 point) {
    const lam_vec3 way = lami_sub(point, lam_camera_eye(camera));
    return lam_camera_projection(camera) == LAM_PERSPECTIVE && lami_is_direction(way)
               ? lami_normalize(way)
               : lam_camera_direction(camera);
}

/* The plane in which the pointer is followed. For an axis, it is the one through it that faces the
 * eye. */
static lam_vec3 drag_normal(lami_handle_kind kind, lam_vec3 axis, lam_vec3 sight) {
    if (kind == LAMI_ARROW || kind == LAMI_KNOB)
        return lami_normalize(lami_along(sight, axis, -lami_dot(sight, axis)));
    return kind == LAMI_RING && fabs(lami_dot(axis, sight)) < EDGE_ON ? sight : axis;
}

static lam_transform about(lam_vec3 origin, lam_transform linear) {
    return lam_transform_multiply(
        lam_transform_translation(lami_sub(origin, lami_map_vector(&linear, origin))), linear);
}

static lam_transform stretch(lam_vec3 axis, double factor) {
    lam_transform result = lami_identity();
    for (int i = 0; i < 9; i++)
        result.m[i / 3][i % 3] +=
            (factor - 1) * lami_component(axis, i / 3) * lami_component(axis, i % 3);
    return result;
}

/* Adds up the steps, so that a drag can go round more than once. */
static double accumulate(lami_manipulator *manipulator, double angle) {
    manipulator->angle += remainder(angle - manipulator->last_angle, 2 * LAMI_PI);
    manipulator->last_angle = angle;
    return manipulator->angle;
}

bool lami_drag_motion(lami_manipulator *manipulator, const lam_pointer_event *event,
                      lam_transform *motion) {
    const lam_manipulator_desc *desc = &manipulator->desc;
    const lam_camera *camera = lam_view_camera(event->view);
    const lami_handle_kind kind = (lami_handle_kind)((manipulator->handle - 1) / 3);
    const int index = (int)(manipulator->handle - 1) % 3;
    const lam_vec3 origin = lami_column(&manipulator->frame, 3);
    const lam_vec3 axis = lami_normalize(lami_column(&manipulator->frame, index));
    const lam_vec3 sight = lami_line_of_sight(camera, origin);
    const lam_vec3 normal = drag_normal(kind, axis, sight);
    lam_vec3 from;
    lam_vec3 to;
    if (!meet_plane(camera, manipulator->press, origin, normal, &from) ||
        !meet_plane(camera, (double[]){event->x, event->y}, origin, normal, &to))
        return false;
    const lam_vec3 way = lami_sub(to, from);
    const double size =
        desc->size * lam_view_pixel_ratio(event->view) * lam_camera_pixel_size(camera, origin);

    if (kind == LAMI_RING) {
        const double angle =
            fabs(lami_dot(axis, sight)) < EDGE_ON
                ? lami_dot(way, lami_cross(sight, axis)) / size
                : accumulate(manipulator,
                             atan2(lami_dot(lami_cross(from, to), axis), lami_dot(from, to)));
        *motion =
            about(origin, lam_transform_rotation(axis, snap(angle, lami_radians(desc->turn_step))));
    } else if (kind == LAMI_KNOB) {
        const double grown =
            snap(lami_dot(way, axis) / lami_max(lami_dot(from, axis), size / 2), desc->scale_step);
        const double factor =
            lami_max(1 + grown, desc->scale_step > 0 ? lami_min(desc->scale_step, 1) : LEAST_SCALE);
        *motion = about(origin, event->modifiers & LAM_MODIFIER_SHIFT
                                    ? stretch(axis, factor)
                                    : lam_transform_scaling(lami_vec3(factor, factor, factor)));
    } else {
        lam_vec3 offset = {0};
        for (int i = 0; i < 3; i++) {
            const lam_vec3 along = lami_normalize(lami_column(&manipulator->frame, i));
            if ((i == index) == (kind == LAMI_ARROW))
                offset = lami_along(offset, along, snap(lami_dot(way, along), desc->move_step));
        }
        *motion = lam_transform_translation(offset);
    }
    return true;
}
