/* A loop and its holes as one ring of nodes, which goes to each hole and back along a bridge. */
#pragma once
#include "base/loops.h"

typedef struct lami_ring_node {
    lami_point2 at;
    uint32_t point, previous, next;
    uint32_t
        turn; /* For the caller, and at first 0. LAM_NONE for a node that is not in the ring. */
} lami_ring_node;

/* The material is on its left. */
typedef struct lami_ring {
    lami_ring_node *nodes;
    uint32_t count;
} lami_ring;

/* `loops` are the outer loop, and then its holes from right to left. The ring has room for a node
 * for each of their points, and two more for each hole. */
lam_status lami_make_ring(lami_ring *ring, const lami_polygon *polygon,
                          const lami_loop *const *loops, size_t count);

static inline void lami_link_nodes(const lami_ring *ring, uint32_t from, uint32_t to) {
    ring->nodes[from].next = to;
    ring->nodes[to].previous = from;
}

static inline double lami_turn_at(const lami_ring *ring, const lami_ring_node *node) {
    return lami_turn(ring->nodes[node->previous].at, node->at, ring->nodes[node->next].at);
}

static inline bool lami_coincide(lami_point2 a, lami_point2 b) {
    return a.x == b.x && a.y == b.y;
}

/* Both take counter-clockwise corners, and count the sides as within. */
static inline bool lami_in_triangle(const lami_point2 *t, lami_point2 p) {
    return lami_turn(t[2], t[0], p) >= 0 && lami_turn(t[0], t[1], p) >= 0 &&
           lami_turn(t[1], t[2], p) >= 0;
}

static inline bool lami_box_meets_triangle(const lami_point2 *t, const lam_box *box) {
    if (box->min.x > lami_max(t[0].x, lami_max(t[1].x, t[2].x)) ||
        box->max.x < lami_min(t[0].x, lami_min(t[1].x, t[2].x)) ||
        box->min.y > lami_max(t[0].y, lami_max(t[1].y, t[2].y)) ||
        box->max.y < lami_min(t[0].y, lami_min(t[1].y, t[2].y)))
        return false;
    for (int from = 2, to = 0; to < 3; from = to++) {
        const lami_point2 leftmost = {t[to].y > t[from].y ? box->min.x : box->max.x,
                                      t[to].x > t[from].x ? box->max.y : box->min.y};
        if (lami_turn(t[from], t[to], leftmost) < 0)
            return false;
    }
    return true;
}
