/* The inside of a camera, and the viewpoints made from it. */
#pragma once
#include "base/linear.h"
#include "graphic3d/services.h"

/* What lam_camera_copy() copies. */
typedef struct lami_pose {
    lam_vec3 eye, target;
    lam_vec3 direction, up; /* Unit, and at right angles. */
    lam_projection projection;
    lam_up_axis up_axis;
    double fov;
    double ortho_height;
    double z_near, z_far;
    bool manual_z_range;
} lami_pose;

struct lam_camera {
    lami_pose pose;
    int width, height;
    uint64_t revision, last_revision; /* The second never goes back, so that none is used twice. */
    lam_matrix matrices[4];           /* By lam_camera_matrix. */
    bool matrices_valid;
    void (*changed)(void *owner); /* Set for a view's camera. */
    void *owner;
};

void lami_camera_init(lam_camera *camera);
void lami_camera_changed(lam_camera *camera);
double lami_camera_distance(const lam_camera *camera);
lam_vec3 lami_camera_vertical(const lam_camera *camera);

/* A z-range that holds `box` with room to spare, for immediate content must fit in it too. */
void lami_camera_auto_z_range(const lam_camera *camera, const lam_box *box, double *z_near,
                              double *z_far);

/* Gives the greatest dot product of `direction` with a point of some set, or -HUGE_VAL. */
typedef double lami_support(void *user, lam_vec3 direction);
lam_status lami_camera_fit(lam_camera *camera, lami_support *support, void *user, double margin);

/* The height of the image at a distance of 1, for an angle in degrees. */
static inline double lami_fov_span(double fov) {
    return 2 * tan(lami_radians(fov) / 2);
}

/* Sets the projection of a viewpoint whose other fields are set, for an image of this size. */
void lami_viewpoint_set_projection(lam_viewpoint *viewpoint, int width, int height);

/* Turns a viewpoint to look along `direction`. Both vectors are unit, and at right angles. */
void lami_viewpoint_aim(lam_viewpoint *viewpoint, lam_vec3 direction, lam_vec3 up);

lam_viewpoint lami_camera_viewpoint(const lam_camera *camera, double z_near, double z_far);

/* Narrows a viewpoint of a whole picture to a viewport, relative to which `picture` is placed. */
void lami_viewpoint_crop(lam_viewpoint *viewpoint, lam_rect picture, lam_rect viewport);

/* Moves the eye sideways by `shift`, and keeps what lies at `focus` in place on the screen. */
void lami_viewpoint_shift_eye(lam_viewpoint *viewpoint, double shift, double focus);

/* The camera's viewpoint, as a persistent structure needs it. False if the anchor is behind the
 * eye. */
bool lami_viewpoint_persist(lam_viewpoint *viewpoint, const lam_persistence *persistence, int width,
                            int height, double pixel_ratio);

/* The world plane on whose inside `sign * clip[row] <= limit * clip.w`. */
lam_plane lami_viewpoint_plane(const lam_viewpoint *viewpoint, int row, double sign, double limit);

/* Whether every line of sight starts outside a box. It may say no when that is so. */
bool lami_viewpoint_is_outside(const lam_viewpoint *viewpoint, const lam_box *box);

lam_transform lami_viewpoint_world_to_eye(const lam_viewpoint *viewpoint);
lam_matrix lami_matrix_times(const lam_matrix *outer, const lam_transform *inner);
