/* A context with one 100 mm block, a view of it and a controller, and a hand to work them. */
#pragma once
#include "base/linear.h"
#include "tests/drivers/fixture.h"

#include <lamina/lamina.h>

/* The view is 400 by 400, and looks down on the block's top, which is at z = 50, a unit to a pixel.
 */
typedef struct test_desk {
    lam_context *context;
    fixture f;
    lam_controller *controller;
    lam_object *block;
    uint32_t modifiers; /* Held during the events that follow. */
} test_desk;

extern test_desk desk;

void desk_open(void);
void desk_open_on(fixture_driver driver);
void desk_close(void);

/* The block is 100 mm, around `center`. */
lam_object *desk_add_block(lam_vec3 center);

/* Attaches one to the block. An arrow is 100 logical pixels long. The context holds it. */
lam_object *desk_add_manipulator(lam_manipulator_desc desc);

/* A pixel position. */
static inline lam_vec3 at(double x, double y) {
    return lami_vec3(x, y, 0);
}

void desk_event(lam_pointer_action action, lam_button button, double x, double y);
void desk_click(double x, double y);
void desk_wheel(double x, double y, double notches);
bool desk_key(uint32_t key);

/* Presses at one pixel, and moves to another in a few steps. */
void desk_hold(lam_button button, lam_vec3 from, lam_vec3 to);
void desk_drag(lam_button button, lam_vec3 from, lam_vec3 to);

lam_vec3 desk_project(double x, double y, double z);
bool desk_is_selected(const lam_object *object);
