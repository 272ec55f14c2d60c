/* The inside of a manipulator. */
#pragma once
#include "base/base.h"
#include "base/linear.h"

#include <lamina/builder.h>
#include <lamina/manipulator.h>

/* Handles have the element ids 1 + 3 * kind + axis. A kind is the number of its LAM_HANDLE_ bit. */
typedef enum lami_handle_kind { LAMI_ARROW, LAMI_SQUARE, LAMI_RING, LAMI_KNOB } lami_handle_kind;

#define LAMI_HANDLE_COUNT 12

typedef struct lami_attached {
    lam_object *object;
    lam_transform start; /* Its local transform when the drag began. */
} lami_attached;

typedef struct lami_manipulator {
    lam_manipulator_desc desc;
    LAMI_VECTOR(lami_attached) attached;
    const lam_view *plane_view; /* Only compared, for it may be gone. */
    size_t plane_index;
    /* A custom object has no box until it is drawn, so the manipulator is then centred again. */
    bool awaits_display;
    lam_transform placed;                    /* Its own local transform when it was attached. */
    lam_array *arrays[LAMI_HANDLE_COUNT][4]; /* By handle and quadrant, made when first drawn. */

    /* The drag, while `handle` is not 0. */
    uint32_t handle;
    lam_transform start, frame; /* Its own local and world transforms at the press. */
    lam_plane start_plane;
    double press[2], last_angle, angle;
    lam_transform motion;
} lami_manipulator;

/* handles.c */

/* Adds the handles whose ids have their bit set in `handles`, as suits an eye that lies in the unit
 * direction `to_eye` of the manipulator's own axes. */
void lami_draw_handles(lami_manipulator *manipulator, uint32_t handles, lam_vec3 to_eye,
                       lam_builder *out);
void lami_forget_handles(lami_manipulator *manipulator);

/* drag.c */

/* The unit direction in which the eye looks at a point. */
lam_vec3 lami_line_of_sight(const lam_camera *camera, lam_vec3 point);

/* The motion in the world that a drag has made, with the pointer where `event` has it. Returns
 * false if the pointer has no meaning there, as beyond the horizon of a plane. */
bool lami_drag_motion(lami_manipulator *manipulator, const lam_pointer_event *event,
                      lam_transform *motion);
