/* The exact curves of a section's outline, which is known only by the facets that were cut. */
#pragma once
#include "prsmgr/caps.h"
#include "selectmgr/trace.h"

/* The lines of an outline that lie on one surface, or without one in a row. */
typedef struct lami_outline_run {
    lami_trace trace; /* All of the run if that is a line or a conic, or else around one line. */
    lam_vec3 ends[2]; /* In the world. */
    bool is_closed;
    uint32_t first_line, end_line; /* Some of the outline's lines that have this same trace. */
    const lam_surface *surface;    /* Or NULL. */
    /* It runs between these two of its loop's points, whose numbers wrap around a closed loop. */
    int64_t range[2];
    const lam_section_loop *loop;
    const lam_vec3 *points;
} lami_outline_run;

static inline bool lami_outline_run_has(const lami_outline_run *run, uint32_t line) {
    return line >= run->first_line && line < run->end_line;
}

/* The run of one of the lines of a cap's outline. */
lam_status lami_outline_run_at(const lami_cap *cap, uint32_t line, lami_outline_run *out);

/* The run of the line from one of the points of a shape's section, but for its lines. All is in the
 * shape's coordinates, and the plane has a unit normal. */
lam_status lami_outline_run_in(lam_shape *shape, const lam_section *section, lam_plane plane,
                               uint32_t point, lami_outline_run *out);

/* The exact surface of the face at a point of a shape's facets, which `across` leads through; NULL
 * if it has none. Both are in the shape's coordinates. */
lam_status lami_surface_under(lam_shape *shape, lam_vec3 point, lam_vec3 across,
                              const lam_surface **out);
