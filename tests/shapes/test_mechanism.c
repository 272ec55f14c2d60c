#include "samples/mechanism/parts.h"
#include "tests/shapes/helpers.h"

Test(mechanism, every_part_is_a_closed_solid) {
    for (int kind = 0; kind < PART_KIND_COUNT; kind++) {
        lam_shape *shape = NULL;
        cr_ok(part_create((part_kind)kind, &shape));
        cr_assert_eq(closure_of(shape), LAM_CLOSED, "part %d", kind);
        lam_shape_unref(shape);
    }
}
