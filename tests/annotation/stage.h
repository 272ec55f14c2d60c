/* A small white view from the top, with the origin in its middle and one unit to a pixel. */
#pragma once
#include "base/linear.h"
#include "tests/support/support.h"

#include <lamina/lamina.h>

enum { STAGE_WIDTH = 300, STAGE_HEIGHT = 200 };

typedef struct test_stage {
    lam_driver *driver;
    lam_target *target;
    lam_context *context;
    lam_view *view;
    lam_camera *camera;
    lam_image *image; /* The latest picture. */
} test_stage;

/* Skips the test if there is no such driver here. */
test_stage stage_open(const char *driver);
void stage_close(test_stage *stage);

/* Declares one test for each built-in driver. The body that follows gets `stage`. */
#define STAGE_TEST(suite, name)                                                                    \
    static void name(test_stage *stage);                                                           \
    Test(suite, name##_in_software) {                                                              \
        stage_run("software", name);                                                               \
    }                                                                                              \
    Test(suite, name##_in_opengl) {                                                                \
        stage_run("opengl", name);                                                                 \
    }                                                                                              \
    static void name(test_stage *stage)
void stage_run(const char *driver, void (*body)(test_stage *stage));

/* Displays an object, and leaves the only reference with the context. */
void stage_show(test_stage *stage, lam_object *object);

const lam_image *stage_draw(test_stage *stage);

/* Draws, and gives the box of the pixels that are clearly not white. */
lam_rect stage_ink_box(test_stage *stage);

/* How many pixels' worth of black a rectangle of the latest picture holds. */
double stage_ink(const test_stage *stage, lam_rect rect);

/* The object at a pixel, or NULL. */
lam_object *stage_pick(test_stage *stage, int x, int y);
