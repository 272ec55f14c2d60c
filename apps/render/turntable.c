#include "turntable.h"

#include "apps/common/terminal.h"

#include <math.h>

#define FULL_TURN 6.283185307179586

/* Seen from above, the model seems to turn counter-clockwise. */
lam_status turntable_step(const assembly_view *s, const options *o) {
    lam_camera *camera = lam_view_camera(s->view);
    const bool is_y_up = lam_camera_up_axis(camera) == LAM_UP_Y;
    return lam_camera_orbit(camera, lam_camera_target(camera), (lam_vec3){0, is_y_up, !is_y_up},
                            -FULL_TURN / o->turntable);
}

/* The height at `middle` of a camera that is aimed there, and sees all that this one does. */
static double height_about(const lam_camera *camera, lam_vec3 middle, double aspect) {
    const lam_vec3 shift = lam_vec3_subtract(middle, lam_camera_target(camera));
    const double aside = fmax(fabs(lam_vec3_dot(shift, lam_camera_up(camera))),
                              fabs(lam_vec3_dot(shift, lam_camera_right(camera))) / aspect);
    const double spread = lam_camera_projection(camera) == LAM_PERSPECTIVE
                              ? tan(lam_camera_fov(camera) * FULL_TURN / 720)
                              : 0;
    const double beyond = lam_vec3_dot(shift, lam_camera_direction(camera));
    return lam_camera_height(camera) + 2 * (aside + spread * beyond);
}

lam_status turntable_start(const assembly_view *s, const options *o) {
    lam_camera *camera = lam_view_camera(s->view);
    lam_box box;
    TRY(lam_view_get_box(s->view, &box));
    if (!s->is_fitted || o->target.is_set || o->ortho_height > 0 || lam_box_is_empty(box))
        return LAM_OK;
    const lam_vec3 middle = lam_box_center(box);
    double height = 0;
    for (int frame = 0; frame < o->turntable; frame++) {
        TRY(lam_view_fit(s->view, o->margin));
        height = fmax(height, height_about(camera, middle, (double)o->size[0] / o->size[1]));
        TRY(turntable_step(s, o));
    }
    TRY(center_camera_on(camera, middle));
    return lam_camera_set_height(camera, height);
}
