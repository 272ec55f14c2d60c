/** Cameras. Each view has one, and changing it makes the view stale. Eye coordinates have x right,
 *  y up and z toward the viewer. One thread at a time uses a camera. */
#pragma once
#include <lamina/geometry.h>
LAM_BEGIN_DECLS

typedef enum lam_projection { LAM_ORTHOGRAPHIC, LAM_PERSPECTIVE } lam_projection;

typedef enum lam_standard_view {
    LAM_VIEW_ISO,
    LAM_VIEW_FRONT,
    LAM_VIEW_BACK,
    LAM_VIEW_LEFT,
    LAM_VIEW_RIGHT,
    LAM_VIEW_TOP,
    LAM_VIEW_BOTTOM
} lam_standard_view;

typedef enum lam_up_axis { LAM_UP_Z, LAM_UP_Y } lam_up_axis;

/** Makes a camera that belongs to no view, to remember a viewpoint or to project without drawing.
 *  A new camera is orthographic, and looks at the origin from LAM_VIEW_ISO with Z up. */
LAM_API LAM_NODISCARD lam_status lam_camera_create(lam_camera **out);

/** Ignores a view's camera. */
LAM_API void lam_camera_destroy(lam_camera *camera);

/** Copies everything but the viewport. */
LAM_API void lam_camera_copy(lam_camera *camera, const lam_camera *source);

/** The size of the image in physical pixels. A view keeps that of its own camera up to date. */
LAM_API LAM_NODISCARD lam_status lam_camera_set_viewport(lam_camera *camera, int width, int height);
LAM_API lam_rect lam_camera_viewport(const lam_camera *camera);

/** `up` may lean toward the line of sight, but not lie on it. A zero `up` means the up axis. */
LAM_API LAM_NODISCARD lam_status lam_camera_look_at(lam_camera *camera, lam_vec3 eye,
                                                    lam_vec3 target, lam_vec3 up);
LAM_API lam_vec3 lam_camera_eye(const lam_camera *camera);
LAM_API lam_vec3 lam_camera_target(const lam_camera *camera);

/** Unit vectors at right angles: up and right on the screen, and from the eye to the target. */
LAM_API lam_vec3 lam_camera_up(const lam_camera *camera);
LAM_API lam_vec3 lam_camera_right(const lam_camera *camera);
LAM_API lam_vec3 lam_camera_direction(const lam_camera *camera);

/** The model's vertical, which standard views, turntable orbits and the ground follow. Setting it
 *  does not move the camera. */
LAM_API LAM_NODISCARD lam_status lam_camera_set_up_axis(lam_camera *camera, lam_up_axis axis);
LAM_API lam_up_axis lam_camera_up_axis(const lam_camera *camera);

/** Turns about the target. With Z up the front is seen from -Y, and with Y up from +Z; the right is
 *  seen from +X. */
LAM_API LAM_NODISCARD lam_status lam_camera_set_standard_view(lam_camera *camera,
                                                              lam_standard_view view);

/** Keeps the apparent size of what is at the target. */
LAM_API LAM_NODISCARD lam_status lam_camera_set_projection(lam_camera *camera,
                                                           lam_projection projection);
LAM_API lam_projection lam_camera_projection(const lam_camera *camera);

/** The angle that the image's height spans in perspective, in degrees. Default: 45. */
LAM_API LAM_NODISCARD lam_status lam_camera_set_fov(lam_camera *camera, double degrees);
LAM_API double lam_camera_fov(const lam_camera *camera);

/** The length that the image's height spans at the target. In perspective, setting it moves the
 *  eye. */
LAM_API LAM_NODISCARD lam_status lam_camera_set_height(lam_camera *camera, double height);
LAM_API double lam_camera_height(const lam_camera *camera);

/** Fixes the near and far planes, as distances in front of the eye. Both 0, the default, lets each
 *  redraw choose a range that holds all that is in sight. An orthographic near plane may be behind
 *  the eye, and an orthographic picture tells depths apart to about a millionth of the range. */
LAM_API LAM_NODISCARD lam_status lam_camera_set_z_range(lam_camera *camera, double z_near,
                                                        double z_far);

/** Gives the range in force, and returns true if it is automatic. */
LAM_API bool lam_camera_get_z_range(const lam_camera *camera, double *z_near, double *z_far);

/** Turns the camera about an axis through `pivot`. */
LAM_API LAM_NODISCARD lam_status lam_camera_orbit(lam_camera *camera, lam_vec3 pivot, lam_vec3 axis,
                                                  double radians);

/** Moves the camera so that what is at the depth of `point` follows the pointer by (dx, dy)
 *  pixels. */
LAM_API LAM_NODISCARD lam_status lam_camera_pan(lam_camera *camera, lam_vec3 point, double dx,
                                                double dy);

/** Magnifies by `factor`, and keeps `point` where it is on the screen. */
LAM_API LAM_NODISCARD lam_status lam_camera_zoom(lam_camera *camera, lam_vec3 point, double factor);

/** Frames a box from the present direction, leaving `margin` of the image free (0 to 0.9). An empty
 *  box changes nothing, and a point is only centred. */
LAM_API LAM_NODISCARD lam_status lam_camera_fit_box(lam_camera *camera, lam_box box, double margin);

/** From world coordinates to (x, y, distance along the view direction), and back. The centre of the
 *  top left pixel is (0.5, 0.5). */
LAM_API lam_vec3 lam_camera_project(const lam_camera *camera, lam_vec3 point);
LAM_API lam_vec3 lam_camera_unproject(const lam_camera *camera, lam_vec3 pixel);

/** The line of sight through a pixel position, with a unit direction. It starts in the eye's plane;
 *  an orthographic view also shows what lies behind that. */
LAM_API lam_ray lam_camera_ray(const lam_camera *camera, double x, double y);

/** The length that one physical pixel spans at `point`. */
LAM_API double lam_camera_pixel_size(const lam_camera *camera, lam_vec3 point);

typedef enum lam_camera_matrix {
    LAM_MATRIX_VIEW,       /**< World to eye. */
    LAM_MATRIX_PROJECTION, /**< Eye to clip. Depth is 1 at the near plane and 0 at the far. */
    LAM_MATRIX_COMBINED,   /**< World to clip. */
    LAM_MATRIX_NORMAL      /**< World to eye, for normals. */
} lam_camera_matrix;

/** Matrices are computed when first asked for, and kept until the camera or its viewport
 *  changes. */
LAM_API lam_matrix lam_camera_get_matrix(lam_camera *camera, lam_camera_matrix which);

/** Rises whenever the pose, the projection or the viewport changes. */
LAM_API uint64_t lam_camera_revision(const lam_camera *camera);

LAM_END_DECLS
