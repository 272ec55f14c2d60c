/* Moving a camera: aiming, orbiting, panning, zooming and fitting. */
#include "graphic3d/camera.h"

/* Beyond these, drivers' floats would overflow. */
#define SMALLEST_VIEW 1e-15
#define LARGEST_VIEW 1e15

/* A pose that is right to this share is left alone, so that a saved one comes back to the bit. */
#define ROUNDING 1e-13

/* Takes a changed pose if it is usable. Its `up` need only lean the right way. */
static lam_status adopt(lam_camera *camera, lami_pose pose) {
    const double distance = lami_distance(pose.eye, pose.target);
    LAMI_REQUIRE(distance >= SMALLEST_VIEW && distance <= LARGEST_VIEW &&
                     pose.ortho_height >= SMALLEST_VIEW && pose.ortho_height <= LARGEST_VIEW,
                 "a camera's height, and its distance to the target, are from %g to %g",
                 SMALLEST_VIEW, LARGEST_VIEW);
    pose.direction = lami_normalize(pose.direction);
    const lam_vec3 right = lami_cross(pose.direction, lami_normalize(pose.up));
    LAMI_REQUIRE(lami_length(right) > 1e-9,
                 "a camera's up vector must not lie on its line of sight");
    const lam_vec3 up = lami_cross(lami_normalize(right), pose.direction);
    pose.up = lami_distance(up, pose.up) < ROUNDING ? pose.up : up;
    camera->pose = pose;
    lami_camera_changed(camera);
    return LAM_OK;
}

/* The up axis, or what the top and bottom views show upward when looking along it. */
static lam_vec3 natural_up(const lam_camera *camera, lam_vec3 direction) {
    const lam_vec3 vertical = lami_camera_vertical(camera);
    if (lami_length(lami_cross(lami_normalize(direction), vertical)) > 1e-6)
        return vertical;
    const lam_vec3 back = lami_cross(vertical, lami_vec3(1, 0, 0));
    return lami_dot(direction, vertical) < 0 ? back : lami_scale(back, -1);
}

lam_status lam_camera_look_at(lam_camera *camera, lam_vec3 eye, lam_vec3 target, lam_vec3 up) {
    LAMI_NOT_NULL(camera);
    lami_pose pose = camera->pose;
    pose.eye = eye;
    pose.target = target;
    pose.direction = lami_sub(target, eye);
    pose.up = lami_is_zero(up) ? natural_up(camera, pose.direction) : up;
    return adopt(camera, pose);
}

lam_status lam_camera_set_standard_view(lam_camera *camera, lam_standard_view view) {
    static const lam_vec3 z_up_sides[] = {
        [LAM_VIEW_ISO] = {1, -1, 1},   [LAM_VIEW_FRONT] = {0, -1, 0}, [LAM_VIEW_BACK] = {0, 1, 0},
        [LAM_VIEW_LEFT] = {-1, 0, 0},  [LAM_VIEW_RIGHT] = {1, 0, 0},  [LAM_VIEW_TOP] = {0, 0, 1},
        [LAM_VIEW_BOTTOM] = {0, 0, -1}};
    LAMI_NOT_NULL(camera);
    LAMI_REQUIRE((unsigned)view < LAMI_COUNT(z_up_sides), "unknown standard view %d", view);
    lam_vec3 side = z_up_sides[view];
    if (camera->pose.up_axis == LAM_UP_Y)
        side = lami_vec3(side.x, side.z, -side.y);
    lami_pose pose = camera->pose;
    pose.direction = lami_scale(lami_normalize(side), -1);
    pose.eye = lami_along(pose.target, pose.direction, -lami_camera_distance(camera));
    pose.up = natural_up(camera, pose.direction);
    return adopt(camera, pose);
}

static void set_height(lami_pose *pose, double height) {
    pose->ortho_height = height;
    const double distance = height / lami_fov_span(pose->fov);
    const bool is_there = fabs(lami_distance(pose->eye, pose->target) / distance - 1) < ROUNDING;
    if (pose->projection == LAM_PERSPECTIVE && !is_there)
        pose->eye = lami_along(pose->target, pose->direction, -distance);
}

lam_status lam_camera_set_height(lam_camera *camera, double height) {
    LAMI_NOT_NULL(camera);
    lami_pose pose = camera->pose;
    set_height(&pose, height);
    return adopt(camera, pose);
}

lam_status lam_camera_set_projection(lam_camera *camera, lam_projection projection) {
    LAMI_NOT_NULL(camera);
    LAMI_REQUIRE((unsigned)projection <= LAM_PERSPECTIVE, "unknown projection %d", projection);
    if (projection == camera->pose.projection)
        return LAM_OK;
    lami_pose pose = camera->pose;
    pose.projection = projection;
    set_height(&pose, lam_camera_height(camera));
    if (projection == LAM_PERSPECTIVE && pose.z_near <= 0) {
        LAMI_REQUIRE(!pose.manual_z_range, "perspective needs a near plane in front of the eye");
        pose.z_near = lami_distance(pose.eye, pose.target) / 100;
        pose.z_far = pose.z_near * 1e4;
    }
    return adopt(camera, pose);
}

