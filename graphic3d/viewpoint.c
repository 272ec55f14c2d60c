/* Viewpoints: projections, tiles, stereo eyes and transform persistence. */
#include "graphic3d/camera.h"

/* What is fixed to the screen may reach this many logical pixels toward the viewer, and away. */
#define SCREEN_DEPTH 4096.0

/* The share of itself by which drivers' floats may get a depth wrong. */
#define DEPTH_ROUNDING 1e-6

void lami_viewpoint_set_projection(lam_viewpoint *viewpoint, int width, int height) {
    const double x = 2 / (viewpoint->pixel_size * width);
    const double y = 2 / (viewpoint->pixel_size * height);
    const double z_near = viewpoint->z_near;
    const double z_far = viewpoint->z_far;
    const double range = z_far - z_near;
    if (viewpoint->perspective)
        viewpoint->projection = (lam_matrix){{{x, 0, 0, 0},
                                              {0, y, 0, 0},
                                              {0, 0, z_near / range, z_near * (z_far / range)},
                                              {0, 0, -1, 0}}};
    else
        viewpoint->projection = (lam_matrix){
            {{x, 0, 0, 0}, {0, y, 0, 0}, {0, 0, 1 / range, z_far / range}, {0, 0, 0, 1}}};
}

void lami_viewpoint_aim(lam_viewpoint *viewpoint, lam_vec3 direction, lam_vec3 up) {
    const lam_vec3 right = lami_cross(direction, up);
    viewpoint->rotation = (lam_transform){{{right.x, right.y, right.z, 0},
                                           {up.x, up.y, up.z, 0},
                                           {-direction.x, -direction.y, -direction.z, 0}}};
}

lam_viewpoint lami_camera_viewpoint(const lam_camera *camera, double z_near, double z_far) {
    const lami_pose *pose = &camera->pose;
    lam_viewpoint viewpoint = {.eye = pose->eye, .z_near = z_near, .z_far = z_far};
    viewpoint.perspective = pose->projection == LAM_PERSPECTIVE;
    viewpoint.pixel_size =
        (viewpoint.perspective ? lami_fov_span(pose->fov) : pose->ortho_height) / camera->height;
    lami_viewpoint_aim(&viewpoint, pose->direction, pose->up);
    lami_viewpoint_set_projection(&viewpoint, camera->width, camera->height);
    return viewpoint;
}

void lami_viewpoint_crop(lam_viewpoint *viewpoint, lam_rect picture, lam_rect viewport) {
    const double scale[] = {(double)picture.width / viewport.width,
                            (double)picture.height / viewport.height};
    const double shift[] = {(2.0 * picture.x + picture.width) / viewport.width - 1,
                            1 - (2.0 * picture.y + picture.height) / viewport.height};
    double(*m)[4] = viewpoint->projection.m;
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 4; column++)
            m[row][column] = scale[row] * m[row][column] + shift[row] * m[3][column];
}

void lami_viewpoint_shift_eye(lam_viewpoint *viewpoint, double shift, double focus) {
    double(*m)[4] = viewpoint->projection.m;
    if (viewpoint->perspective) {
        viewpoint->eye = lami_along(viewpoint->eye, lami_row(&viewpoint->rotation, 0), shift);
        m[0][2] -= m[0][0] * shift / focus;
    } else {
        /* Parallel rays have no eye to move, so they lean about the plane in focus. */
        m[0][2] -= m[0][0] * shift / focus;
        m[0][3] -= m[0][0] * shift;
    }
}

/* A pixel's width along the view direction changes a depth z by pixel_size * m[2][2], and in
 * perspective by pixel_size * z as well. */
static void bring_nearer(lam_viewpoint *viewpoint, double pixels, double share) {
    double(*m)[4] = viewpoint->projection.m;
    const double length = pixels * viewpoint->pixel_size;
    const double scale = 1 + share + (viewpoint->perspective ? lami_max(length, -0.5) : 0);
    const double shift = length * m[2][2];
    for (int column = 2; column < 4; column++)
        m[2][column] = scale * m[2][column] + shift * m[3][column];
}

void lam_viewpoint_lift(lam_viewpoint *viewpoint, int priority) {
    const int levels = priority - LAM_PRIORITY_NORMAL;
    bring_nearer(viewpoint, levels * (double)LAM_PRIORITY_STEP, levels * DEPTH_ROUNDING);
}

void lam_viewpoint_offset(lam_viewpoint *viewpoint, double pixels) {
    bring_nearer(viewpoint, pixels, 0);
}

lam_plane lami_viewpoint_plane(const lam_viewpoint *viewpoint, int row, double sign, double limit) {
    const double *m = viewpoint->projection.m[row];
    const double *w = viewpoint->projection.m[3];
    const lam_plane in_eye = {limit * w[0] - sign * m[0], limit * w[1] - sign * m[1],
                              limit * w[2] - sign * m[2], limit * w[3] - sign * m[3]};
    lam_plane plane = lami_pull_plane(&viewpoint->rotation, in_eye);
    plane.d -= lami_dot(lami_plane_normal(plane), viewpoint->eye);
    return plane;
}

bool lami_viewpoint_is_outside(const lam_viewpoint *viewpoint, const lam_box *box) {
    double low;
    double high;
    lami_plane_range(lami_viewpoint_plane(viewpoint, 2, 1, 1), box, &low, &high);
    if (low > 0 || !viewpoint->perspective)
        return low > 0;
    const double(*p)[4] = viewpoint->projection.m;
    const lam_vec3 corner = {(1 + fabs(p[0][2])) / p[0][0], (1 + fabs(p[1][2])) / p[1][1], 1};
    return lami_box_distance(box, viewpoint->eye) > viewpoint->z_near * lami_length(corner);
}

