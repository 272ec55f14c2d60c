/* A custom object: a knob and a dimension for each parameter of a bracket. It changes nothing
 * itself, but tells its listener what the pointer asks for. */
#pragma once
#include "bracket.h"

#include <lamina/lamina.h>

/* Its selection modes. In both, an owner's id is a `parameter`. */
enum {
    HANDLES_PICK_KNOB = LAM_OWNER_PART, /* Dragged. */
    HANDLES_PICK_LABEL                  /* Stepped by the wheel. */
};

/* Its display modes. */
enum { HANDLES_KNOBS, HANDLES_DIMENSIONS = LAM_DISPLAY_CUSTOM };

/* `phase` is LAM_DRAG_MOVE for a proposal, LAM_DRAG_END for a decision, or LAM_DRAG_CANCEL. */
typedef void handles_listener(lam_drag_phase phase, const bracket *wanted, void *user);

lam_status handles_create(handles_listener *listener, void *user, lam_object **out);
lam_status handles_show(lam_object *object, const bracket *b);

/* Switches between the two display modes, and offers what each shows to the pointer. */
lam_status handles_show_dimensions(lam_object *object, bool shown);

/* A dimension line. Its knob is at `to`. */
typedef struct gauge {
    lam_vec3 from, to;
    lam_vec3 rate; /* How far the knob moves when the parameter grows by 1. */
    lam_vec3 leg;  /* From its ends to the part. */
} gauge;

gauge handles_gauge(const bracket *b, parameter which);
