/* A camera's state, and what follows from it. */
#include "graphic3d/camera.h"

void lami_camera_changed(lam_camera *camera) {
    camera->revision = ++camera->last_revision;
    camera->matrices_valid = false;
    if (camera->changed)
        camera->changed(camera->owner);
}

void lami_camera_init(lam_camera *camera) {
    *camera = (lam_camera){
        .pose = {.fov = 45, .ortho_height = 500 * lami_fov_span(45)},
        .width = 1,
        .height = 1,
        .revision = 1,
        .last_revision = 1,
    };
    lami_pose *pose = &camera->pose;
    pose->direction = lami_normalize(lami_vec3(-1, 1, -1));
    pose->up = lami_normalize(lami_vec3(-1, 1, 2));
    pose->eye = lami_scale(pose->direction, -500);
    const lam_box nothing = lami_box_empty();
    lami_camera_auto_z_range(camera, &nothing, &pose->z_near, &pose->z_far);
}

lam_status lam_camera_create(lam_camera **out) {
    LAMI_CLEAR_RESULT(out);
    *out = lam_alloc(1, sizeof **out);
    if (!*out)
        return LAM_ERROR_MEMORY;
    lami_camera_init(*out);
    return LAM_OK;
}

void lam_camera_destroy(lam_camera *camera) {
    if (camera && !camera->owner)
        lam_free(camera);
}

void lam_camera_copy(lam_camera *camera, const lam_camera *source) {
    if (!camera || !source)
        return;
    camera->pose = source->pose;
    lami_camera_changed(camera);
}

lam_status lam_camera_set_viewport(lam_camera *camera, int width, int height) {
    LAMI_NOT_NULL(camera);
    LAMI_REQUIRE(width > 0 && height > 0, "a viewport of %d by %d pixels is empty", width, height);
    if (width != camera->width || height != camera->height) {
        camera->width = width;
        camera->height = height;
        lami_camera_changed(camera);
    }
    return LAM_OK;
}

lam_rect lam_camera_viewport(const lam_camera *camera) {
    return camera ? (lam_rect){0, 0, camera->width, camera->height} : (lam_rect){0};
}

lam_vec3 lam_camera_eye(const lam_camera *camera) {
    return camera ? camera->pose.eye : (lam_vec3){0};
}

lam_vec3 lam_camera_target(const lam_camera *camera) {
    return camera ? camera->pose.target : (lam_vec3){0};
}

lam_vec3 lam_camera_up(const lam_camera *camera) {
    return camera ? camera->pose.up : (lam_vec3){0};
}

lam_vec3 lam_camera_direction(const lam_camera *camera) {
    return camera ? camera->pose.direction : (lam_vec3){0};
}

lam_vec3 lam_camera_right(const lam_camera *camera) {
    return lami_cross(lam_camera_direction(camera), lam_camera_up(camera));
}

double lami_camera_distance(const lam_camera *camera) {
    return lami_distance(camera->pose.eye, camera->pose.target);
}

lam_vec3 lami_camera_vertical(const lam_camera *camera) {
    return camera->pose.up_axis == LAM_UP_Y ? lami_vec3(0, 1, 0) : lami_vec3(0, 0, 1);
}

lam_status lam_camera_set_up_axis(lam_camera *camera, lam_up_axis axis) {
    LAMI_NOT_NULL(camera);
    LAMI_REQUIRE((unsigned)axis <= LAM_UP_Y, "unknown up axis %d", axis);
    camera->pose.up_axis = axis;
    lami_camera_changed(camera);
    return LAM_OK;
}

lam_up_axis lam_camera_up_axis(const lam_camera *camera) {
    return camera ? camera->pose.up_axis : LAM_UP_Z;
}

lam_projection lam_camera_projection(const lam_camera *camera) {
    return camera ? camera->pose.projection : LAM_ORTHOGRAPHIC;
}

lam_status lam_camera_set_fov(lam_camera *camera, double degrees) {
    LAMI_NOT_NULL(camera);
    LAMI_REQUIRE(degrees >= 0.01 && degrees <= 179, "a field of view is from 0.01 to 179 degrees");
    camera->pose.fov = degrees;
    lami_camera_changed(camera);
    return LAM_OK;
}

double lam_camera_fov(const lam_camera *camera) {
    return camera ? camera->pose.fov : 0;
}

double lam_camera_height(const lam_camera *camera) {
    if (!camera)
        return 0;
    if (camera->pose.projection == LAM_ORTHOGRAPHIC)
        return camera->pose.ortho_height;
    return lami_camera_distance(camera) * lami_fov_span(camera->pose.fov);
}

