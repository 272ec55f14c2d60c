#include "ais/results/kinds.h"

static const lami_fe_shape beam = {1, 2, 1, 0, .edges = {{0, 1}}, .middle = {{2, 0}, {1, 1}}};

static const lami_fe_shape triangle = {
    .dimension = 2,
    .corner_count = 3,
    .edge_count = 3,
    .face_count = 1,
    .edges = {{0, 1}, {1, 2}, {2, 0}},
    .faces = {{3, {0, 1, 2}}},
    .middle = {{3, -1.0 / 9}, {3, 4.0 / 9}},
};

static const lami_fe_shape quadrangle = {
    .dimension = 2,
    .corner_count = 4,
    .edge_count = 4,
    .face_count = 1,
    .edges = {{0, 1}, {1, 2}, {2, 3}, {3, 0}},
    .faces = {{4, {0, 1, 2, 3}}},
    .middle = {{4, -0.25}, {4, 0.5}},
};

static const lami_fe_shape tetrahedron = {
    .dimension = 3,
    .corner_count = 4,
    .edge_count = 6,
    .face_count = 4,
    .edges = {{0, 1}, {1, 2}, {2, 0}, {0, 3}, {1, 3}, {2, 3}},
    .faces = {{3, {0, 2, 1}}, {3, {0, 1, 3}}, {3, {1, 2, 3}}, {3, {2, 0, 3}}},
    .middle = {{4, -0.125}, {6, 0.25}},
};

static const lami_fe_shape pyramid = {
    .dimension = 3,
    .corner_count = 5,
    .edge_count = 8,
    .face_count = 5,
    .edges = {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 4}, {1, 4}, {2, 4}, {3, 4}},
    .faces = {{4, {0, 3, 2, 1}}, {3, {0, 1, 4}}, {3, {1, 2, 4}}, {3, {2, 3, 4}}, {3, {3, 0, 4}}},
    .middle = {{4, -3.0 / 16}, {1, -0.125}, {4, 9.0 / 32}, {4, 3.0 / 16}},
};

static const lami_fe_shape wedge = {
    .dimension = 3,
    .corner_count = 6,
    .edge_count = 9,
    .face_count = 5,
    .edges = {{0, 1}, {1, 2}, {2, 0}, {3, 4}, {4, 5}, {5, 3}, {0, 3}, {1, 4}, {2, 5}},
    .faces =
        {{3, {0, 2, 1}}, {3, {3, 4, 5}}, {4, {0, 1, 4, 3}}, {4, {1, 2, 5, 4}}, {4, {2, 0, 3, 5}}},
    .middle = {{6, -2.0 / 9}, {6, 2.0 / 9}, {3, 1.0 / 3}},
};

static const lami_fe_shape hexahedron = {
    .dimension = 3,
    .corner_count = 8,
    .edge_count = 12,
    .face_count = 6,
    .edges = {{0, 1},
              {1, 2},
              {2, 3},
              {3, 0},
              {4, 5},
              {5, 6},
              {6, 7},
              {7, 4},
              {0, 4},
              {1, 5},
              {2, 6},
              {3, 7}},
    .faces = {{4, {0, 3, 2, 1}},
              {4, {4, 5, 6, 7}},
              {4, {0, 1, 5, 4}},
              {4, {1, 2, 6, 5}},
              {4, {2, 3, 7, 6}},
              {4, {3, 0, 4, 7}}},
    .middle = {{8, -0.25}, {12, 0.25}},
};

const lami_fe_shape *lami_fe_shape_of(lam_element_kind kind) {
    static const lami_fe_shape *const shapes[] = {&beam,    &triangle, &quadrangle, &tetrahedron,
                                                  &pyramid, &wedge,    &hexahedron};
    return shapes[(kind - LAM_BEAM_2) / 2];
}

unsigned lami_fe_node_count(lam_element_kind kind) {
    const lami_fe_shape *shape = lami_fe_shape_of(kind);
    return shape->corner_count + (lami_fe_is_quadratic(kind) ? shape->edge_count : 0U);
}

unsigned lami_fe_edge_of_side(const lami_fe_shape *shape, unsigned face, unsigned side) {
    const lami_fe_face *f = &shape->faces[face];
    const unsigned ends = 1U << f->corners[side] | 1U << f->corners[(side + 1) % f->corner_count];
    unsigned edge = 0;
    while ((1U << shape->edges[edge][0] | 1U << shape->edges[edge][1]) != ends)
        edge++;
    return edge;
}
