/* All that a test application holds, and what can be said of it from outside. Any slot may be NULL.
 */
#pragma once
#include "base/base.h"
#include "tests/support/support.h"

#include <lamina/lamina.h>

enum { CONTEXTS = 2, DRIVERS = 3, TARGETS = 3, VIEWS = 4, OBJECTS = 20, SHAPES = 5, SETS = 4 };
enum { STRUCTURES = 4, ARRAYS = 2 };

typedef struct test_world {
    lam_context *contexts[CONTEXTS];
    lam_controller *controllers[CONTEXTS];
    lam_driver *drivers[DRIVERS];
    lam_target *targets[TARGETS];
    lam_view *views[VIEWS];
    lam_object *objects[OBJECTS];
    lam_shape *shapes[SHAPES];
    lam_structure *structures[STRUCTURES];
    lam_array *arrays[ARRAYS]; /* Dynamic ones. */
} test_world;

extern test_world world;
extern const char *const world_set_names[SETS];

/* True if the long forms are asked for. */
bool world_is_full_test(void);

/* Counts allocations, on one thread so that their order is fixed. */
void world_start(void);

/* Skips the test if Lamina was built without OpenGL. */
void world_require_opengl(void);

/* Runs the invariant checkers, and holds each set's owners to what is displayed. */
lam_status world_check(void);

/* Hashes of what the getters give, which a failed call must leave as they were. */
typedef struct world_digest {
    uint64_t trees, places, looks, views, sets;
} world_digest;

world_digest world_take_digest(void);

/* Names the part that differs, or gives NULL. */
const char *world_difference(world_digest a, world_digest b);

uint64_t world_hash(uint64_t hash, const void *bytes, size_t size);
uint64_t world_hash_image(const lam_image *image);

/* Lets go of everything, in an order that `random` draws. */
void world_close(test_random *random);

/* Empties a slot before its content goes, as callbacks may look at it meanwhile. */
#define WORLD_REPLACE(slot, fresh, destroy)                                                        \
    do {                                                                                           \
        __typeof__(&(slot)) place = &(slot);                                                       \
        void *old = *place;                                                                        \
        *place = (fresh);                                                                          \
        destroy(old);                                                                              \
    } while (0)
