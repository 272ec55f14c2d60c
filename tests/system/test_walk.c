#include "tests/system/walk.h"

#include <stdlib.h>

enum { STEPS = 500 };

/* $LAMINA_TEST_SEED replays the one walk that a failure named, or a range such as 1-12000. */
static void walk_seeds(uint64_t first, uint64_t count, bool opengl) {
    const char *seed = getenv("LAMINA_TEST_SEED");
    if (seed) {
        char *end = NULL;
        first = strtoull(seed, &end, 10);
        count = *end == '-' ? strtoull(end + 1, NULL, 10) + 1 - first : 1;
    }
    for (uint64_t i = 0; i < count; i++)
        walk_run(first + i, STEPS, opengl);
}

Test(walk, keeps_every_invariant_on_software) {
    world_start();
    walk_seeds(1, world_is_full_test() ? 1900 : 20, false);
}

/* In these, callbacks move the camera in a redraw, pick while their context is destroyed, restyle
 * sections in a pick, and drop the object that is being added or one that a pick lists. Two
 * put the ground in an overlay, and render at another size. One fails to adopt a child whose
 * transform is the identity with a negative zero, one fails to compute an instance in a new mode,
 * one places a manipulator in a redraw, and in one a tick runs out of memory. */
Test(walk, survives_the_rarest_callbacks) {
    static const uint64_t seeds[] = {211,  648,  1098, 1938, 1989, 2597,
                                     3407, 3543, 3556, 3861, 9903};
    world_start();
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++)
        walk_run(seeds[i], STEPS, false);
}

Test(walk, keeps_every_invariant_on_both_drivers) {
    world_start();
    world_require_opengl();
    walk_seeds(10001, world_is_full_test() ? 100 : 1, true);
}
