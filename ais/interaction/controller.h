/* The inside of a view controller. */
#pragma once
#include "ais/annotation/grip.h"
#include "base/map.h"
#include "graphic3d/camera.h"

#include <lamina/controller.h>

typedef struct lami_binding {
    lam_trigger trigger;
    uint32_t code, modifiers;
    lam_command command;
} lami_binding;

typedef struct lami_point {
    double x, y;
} lami_point;

/* From a press to its release. There is none while `view` is NULL. */
typedef struct lami_drag {
    lam_view *view;
    lam_button button;
    uint32_t modifiers;
    lam_hit hit;
    lami_point start, last;

    /* Who has it: a tool, an object, or else the controller. */
    lam_tool tool;
    lam_object *object;
    lam_command command;
    bool moved; /* Too far to be a click. */
    lam_vec3 pivot;
    lami_pose pose; /* The camera's at the press. */
} lami_drag;

/* See placing.h. */
typedef struct lami_placing {
    bool is_on;
    lam_text_drag_callback *callback;
    void *user;
    /* Of the drag under way. */
    const lami_text_mover *mover;
    lami_grip grip;
    lami_point press;
} lami_placing;

typedef struct lami_animation {
    lam_view *view; /* Or else: */
    lam_object *object;
    lami_pose from_pose, to_pose;
    lam_transform from, to;
    double start; /* NaN until the first tick. */
    double seconds;
} lami_animation;

struct lam_controller {
    lam_context *context; /* NULL once that is destroyed. */
    lam_controller_settings settings;
    LAMI_VECTOR(lami_binding) bindings;
    LAMI_VECTOR(lam_tool) tools;
    bool dispatching;

    lam_view *view; /* Last under the pointer, at `pointer`. */
    lami_point pointer;
    lami_drag drag;
    lami_placing placing;
    LAMI_VECTOR(lami_point) outline; /* Of a rubber band or a lasso. */
    lam_structure *band;

    LAMI_VECTOR(lami_animation) animations;
    lami_map animation_of; /* By the address of the view or the object. */
    lam_view *wheeled; /* Counts as moving until `settle_time`, which the next tick sets if NaN. */
    double settle_time;
    double now; /* NaN until the first tick. */
};
