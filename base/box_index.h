/* Searches among things in a plane, which cost nothing to set up when the things are few. */
#pragma once
#include "base/bvh.h"
#include "base/linear.h"

typedef struct lami_point2 {
    double x, y;
} lami_point2;

/* Set `source` and `user`, and leave the rest zero. */
typedef struct lami_box_index {
    lami_bvh_source *source;
    void *user;
    uint32_t count;
    lami_bvh tree; /* Empty if all keys are simply tried. */
    uint64_t work; /* A running count of the nodes and keys tried. */
} lami_box_index;

typedef struct lami_box_search lami_box_search;

/* The first member of a caller's own struct. */
struct lami_box_search {
    /* How near the things in a box may be, by any measure. HUGE_VAL rules the box out. */
    double (*distance)(const lami_box_search *search, const lam_box *box);
    void (*visit)(lami_box_search *search, uint32_t key);
    double limit; /* Only boxes that are nearer are opened. A visit may lower it. */
};

static inline lam_box lami_box_between(lami_point2 a, lami_point2 b) {
    return (lam_box){{lami_min(a.x, b.x), lami_min(a.y, b.y), 0},
                     {lami_max(a.x, b.x), lami_max(a.y, b.y), 0}};
}

/* Indexes the keys below `count`, in place of any before, with room for those below `capacity`. */
lam_status lami_box_index_build(lami_box_index *index, uint32_t count, uint32_t capacity);

/* Follows keys that have changed, or that come next after the last. */
lam_status lami_box_index_renew(lami_box_index *index, const uint32_t *keys, size_t count);
void lami_box_index_finish(lami_box_index *index);

/* Visits at least the keys whose boxes are within the limit, and maybe any other. */
void lami_box_index_search(lami_box_index *index, lami_box_search *search);
