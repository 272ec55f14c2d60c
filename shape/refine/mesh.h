/* A mesh in doubles that can be split and flipped, tied to the polylines of a shape's edges. */
#pragma once
#include "shape/mesh.h"
#include "shape/shape.h"

#define LAMI_UNMEASURED (-1.0F)

/* A place, which the vertices of all faces that meet there share. */
typedef struct lami_node_point {
    lam_vec3 point;
    bool is_fixed; /* It is on a border, so no one surface may move it. */
} lami_node_point;

typedef enum lami_footing {
    LAMI_UNPLACED, /* Its foot on the surface has not been looked for yet. */
    LAMI_SMOOTH,
    LAMI_SINGULAR, /* On the surface, which has no normal there. */
    LAMI_ASTRAY    /* Its face has no surface, or it is not near that. */
} lami_footing;

/* A node as one face has it. */
typedef struct lami_fine_vertex {
    uint32_t node, face;
    uint32_t parents[2]; /* Those that it lies between, or the shape's vertex and LAM_NONE. */
    lam_vec3 normal;
    lam_vec3 foot; /* On the surface, from which a kernel's edge may stand off a little. */
    double uv[2];
    lami_footing footing;
} lami_fine_vertex;

/* Numbered as in shape/mesh.h. */
typedef struct lami_fine_side {
    uint32_t vertex, twin; /* Where it starts; the twin may be LAM_NONE or LAMI_COLLAPSED. */
    uint32_t chord;        /* Twice its number, and 1 if the side runs against it; or LAM_NONE. */
    float error;
} lami_fine_side;

/* A straight piece of an edge. Those of the shape come first, edge by edge. */
typedef struct lami_chord {
    lam_vec3 ends[2];
    double t[2];
    uint32_t edge;
    uint32_t halves; /* The first of two, or LAM_NONE. */
} lami_chord;

typedef struct lami_fine_mesh {
    lam_shape *shape;
    const lam_topology *topology;
    LAMI_VECTOR(lami_node_point) nodes;
    LAMI_VECTOR(lami_fine_vertex) vertices;
    LAMI_VECTOR(lami_fine_side) sides;
    lami_indices sources; /* By triangle: the shape's triangle that it came from. */
    LAMI_VECTOR(lami_chord) chords;
    uint32_t *first_chords; /* By edge. */
    uint8_t *edge_footings; /* By edge: UNPLACED until its chords have their parameters. */
    uint32_t latest_placed; /* A vertex from which to start the search for the next. */
    double size;
} lami_fine_mesh;

/* Finish it even after a failure. */
lam_status lami_fine_mesh_init(lami_fine_mesh *mesh, lam_shape *shape);
void lami_fine_mesh_finish(lami_fine_mesh *mesh);

static inline uint32_t lami_previous_side(uint32_t side) {
    return side % 3 == 0 ? side + 2 : side - 1;
}

static inline lami_fine_vertex *lami_fine_start(const lami_fine_mesh *mesh, uint32_t side) {
    return &mesh->vertices.data[mesh->sides.data[side].vertex];
}

static inline lam_vec3 lami_fine_point(const lami_fine_mesh *mesh, uint32_t side) {
    return mesh->nodes.data[lami_fine_start(mesh, side)->node].point;
}

/* LAM_NONE if it has none. */
uint32_t lami_fine_twin(const lami_fine_mesh *mesh, uint32_t side);

/* Whether it has a twin with the same two vertices, and is no part of an edge. */
bool lami_fine_is_inner(const lami_fine_mesh *mesh, uint32_t side);

/* Does nothing if it is split already. */
lam_status lami_split_chord(lami_fine_mesh *mesh, uint32_t chord, lam_vec3 middle);

/* Splits a side, its twin and its chord at `middle`. `opposite` gets the two or four sides that
 * face the new vertices, and LAM_NONE for the rest. */
lam_status lami_split_side(lami_fine_mesh *mesh, uint32_t side, lam_vec3 middle,
                           uint32_t opposite[4]);

/* Replaces an inner side by the other diagonal of its two triangles. `opposite` gets the sides that
 * now face the vertex which `side` faced. */
void lami_flip_side(lami_fine_mesh *mesh, uint32_t side, uint32_t opposite[2]);
