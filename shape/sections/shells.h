/* Which surfaces of a leaky mesh enclose something all the same, and which are sheets. */
#pragma once
#include "shape/orient.h"
#include "shape/shape.h"

/* A shell is a set of triangles that hang together, if only across slits. */
typedef struct lami_shells {
    lami_shape_cache cache;
    uint32_t *welded;        /* By vertex: the one that stands for it, once cracks are sealed. */
    uint32_t *shell_of;      /* By triangle: the first one of its shell. */
    uint8_t *faults;         /* By triangle, as in orient.h. NULL if sealing leaves no rim. */
    bool has_openings;       /* Some rim is more than a slit. */
    bool is_wound_both_ways; /* Faces disagree across some slit, which flipping has not mended. */
} lami_shells;

/* The shape owns the result. */
lam_status lami_shape_shells(lam_shape *shape, const lami_shells **out);