lam_status lam_camera_orbit(lam_camera *camera, lam_vec3 pivot, lam_vec3 axis, double radians) {
    LAMI_NOT_NULL(camera);
    LAMI_REQUIRE(lami_is_finite(pivot) && lami_is_direction(axis) && isfinite(radians),
                 "an orbit needs a finite pivot and angle, and an axis of some length");
    const lam_transform turn = lam_transform_rotation(axis, radians);
    lami_pose pose = camera->pose;
    pose.eye = lami_add(pivot, lami_map_vector(&turn, lami_sub(pose.eye, pivot)));
    pose.target = lami_add(pivot, lami_map_vector(&turn, lami_sub(pose.target, pivot)));
    pose.direction = lami_map_vector(&turn, pose.direction);
    pose.up = lami_map_vector(&turn, pose.up);
    return adopt(camera, pose);
}

static void slide(lami_pose *pose, lam_vec3 offset) {
    pose->eye = lami_add(pose->eye, offset);
    pose->target = lami_add(pose->target, offset);
}

lam_status lam_camera_pan(lam_camera *camera, lam_vec3 point, double dx, double dy) {
    LAMI_NOT_NULL(camera);
    LAMI_REQUIRE(lami_is_finite(point) && isfinite(dx) && isfinite(dy), "a pan must be finite");
    const double pixel = lam_camera_pixel_size(camera, point);
    lami_pose pose = camera->pose;
    slide(&pose,
          lami_along(lami_scale(pose.up, dy * pixel), lam_camera_right(camera), -dx * pixel));
    return adopt(camera, pose);
}

lam_status lam_camera_zoom(lam_camera *camera, lam_vec3 point, double factor) {
    LAMI_NOT_NULL(camera);
    LAMI_REQUIRE(lami_is_finite(point) && isfinite(factor) && factor > 0,
                 "a zoom needs a finite point and a positive factor");
    lami_pose pose = camera->pose;
    pose.ortho_height /= factor;
    if (pose.projection == LAM_PERSPECTIVE) {
        pose.eye = lami_lerp(point, pose.eye, 1 / factor);
        pose.target = lami_lerp(point, pose.target, 1 / factor);
    } else {
        const lam_vec3 offset = lami_sub(point, pose.target);
        const lam_vec3 aside =
            lami_along(offset, pose.direction, -lami_dot(offset, pose.direction));
        slide(&pose, lami_scale(aside, 1 - 1 / factor));
    }
    return adopt(camera, pose);
}

/* Where two side planes, which lean out by `slope` from the view direction, touch a set. */
typedef struct span {
    double middle; /* Along the axis across them. */
    double width;  /* Between them, in the plane through zero. */
} span;

static span measure(lami_support *support, void *user, lam_vec3 axis, lam_vec3 direction,
                    double slope) {
    const double high = support(user, lami_along(axis, direction, -slope));
    const double low = -support(user, lami_along(lami_scale(axis, -1), direction, -slope));
    return (span){(low + high) / 2, high - low};
}

lam_status lami_camera_fit(lam_camera *camera, lami_support *support, void *user, double margin) {
    LAMI_REQUIRE(margin >= 0 && margin <= 0.9, "the margin of a fit is from 0 to 0.9");
    lami_pose pose = camera->pose;
    const span depth = measure(support, user, pose.direction, pose.direction, 0);
    if (!(depth.width > -HUGE_VAL))
        return LAM_OK;
    const lam_vec3 right = lam_camera_right(camera);
    const bool perspective = pose.projection == LAM_PERSPECTIVE;
    const double aspect = (double)camera->width / camera->height;
    const double slope = perspective ? (1 - margin) * lami_fov_span(pose.fov) / 2 : 0;
    const span x = measure(support, user, right, pose.direction, slope * aspect);
    const span y = measure(support, user, pose.up, pose.direction, slope);
    pose.target = lami_along(lami_along(lami_scale(right, x.middle), pose.up, y.middle),
                             pose.direction, depth.middle);

    /* The height that the set needs at the target. A point needs none, and keeps the present one.
     */
    double height = (lami_max(x.width / aspect, y.width) + 2 * slope * depth.middle) / (1 - margin);
    if (height <= 1e-12 * lami_length(pose.target) || height < SMALLEST_VIEW)
        height = lam_camera_height(camera);
    pose.ortho_height = height;
    const double clearance = (perspective ? 0.51 : 1) * depth.width;
    const double distance = lami_max(height / lami_fov_span(pose.fov), clearance);
    pose.eye = lami_along(pose.target, pose.direction, -distance);
    return adopt(camera, pose);
}

static double box_support(void *user, lam_vec3 direction) {
    double low;
    double high;
    lami_plane_range((lam_plane){direction.x, direction.y, direction.z, 0}, user, &low, &high);
    return lami_box_is_empty(user) ? -HUGE_VAL : high;
}

lam_status lam_camera_fit_box(lam_camera *camera, lam_box box, double margin) {
    LAMI_NOT_NULL(camera);
    LAMI_REQUIRE(box.min.x > box.max.x || (lami_is_finite(box.min) && lami_is_finite(box.max)),
                 "the box to fit is not finite");
    return lami_camera_fit(camera, box_support, &box, margin);
}
