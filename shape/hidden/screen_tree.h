/* A tree that finds what may stand before a segment on the screen. Its points are projected: x and
 * y on the screen, and a depth that is linear there. */
#pragma once
#include "base/bvh.h"
#include "base/linear.h"

/* Which keys lie near each other, in postfix: a key, or LAM_NONE to group the last two entries. It
 * suits every view, so instances of a shape share one. */
typedef LAMI_VECTOR(uint32_t) lami_grouping;

lam_status lami_group_boxes(size_t count, lami_bvh_source *source, void *user, lami_grouping *out);

/* Places along three directions on the screen, and in depth. */
typedef float lami_slabs __attribute__((vector_size(16), aligned(4)));

typedef struct lami_screen_frame {
    lam_vec3 center;
    double scale; /* Keeps floats within their range. */
    double directions[3][2];
} lami_screen_frame;

/* Its slabs fit whatever runs along the axes of `to_eye`, as thin triangles mostly do. */
lami_screen_frame lami_screen_frame_of(const lam_transform *to_eye, lam_vec3 center, double size);

static inline lami_slabs lami_to_slabs(const lami_screen_frame *frame, lam_vec3 point) {
    const lam_vec3 p = lami_scale(lami_sub(point, frame->center), frame->scale);
    const double(*d)[2] = frame->directions;
    return (lami_slabs){(float)(d[0][0] * p.x + d[0][1] * p.y),
                        (float)(d[1][0] * p.x + d[1][1] * p.y),
                        (float)(d[2][0] * p.x + d[2][1] * p.y), (float)p.z};
}

/* Zero is empty. */
typedef struct lami_screen_tree {
    lami_screen_frame frame;
    LAMI_VECTOR(struct lami_screen_node) nodes; /* The root is the last. */
} lami_screen_tree;

/* Writes up to four points that span a key, and returns how many. None leave it out of the tree. */
typedef size_t lami_screen_source(void *user, uint32_t key, lami_slabs *points);

/* The tree's frame must be set. Keys are below 2^31. */
lam_status lami_screen_tree_build(lami_screen_tree *tree, const uint32_t *grouping, size_t length,
                                  lami_screen_source *source, void *user);
void lami_screen_tree_finish(lami_screen_tree *tree);

typedef struct lami_screen_probe {
    lam_vec3 from, to;
    /* The stretch that still matters, within 0 to 1. A visit may narrow it, or end the search by
     * emptying it. */
    float first, last;
    uint64_t work; /* A running count of the nodes opened. */
} lami_screen_probe;

/* Visits, roughly near to far, the keys that may come within `margin` of the probe, before it. */
void lami_screen_tree_search(const lami_screen_tree *tree, lami_screen_probe *probe, double margin,
                             void (*visit)(void *user, uint32_t key), void *user);