void lami_camera_auto_z_range(const lam_camera *camera, const lam_box *box, double *z_near,
                              double *z_far) {
    const double distance = lami_camera_distance(camera);
    double low = distance;
    double high = distance;
    if (!lami_box_is_empty(box))
        lami_plane_range(lami_plane_through(camera->pose.eye, camera->pose.direction), box, &low,
                         &high);
    if (camera->pose.projection == LAM_PERSPECTIVE) {
        /* Reversed float depth loses almost nothing to a close near plane or a distant far one. */
        *z_near = low > 0 ? lami_min(low / 2, distance / 100) : distance / 1000;
        *z_near = lami_max(*z_near, distance * 1e-6);
        *z_far = lami_max(2 * high, 100 * distance);
    } else {
        const double spare = lami_max(high - low, camera->pose.ortho_height);
        *z_near = lami_min(low, distance) - spare;
        *z_far = lami_max(high, distance) + spare;
    }
}

lam_status lam_camera_set_z_range(lam_camera *camera, double z_near, double z_far) {
    LAMI_NOT_NULL(camera);
    const bool manual = z_near != 0 || z_far != 0;
    if (manual) {
        LAMI_REQUIRE(z_near < z_far && isfinite(z_far - z_near),
                     "the near plane must lie before the far one");
        LAMI_REQUIRE(z_near > 0 || camera->pose.projection == LAM_ORTHOGRAPHIC,
                     "in perspective, the near plane must lie in front of the eye");
        camera->pose.z_near = z_near;
        camera->pose.z_far = z_far;
    }
    camera->pose.manual_z_range = manual;
    lami_camera_changed(camera);
    return LAM_OK;
}

bool lam_camera_get_z_range(const lam_camera *camera, double *z_near, double *z_far) {
    if (z_near)
        *z_near = camera ? camera->pose.z_near : 0;
    if (z_far)
        *z_far = camera ? camera->pose.z_far : 0;
    return camera && !camera->pose.manual_z_range;
}

static lam_viewpoint viewpoint_of(const lam_camera *camera) {
    return lami_camera_viewpoint(camera, camera->pose.z_near, camera->pose.z_far);
}

lam_vec3 lam_camera_project(const lam_camera *camera, lam_vec3 point) {
    if (!camera)
        return (lam_vec3){0};
    const lam_viewpoint viewpoint = viewpoint_of(camera);
    return lami_viewpoint_project(&viewpoint, lam_camera_viewport(camera), point);
}

/* Its parameter is the distance along the view direction. */
static lam_ray depth_ray(const lam_camera *camera, double x, double y) {
    if (!camera)
        return (lam_ray){0};
    const lam_viewpoint viewpoint = viewpoint_of(camera);
    return lami_viewpoint_ray(&viewpoint, lam_camera_viewport(camera), x, y);
}

lam_vec3 lam_camera_unproject(const lam_camera *camera, lam_vec3 pixel) {
    const lam_ray ray = depth_ray(camera, pixel.x, pixel.y);
    return lami_along(ray.origin, ray.direction, pixel.z);
}

lam_ray lam_camera_ray(const lam_camera *camera, double x, double y) {
    const lam_ray ray = depth_ray(camera, x, y);
    return (lam_ray){ray.origin, lami_normalize(ray.direction)};
}

double lam_camera_pixel_size(const lam_camera *camera, lam_vec3 point) {
    if (!camera)
        return 0;
    const lami_pose *pose = &camera->pose;
    if (pose->projection == LAM_ORTHOGRAPHIC)
        return pose->ortho_height / camera->height;
    const double depth = fabs(lami_dot(lami_sub(point, pose->eye), pose->direction));
    return depth * lami_fov_span(pose->fov) / camera->height;
}

lam_matrix lam_camera_get_matrix(lam_camera *camera, lam_camera_matrix which) {
    if (!camera || (unsigned)which > LAM_MATRIX_NORMAL)
        return (lam_matrix){0};
    if (!camera->matrices_valid) {
        const lam_matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
        const lam_viewpoint viewpoint = viewpoint_of(camera);
        const lam_transform view = lami_viewpoint_world_to_eye(&viewpoint);
        camera->matrices[LAM_MATRIX_VIEW] = lami_matrix_times(&identity, &view);
        camera->matrices[LAM_MATRIX_PROJECTION] = viewpoint.projection;
        camera->matrices[LAM_MATRIX_COMBINED] = lami_matrix_times(&viewpoint.projection, &view);
        camera->matrices[LAM_MATRIX_NORMAL] = lami_matrix_times(&identity, &viewpoint.rotation);
        camera->matrices_valid = true;
    }
    return camera->matrices[which];
}

uint64_t lam_camera_revision(const lam_camera *camera) {
    return camera ? camera->revision : 0;
}
