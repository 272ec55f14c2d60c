/* Linking the segments of a section into paths, and the paths into rings. */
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

/* Segments that follow one another. End 2 * i is the start of path i, and the next is its end. */
typedef struct lami_path {
    uint32_t first, count; /* In `order`. */
    uint32_t mates[2];     /* For each end, the end across the gap there, which may be no gap. */
    bool is_traced;        /* For the caller. */
} lami_path;

/* Zero is empty. */
typedef struct lami_paths {
    lami_segment *segments;
    lami_indices order;
    LAMI_VECTOR(lami_path) paths;
} lami_paths;

/* Puts each segment in a path, in place of the paths that there were, and gives every end a mate,
 * however far away. Ends within `precision` of each other count as in one place. */
lam_status lami_link_segments(lami_paths *all, lami_segment *segments, size_t count,
                              double precision);
void lami_paths_finish(lami_paths *all);

/* The segment that comes `step` after the one at the end `end` of a path. */
static inline const lami_segment *lami_path_segment(const lami_paths *all, uint32_t end,
                                                    uint32_t step) {
    const lami_path *path = &all->paths.data[end / 2];
    return &all->segments[all->order.data[path->first + (end % 2 ? path->count - 1 - step : step)]];
}

static inline lam_vec3 lami_path_point(const lami_paths *all, uint32_t end) {
    return lami_path_segment(all, end, 0)->ends[end % 2];
}

/* The end at which a ring enters its next path, after entering one at `end`. */
static inline uint32_t lami_next_path(const lami_paths *all, uint32_t end) {
    return all->paths.data[end / 2].mates[1 - end % 2];
}