lam_transform lami_viewpoint_world_to_eye(const lam_viewpoint *viewpoint) {
    return lam_transform_multiply(viewpoint->rotation,
                                  lam_transform_translation(lami_scale(viewpoint->eye, -1)));
}

lam_matrix lami_matrix_times(const lam_matrix *outer, const lam_transform *inner) {
    lam_matrix product;
    for (int row = 0; row < 4; row++) {
        const double *m = outer->m[row];
        for (int column = 0; column < 4; column++)
            product.m[row][column] =
                lami_dot(lami_vec3(m[0], m[1], m[2]), lami_column(inner, column));
        product.m[row][3] += m[3];
    }
    return product;
}

void lam_viewpoint_model_view(const lam_viewpoint *viewpoint, const lam_transform *model,
                              const lam_vec3 *array_origin, float out[3][4]) {
    const lam_vec3 offset = lami_add(lami_sub(lami_column(model, 3), viewpoint->eye),
                                     lami_map_vector(model, *array_origin));
    for (int row = 0; row < 3; row++) {
        const lam_vec3 axis = lami_row(&viewpoint->rotation, row);
        for (int column = 0; column < 3; column++)
            out[row][column] = (float)lami_dot(axis, lami_column(model, column));
        out[row][3] = (float)lami_dot(axis, offset);
    }
}

/* The inverse of `rotation`, which is a true rotation times a uniform scale. */
static lam_vec3 from_eye(const lam_viewpoint *viewpoint, lam_vec3 v) {
    const lam_transform *r = &viewpoint->rotation;
    const lam_vec3 back = lami_vec3(lami_dot(lami_column(r, 0), v), lami_dot(lami_column(r, 1), v),
                                    lami_dot(lami_column(r, 2), v));
    return lami_scale(back, 1 / lami_dot(lami_row(r, 0), lami_row(r, 0)));
}

/* Puts the origin of the viewpoint's world at `origin` in eye coordinates, with this scale. */
static void place(lam_viewpoint *viewpoint, lam_vec3 origin, double scale, bool turns) {
    const lam_transform rotation = turns ? viewpoint->rotation : lami_identity();
    viewpoint->rotation =
        lam_transform_multiply(lam_transform_scaling(lami_vec3(scale, scale, scale)), rotation);
    viewpoint->eye = from_eye(viewpoint, lami_scale(origin, -1));
}

static void fix_to_screen(lam_viewpoint *viewpoint, const lam_persistence *persistence, int width,
                          int height, double pixel_ratio) {
    static const double sides[][2] = {
        [LAM_CORNER_BOTTOM_LEFT] = {-1, -1}, [LAM_CORNER_BOTTOM_RIGHT] = {1, -1},
        [LAM_CORNER_TOP_LEFT] = {-1, 1},     [LAM_CORNER_TOP_RIGHT] = {1, 1},
        [LAM_CORNER_CENTER] = {0, 0},
    };
    const double *side = sides[persistence->corner];
    const double *offset = persistence->offset;
    viewpoint->perspective = false;
    viewpoint->pixel_size = 1 / pixel_ratio;
    viewpoint->z_near = 0;
    viewpoint->z_far = 2 * SCREEN_DEPTH;
    lami_viewpoint_set_projection(viewpoint, width, height);
    const lam_vec3 origin = {
        side[0] * width / 2 / pixel_ratio + (side[0] > 0 ? -offset[0] : offset[0]),
        side[1] * height / 2 / pixel_ratio + (side[1] > 0 ? -offset[1] : offset[1]), -SCREEN_DEPTH};
    place(viewpoint, origin, 1, persistence->mode == LAM_PERSIST_TRIHEDRON);
}

bool lami_viewpoint_persist(lam_viewpoint *viewpoint, const lam_persistence *persistence, int width,
                            int height, double pixel_ratio) {
    const lam_persistence_mode mode = persistence->mode;
    if (mode == LAM_PERSIST_NONE)
        return true;
    if (mode == LAM_PERSIST_TRIHEDRON || mode == LAM_PERSIST_2D) {
        fix_to_screen(viewpoint, persistence, width, height, pixel_ratio);
        return true;
    }
    const lam_vec3 anchor =
        lami_map_vector(&viewpoint->rotation, lami_sub(persistence->anchor, viewpoint->eye));
    const double pixel = viewpoint->pixel_size * (viewpoint->perspective ? -anchor.z : 1);
    if (!(pixel > 0))
        return false;
    place(viewpoint, anchor, mode == LAM_PERSIST_ROTATE ? 1 : pixel * pixel_ratio,
          mode == LAM_PERSIST_ZOOM);
    return true;
}

lam_vec3 lami_viewpoint_project(const lam_viewpoint *viewpoint, lam_rect size, lam_vec3 point) {
    const lam_vec3 p = lami_map_vector(&viewpoint->rotation, lami_sub(point, viewpoint->eye));
    const double pixel = viewpoint->pixel_size * (viewpoint->perspective ? -p.z : 1);
    return lami_vec3(size.width / 2.0 + p.x / pixel, size.height / 2.0 - p.y / pixel, -p.z);
}

lam_ray lami_viewpoint_ray(const lam_viewpoint *viewpoint, lam_rect size, double x, double y) {
    const lam_vec3 aside = {(x - size.width / 2.0) * viewpoint->pixel_size,
                            (size.height / 2.0 - y) * viewpoint->pixel_size, 0};
    if (viewpoint->perspective)
        return (lam_ray){viewpoint->eye, from_eye(viewpoint, lami_vec3(aside.x, aside.y, -1))};
    return (lam_ray){lami_add(viewpoint->eye, from_eye(viewpoint, aside)),
                     from_eye(viewpoint, lami_vec3(0, 0, -1))};
}
