/* A context in a small white view from the top, with the origin in its middle and one unit to a
 * pixel. */
#pragma once
#include "base/base.h"
#include "base/linear.h"
#include "tests/drivers/fixture.h"

#include <lamina/lamina.h>

enum { STAGE_WIDTH = 300, STAGE_HEIGHT = 200 };

typedef struct test_stage {
    lam_context *context;
    fixture f;
} test_stage;

test_stage stage_open(fixture_driver driver);
void stage_close(test_stage *stage);

/* Declares one test for each built-in driver. The body that follows gets `stage`. */
#define STAGE_TEST(suite, name)                                                                    \
    static void name(test_stage *stage);                                                           \
    Test(suite, name##_in_software) {                                                              \
        stage_run(FIXTURE_SOFTWARE, name);                                                         \
    }                                                                                              \
    Test(suite, name##_in_opengl) {                                                                \
        stage_run(FIXTURE_OPENGL, name);                                                           \
    }                                                                                              \
    static void name(test_stage *stage)
void stage_run(fixture_driver driver, void (*body)(test_stage *stage));

/* Displays an object, and leaves the only reference with the context. */
void stage_show(test_stage *stage, lam_object *object);

/* The same for an unlit shape, of which it takes over the caller's reference. */
lam_object *stage_show_shape(test_stage *stage, lam_shape *shape, uint32_t color);
lam_object *stage_show_box(test_stage *stage, lam_vec3 min, lam_vec3 max, uint32_t color);

/* Draws, and gives the box of the pixels that are clearly not white. */
lam_rect stage_ink_box(test_stage *stage);

/* How many pixels' worth of black a rectangle of the latest picture holds. */
double stage_ink(const test_stage *stage, lam_rect rect);

/* The object at a pixel, or NULL. */
lam_object *stage_pick(test_stage *stage, int x, int y);
