/* The shapes of elements: which of their nodes make their edges and faces. */
#pragma once
#include "base/base.h"

#include <lamina/results.h>

enum { LAMI_FE_MOST_NODES = 20, LAMI_FE_MOST_FACES = 6 };

typedef struct lami_fe_face {
    uint8_t corner_count, corners[4];
} lami_fe_face;

/* What the linear and the quadratic element of one shape share. */
typedef struct lami_fe_shape {
    uint8_t dimension, corner_count, edge_count, face_count;
    uint8_t edges[12][2]; /* In the order of the nodes that lie on them. */
    lami_fe_face faces[LAMI_FE_MOST_FACES];
    /* The quadratic shape functions in the middle, in runs of equal ones. */
    struct {
        uint8_t count;
        double weight;
    } middle[4];
} lami_fe_shape;

static inline bool lami_fe_is_kind(lam_element_kind kind) {
    return kind >= LAM_BEAM_2 && kind <= LAM_HEXAHEDRON_20;
}

static inline bool lami_fe_is_quadratic(lam_element_kind kind) {
    return (kind - LAM_BEAM_2) % 2 == 1;
}

const lami_fe_shape *lami_fe_shape_of(lam_element_kind kind);
unsigned lami_fe_node_count(lam_element_kind kind);

/* The edge from a corner of a face to the next. */
unsigned lami_fe_edge_of_side(const lami_fe_shape *shape, unsigned face, unsigned side);
