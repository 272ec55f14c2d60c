/* What the tests of effects put on show, and how they compare pictures. */
#pragma once
#include <lamina/volume.h>

#include "base/linear.h"
#include "tests/drivers/fixture.h"

/* As TestEachDriver(), for what does not depend on the version of OpenGL. */
#define TestBothDrivers(suite, name)                                                               \
    static void suite##_##name(fixture_driver driver);                                             \
    Test(suite, name##_on_software) {                                                              \
        suite##_##name(FIXTURE_SOFTWARE);                                                          \
    }                                                                                              \
    Test(suite, name##_on_opengl) {                                                                \
        suite##_##name(FIXTURE_OPENGL);                                                            \
    }                                                                                              \
    static void suite##_##name(fixture_driver driver)

/* A box of one colour, of which one unit of length has the given opacity. */
lam_array *props_slab(lam_vec3 min, lam_vec3 max, uint32_t color, double opacity, double step);

/* A floor with a block, a ball, a line and two crossing sheets on it, about 100 units wide and seen
 * at a slant. Returns the block. */
lam_structure *props_still_life(const fixture *f);

/* An orange and green cloud over the still life's sheets. */
lam_structure *props_cloud(const fixture *f);

/* The pixels in which two images of one size differ by more than `levels`. */
int props_differences(const lam_image *a, const lam_image *b, int levels);
