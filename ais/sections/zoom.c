/* Hatching keeps about its spacing on the screen, in steps of half an octave. In a close-up a whole
 * cap would take too many lines, so only a window around what is in sight is hatched. The window is
 * many pictures wide, and moves when the picture is about to leave it. */
#include "ais/sections/zoom.h"

#include "ais/hidden_lines/drawing.h"
#include "base/linear.h"

#define MOST_HATCH_LINES 2000

lami_hatch_sight lami_hatch_sight_of(lam_view *view, const lam_section_style *style) {
    lami_hatch_sight sight = {lam_view_camera(view), lam_view_pixel_ratio(view),
                              lami_hatch_spacing(style)};
    lami_find_sides(sight.camera, sight.sides);
    return sight;
}

/* In perspective the spacing is right at the camera's target, and coarser only on parts well
 * beyond. */
static bool follow_zoom(lami_section *section, const lami_hatch_sight *sight) {
    const lam_vec3 target = lam_camera_target(sight->camera);
    const lam_box *box = &section->box;
    const lam_vec3 nearest = {LAMI_CLAMP(target.x, box->min.x, box->max.x),
                              LAMI_CLAMP(target.y, box->min.y, box->max.y),
                              LAMI_CLAMP(target.z, box->min.z, box->max.z)};
    const double at_target = lam_camera_pixel_size(sight->camera, target);
    const double own = lam_camera_pixel_size(sight->camera, nearest);
    const double pixel = lami_max(at_target, 0.6 * own) * sight->pixel_ratio;
    if (pixel > 0.8 * section->pixel && pixel < 1.25 * section->pixel)
        return false;
    section->pixel = exp2(round(2 * log2(pixel)) / 2);
    return true;
}

/* In perspective a plane may reach to the horizon, where lines would only merge. The window then
 * goes by what is near, and its reach takes in much more. */
static void leave_out_distance(lami_convex *seen, const lami_section *section,
                               const lami_hatch_sight *sight) {
    const lam_vec3 eye = lam_camera_eye(sight->camera);
    const lam_vec3 target = lam_camera_target(sight->camera);
    const double at_target = lam_camera_pixel_size(sight->camera, target) * sight->pixel_ratio;
    lami_convex nearby = *seen;
    lami_clip_convex(&nearby,
                     lami_plane_through(lami_lerp(eye, target, 2 * section->pixel / at_target),
                                        lami_sub(eye, target)));
    if (nearby.count > 0)
        *seen = nearby;
}

/* The bounds of what is in sight of a square of the plane that holds the section. */
static lam_box part_in_sight(const lami_section *section, const lami_hatch_sight *sight) {
    const lam_plane plane = section->source.key.plane;
    const lam_vec3 normal = lami_plane_normal(plane);
    const lam_vec3 middle = lami_box_center(&section->box);
    const lam_vec3 center = lami_along(middle, normal, -lami_plane_value(plane, middle));
    const lam_vec3 u = lami_perpendicular(normal);
    const double radius = lami_length(lami_box_size(&section->box)) / 2;
    lami_convex square = {.count = 4};
    for (int i = 0; i < 4; i++)
        square.corners[i] = lami_along(lami_along(center, u, i == 1 || i == 2 ? radius : -radius),
                                       lami_cross(normal, u), i < 2 ? radius : -radius);
    for (size_t i = 0; i < LAMI_COUNT(sight->sides); i++)
        lami_clip_convex(&square, sight->sides[i].plane);
    if (lam_camera_projection(sight->camera) == LAM_PERSPECTIVE)
        leave_out_distance(&square, section, sight);
    lam_box seen = lami_box_empty();
    for (size_t i = 0; i < square.count; i++)
        lami_box_add_point(&seen, square.corners[i]);
    return seen;
}

/* Where a grazing view sees more of the plane than a window holds, the lines thin out. */
static bool follow_pan(lami_section *section, const lami_hatch_sight *sight) {
    lami_hatch_window *window = &section->window;
    const double usual_reach = 0.5 * MOST_HATCH_LINES * sight->spacing * section->pixel;
    if (!(lami_length(lami_box_size(&section->box)) > 2 * usual_reach)) {
        *window = (lami_hatch_window){.thinning = 1};
        return false; /* It can have had a window only at another zoom. */
    }
    const lam_box seen = part_in_sight(section, sight);
    const bool is_seen = !lami_box_is_empty(&seen);
    const double radius = is_seen ? lami_length(lami_box_size(&seen)) / 2 : 0;
    const lam_vec3 center = is_seen ? lami_box_center(&seen) : window->center;
    const double thinning = exp2(ceil(log2(lami_max(1, 2 * radius / usual_reach))));
    const double reach = thinning * usual_reach;
    if (reach == window->reach && thinning == window->thinning &&
        lami_distance(center, window->center) + radius <= reach)
        return false;
    *window = (lami_hatch_window){center, reach, thinning};
    return true;
}

bool lami_section_follow_camera(lami_section *section, const lami_hatch_sight *sight) {
    const bool has_zoomed = follow_zoom(section, sight);
    return follow_pan(section, sight) || has_zoomed;
}
