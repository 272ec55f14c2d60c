#include "ais/annotation/sight.h"

/* Directions that are foreshortened more than this count as only this much. */
#define LEAST_FORESHORTENING 0.15

bool lami_sight_init(lami_sight *sight, lam_view *view, lam_transform to_world) {
    *sight = (lami_sight){.camera = lam_view_camera(view),
                          .pixel_ratio = lam_view_pixel_ratio(view),
                          .to_world = to_world};
    const lam_rect viewport = lam_camera_viewport(sight->camera);
    if (viewport.height <= 0 || !lam_transform_invert(to_world, &sight->from_world))
        return false;
    sight->target = lami_map_point(&sight->from_world, lam_camera_target(sight->camera));
    sight->direction =
        lami_normalize(lami_map_vector(&sight->from_world, lam_camera_direction(sight->camera)));
    sight->diagonal = hypot(viewport.width, viewport.height) / sight->pixel_ratio;
    return true;
}

static lam_vec3 from_eye(const lami_sight *sight, lam_vec3 point) {
    return lami_sub(lami_map_point(&sight->to_world, point), lam_camera_eye(sight->camera));
}

bool lami_sight_faces(const lami_sight *sight, lam_vec3 point) {
    return lam_camera_projection(sight->camera) == LAM_ORTHOGRAPHIC ||
           lami_dot(from_eye(sight, point), lam_camera_direction(sight->camera)) > 0;
}

static double world_pixel(const lami_sight *sight, lam_vec3 point) {
    return sight->pixel_ratio *
           lam_camera_pixel_size(sight->camera, lami_map_point(&sight->to_world, point));
}

double lami_sight_pixel(const lami_sight *sight, lam_vec3 point) {
    return world_pixel(sight, point) / lami_largest_scale(&sight->to_world);
}

lami_point2 lami_sight_rate(const lami_sight *sight, lam_vec3 point, lam_vec3 direction) {
    lam_vec3 motion = lami_map_vector(&sight->to_world, direction);
    if (lam_camera_projection(sight->camera) == LAM_PERSPECTIVE) {
        /* Motion along the line of sight does not show. */
        const lam_vec3 ahead = lam_camera_direction(sight->camera);
        const lam_vec3 ray = from_eye(sight, point);
        motion = lami_along(motion, ray, -lami_dot(motion, ahead) / lami_dot(ray, ahead));
    }
    const double pixel = world_pixel(sight, point);
    return (lami_point2){lami_dot(motion, lam_camera_right(sight->camera)) / pixel,
                         lami_dot(motion, lam_camera_up(sight->camera)) / pixel};
}

lam_vec3 lami_sight_shift(const lami_sight *sight, lam_vec3 point, double right, double up) {
    const lam_vec3 shift = lami_along(lami_scale(lam_camera_right(sight->camera), right),
                                      lam_camera_up(sight->camera), up);
    return lami_along(point, lami_map_vector(&sight->from_world, shift), world_pixel(sight, point));
}

double lami_sight_span(const lami_sight *sight, lam_vec3 point, lam_vec3 direction, double pixels) {
    const lami_point2 rate = lami_sight_rate(sight, point, direction);
    const double unforeshortened =
        lami_length(lami_map_vector(&sight->to_world, direction)) / world_pixel(sight, point);
    return pixels / lami_max(hypot(rate.x, rate.y), LEAST_FORESHORTENING * unforeshortened);
}

bool lami_sight_arrowhead(const lami_sight *sight, lam_vec3 base, lam_vec3 tip, double size,
                          lam_vec3 out[3]) {
    if (!lami_sight_faces(sight, base) || !lami_sight_faces(sight, tip))
        return false;
    const lami_point2 along = lami_sight_rate(sight, base, lami_sub(tip, base));
    const double length = hypot(along.x, along.y);
    if (!(length > 0.5))
        return false;
    /* Three times as long as wide, as drawing standards ask, once its outline is counted. */
    const double wing = 0.15 * size / length;
    out[0] = tip;
    out[1] = lami_sight_shift(sight, base, -along.y * wing, along.x * wing);
    out[2] = lami_sight_shift(sight, base, along.y * wing, -along.x * wing);
    return true;
}

void lami_add_arrowhead(lam_builder *out, const lami_sight *sight, lam_vec3 base, lam_vec3 tip,
                        double size, lam_color color) {
    lam_vec3 corners[4] = {[3] = tip};
    if (!lami_sight_arrowhead(sight, base, tip, size, corners))
        return;
    lami_add_points(
        out, LAM_TRIANGLES, corners, 3,
        LAM_DESC(lam_aspect, .color = color, .shading = LAM_SHADING_UNLIT, .no_shadow = true));
    /* The outline smooths its sides in views without anti-aliasing. */
    lam_builder_add_polyline(out, corners, 4, LAM_DESC(lam_aspect, .color = color, .width = 1));
}
