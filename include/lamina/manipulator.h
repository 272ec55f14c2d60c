/** The manipulator: handles with which a controller's pointer moves, turns and scales objects or a
 *  clip plane. Display it as any other object. It keeps its size on the screen, in the topmost
 *  layer. */
#pragma once
#include <lamina/controller.h>
#include <lamina/view_cube.h>
LAM_BEGIN_DECLS

/** Kinds of handle. */
enum {
    LAM_HANDLE_AXES = 1,   /**< Arrows that move along an axis. */
    LAM_HANDLE_PLANES = 2, /**< Squares that move in a plane. */
    LAM_HANDLE_RINGS = 4,  /**< Arcs that turn. */
    LAM_HANDLE_SCALES = 8  /**< Cubes that scale: evenly, or with Shift along their axis. */
};

typedef struct lam_manipulator_event {
    size_t struct_size;
    lam_object *manipulator;
    lam_drag_phase phase;
    /** LAM_OK, or why the motion could not be applied. */
    lam_status status;
    lam_transform motion; /**< In world coordinates, since the drag began. */
} lam_manipulator_event;

typedef struct lam_manipulator_desc {
    size_t struct_size;
    double size; /**< The length of an arrow, in logical pixels. Default: 110. */
    /** Drags snap to multiples of these: a length, degrees and a factor. 0: no snapping. */
    double move_step, turn_step, scale_step;
    /** Called after each step of a drag is applied. It may change the scene. */
    void (*callback)(const lam_manipulator_event *event, void *user);
    void *user;
    uint32_t handles; /**< LAM_HANDLE_ bits. Default: all. */
    uint32_t reserved;
} lam_manipulator_desc;

/** Its own transform is its place and its axes. With nothing attached, a drag moves only that.
 *  In each view, its squares and arcs lie on the side of the eye, and handles that could not be
 *  dragged from there are left out. They can be picked once that view has been drawn. */
LAM_API LAM_NODISCARD lam_status lam_manipulator_create(const lam_manipulator_desc *desc,
                                                        lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_manipulator_set(lam_object *manipulator,
                                                     const lam_manipulator_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_manipulator_get(const lam_object *manipulator,
                                                     lam_manipulator_desc *out);

/** Centres it on some objects, whose local transforms its drags then edit. It holds references to
 *  them until others, or none, are attached. If some are not displayed yet, the first redraw that
 *  has them all centres it again, unless it was moved meanwhile. Errors: LAM_ERROR_STATE during a
 * drag. */
LAM_API LAM_NODISCARD lam_status lam_manipulator_attach(lam_object *manipulator,
                                                        lam_object *const *objects, size_t count);

/** Puts it on one of a view's clip planes, which its drags then move and tilt.
 *  Errors: LAM_ERROR_STATE during a drag. */
LAM_API LAM_NODISCARD lam_status lam_manipulator_attach_plane(lam_object *manipulator,
                                                              lam_view *view, size_t index);

LAM_END_DECLS
