/* The inside of a shape: its mesh, and slots for what is built from it when first needed. */
#pragma once
#include "shape/brep.h"
#include "shape/exact/store.h"

#define LAMI_SHAPE_CACHE_SLOTS 3

/* The slots that follow those of other packages. */
enum {
    LAMI_SLOT_BREP = LAMI_SHAPE_CACHE_SLOTS,
    LAMI_SLOT_CLOSURE,
    LAMI_SLOT_SHELLS,
    LAMI_SLOT_FOLDS,
    LAMI_SLOT_GROUPING,
    LAMI_SLOT_PROPERTIES,
    LAMI_SLOT_MOMENTS,
    LAMI_SLOT_COUNT
};

struct lam_shape {
    lami_refcount references;
    lam_shape_kind kind;
    double crease_angle;
    lam_array *mesh;
    lami_exact *exact; /* Or NULL. */
    /* Only a refined shape has these: see refine/refine.h. It borrows `exact`. */
    lam_shape *coarse;
    uint32_t *sources; /* By triangle: the one of the coarse shape that it came from. */
    lam_vec3 focus;    /* In a close-up, where the floats of its arrays count from, */
    double finest;     /* and how true it is there. Otherwise 0. */
    _Atomic(lami_shape_cache *) slots[LAMI_SLOT_COUNT];
};

/* Releases a cache that is one block. */
void lami_free_cache(lami_shape_cache *cache);

/* The shape that the application gave, of which this may be a refined copy. */
static inline lam_shape *lami_shape_as_given(lam_shape *shape) {
    return shape && shape->coarse ? shape->coarse : shape;
}

/* NULL until something is published in the slot. */
lami_shape_cache *lami_shape_cached(const lam_shape *shape, unsigned slot);

/* Returns what the slot now holds. If another thread came first, `cache` is released. */
lami_shape_cache *lami_shape_publish(lam_shape *shape, unsigned slot, lami_shape_cache *cache);

/* The topology if it costs nothing to get, or NULL. */
const lam_topology *lami_shape_known_topology(const lam_shape *shape);

/* Where a triangle of its mesh or of its topology's array is in the mesh, and whether its second
 * and third corners have changed places. */
uint32_t lami_shape_source_triangle(const lam_shape *shape, const lam_array *array,
                                    uint32_t triangle, bool *is_flipped);

/* Whether the known topology has turned over or dropped some of a bare mesh's triangles. */
bool lami_shape_is_mended(const lam_shape *shape);

lam_status lami_shape_brep(lam_shape *shape, lami_brep **out);

/* The topology that the application gave, or NULL. */
const lam_topology *lami_shape_given_topology(const lam_shape *shape);
