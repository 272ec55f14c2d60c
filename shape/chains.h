/* Linking the segments of a section into chains, and the chains into rings. */
#pragma once
#include "base/map.h"
#include "base/polygon.h"

#include <lamina/geometry.h>

/* Where a plane crosses a triangle. The material lies to its left. */
typedef struct lami_segment {
    lam_vec3 ends[2];
    uint64_t sides[2]; /* Hashes of the sides that they lie on. */
    uint32_t solid, triangle;
    uint8_t faults; /* Of the triangle. */
    bool only_touches;
    uint8_t progress; /* For lami_link_segments(), which needs it to be 0. */
} lami_segment;

/* Segments that follow one another. End 2 * i is the start of chain i, and the next is its end. */
typedef struct lami_chain {
    uint32_t first, count; /* In `order`. */
    uint32_t mates[2];     /* For each end, the end across the gap there, which may be no gap. */
    bool is_traced;        /* For the caller. */
} lami_chain;

/* Zero is empty. */
typedef struct lami_chains {
    lami_segment *segments;
    lami_indices order;
    LAMI_VECTOR(lami_chain) chains;
} lami_chains;

/* Puts each segment in a chain, in place of the chains that there were, and gives every end a mate,
 * however far away. Ends within `precision` of each other count as in one place. */
lam_status lami_link_segments(lami_chains *all, lami_segment *segments, size_t count,
                              double precision);
void lami_chains_finish(lami_chains *all);

/* The segment that comes `step` after the one at the end `end` of a chain. */
static inline const lami_segment *lami_chain_segment(const lami_chains *all, uint32_t end,
                                                     uint32_t step) {
    const lami_chain *chain = &all->chains.data[end / 2];
    return &all->segments[all->order
                              .data[chain->first + (end % 2 ? chain->count - 1 - step : step)]];
}

static inline lam_vec3 lami_chain_point(const lami_chains *all, uint32_t end) {
    return lami_chain_segment(all, end, 0)->ends[end % 2];
}

/* The end at which a ring enters its next chain, after entering one at `end`. */
static inline uint32_t lami_next_chain(const lami_chains *all, uint32_t end) {
    return all->chains.data[end / 2].mates[1 - end % 2];
}
