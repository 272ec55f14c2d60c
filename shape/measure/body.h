/* A body is something to measure from, cut into pieces under a BVH: facets, chords and points. Each
 * knows the exact surface or curve that it stands for, and how far that may stray from it. A body
 * finds some things only when they are needed, so one thread at a time uses it. */
#pragma once
#include "base/bvh.h"
#include "shape/measure/rim.h"

typedef struct lami_body_piece {
    union { /* NULL if it is not known. */
        const lam_surface *surface;
        const lam_curve *curve;
    };
    uint32_t index; /* Of a facet's triangle, or else of its first knot. */
    union {
        uint32_t face; /* Of a facet. */
        uint32_t edge; /* Of a chord of a shape. */
    };
    float error;
    float hint[2]; /* A free-form surface's parameters at the facet, if `has_hint`. */
    uint8_t corner_count;
    int8_t outward; /* 1 if the facet's front is outside a closed solid, -1 if inside, or else 0. */
    bool is_exact : 1, has_hint : 1;
    bool is_sample : 1; /* Each face, wire and point has one such piece. */
} lami_body_piece;

typedef struct lami_knot {
    lam_vec3 point;
    double t;
} lami_knot;

/* A curve or a polyline, or both. With one point and no curve, it is that point. */
typedef struct lami_wire {
    const lam_curve *curve; /* It must outlast the body. */
    const lam_vec3 *points;
    uint32_t point_count;
    double error; /* Of the points. */
} lami_wire;

typedef struct lami_measured_body {
    lami_rims rims; /* Zero without a shape. */
    /* Exact geometry does not survive an uneven scale. So that is applied to the pieces, which are
     * then all there is. */
    bool is_stretched;
    lam_transform stretch;
    LAMI_VECTOR(lami_body_piece) pieces;
    LAMI_VECTOR(lami_knot) knots;
    lami_bvh tree; /* Its boxes include the pieces' errors. */
    double last_hint[2];
    bool has_solid;
} lami_measured_body;

/* Whether a transform only turns, mirrors, moves and scales evenly. */
bool lami_is_similarity(const lam_transform *transform);

/* Starts an empty body for a shape, or NULL, that `*place` puts in the world, and changes that to
 * the similarity which puts the body there. Finish it even after a failure. */
lam_status lami_body_init(lami_measured_body *body, lam_shape *shape, lam_transform *place);
void lami_body_finish(lami_measured_body *body);

/* The edge with this index, as a wire. */
lami_wire lami_edge_wire(const lami_rims *rims, uint32_t edge);

/* About how far the curve that a polyline stands for strays from the chord after a point. */
double lami_chord_error(const lami_wire *wire, uint32_t point);

/* The same for a facet and its surface, which may be NULL, without the rounding of floats. */
double lami_facet_sag(const lami_rims *rims, const lam_surface *surface, uint32_t triangle);

/* Whether a solid is watertight, or its topology says so. Gives what lami_body_piece.outward holds.
 */
lam_status lami_solid_outward(lam_shape *shape, uint32_t solid, int8_t *out);

lam_status lami_body_add_wire(lami_measured_body *body, const lami_wire *wire);

/* Each adds the edges too. */
lam_status lami_body_add_face(lami_measured_body *body, uint32_t face);
lam_status lami_body_add_solid(lami_measured_body *body, uint32_t solid);
lam_status lami_body_add_shape(lami_measured_body *body);

/* Builds the tree, after which nothing is added. */
lam_status lami_body_close(lami_measured_body *body);

lami_simplex lami_piece_simplex(const lami_measured_body *body, const lami_body_piece *piece);

/* Of a closed body; empty if it has no pieces. */
lam_box lami_body_box(const lami_measured_body *body);
