/* A context in a small white view from the top, with the origin in its middle and one unit to a
 * pixel. */
#pragma once
#include "base/base.h"
#include "base/linear.h"
#include "tests/drivers/fixture.h"

#include <lamina/lamina.h>

enum { VIEWER_WIDTH = 300, VIEWER_HEIGHT = 200 };

typedef struct test_viewer {
    lam_context *context;
    fixture f;
} test_viewer;

test_viewer viewer_open(fixture_driver driver);
void viewer_close(test_viewer *viewer);

/* Declares one test for each built-in driver. The body that follows gets `viewer`. */
#define VIEWER_TEST(suite, name)                                                                   \
    static void name(test_viewer *viewer);                                                         \
    Test(suite, name##_in_software) {                                                              \
        viewer_run(FIXTURE_SOFTWARE, name);                                                        \
    }                                                                                              \
    Test(suite, name##_in_opengl) {                                                                \
        viewer_run(FIXTURE_OPENGL, name);                                                          \
    }                                                                                              \
    static void name(test_viewer *viewer)
void viewer_run(fixture_driver driver, void (*body)(test_viewer *viewer));

/* Displays an object, and leaves the only reference with the context. */
void viewer_show(test_viewer *viewer, lam_object *object);

/* The same for an unlit shape, of which it takes over the caller's reference. */
lam_object *viewer_show_shape(test_viewer *viewer, lam_shape *shape, uint32_t color);
lam_object *viewer_show_box(test_viewer *viewer, lam_vec3 min, lam_vec3 max, uint32_t color);

/* Draws, and gives the box of the pixels that are clearly not white. */
lam_rect viewer_ink_box(test_viewer *viewer);

/* How many pixels' worth of black a rectangle of the latest picture holds. */
double viewer_ink(const test_viewer *viewer, lam_rect rect);

/* The object at a pixel, or NULL. */
lam_object *viewer_pick(test_viewer *viewer, int x, int y);
