/* One element as it is drawn: in triangles, and in the tetrahedra that those make with its middle.
 *
 * A quadratic face is split at the nodes on its edges, and a face of four corners at its middle
 * too, so that no diagonal shows in the bands. Neighbours split the face that they share alike. */
#pragma once
#include "ais/results/state.h"

/* A place in the mesh. All of it is linear in the nodes' data, so whatever is made by mixing
 * samples (a shrunk face, an isoline) can be deformed later without being made again. */
typedef struct lami_fe_sample {
    float position[3], displacement[3];
    float value; /* NaN for none. */
} lami_fe_sample;

typedef struct lami_fe_cell {
    uint32_t element;
    const lami_fe_shape *shape;
    const uint32_t *nodes;
    unsigned node_count;
    bool is_quadratic;
    lami_fe_sample samples[LAMI_FE_MOST_NODES], middle;
} lami_fe_cell;

/* A face's triangles, which turn outward on a volume element. */
typedef struct lami_fe_patch {
    unsigned sample_count, triangle_count;
    lami_fe_sample samples[9], middle;
    uint8_t triangles[8][3];
    lam_vec3 normal; /* Of any length. */
} lami_fe_patch;

lami_fe_sample lami_fe_node_sample(const lami_fe_state *state, uint32_t node);
void lami_fe_load_cell(const lami_fe_state *state, uint32_t element, lami_fe_cell *out);
void lami_fe_load_patch(const lami_fe_cell *cell, unsigned face, lami_fe_patch *out);

/* Writes the two or three samples along an edge, and returns their number. */
unsigned lami_fe_load_edge(const lami_fe_cell *cell, unsigned edge, lami_fe_sample out[3]);

lami_fe_sample lami_fe_mix(const lami_fe_sample *samples, const double *weights, unsigned count);
lami_fe_sample lami_fe_between(const lami_fe_sample *from, const lami_fe_sample *to, double share);

/* Where a sample shows, relative to the mesh's origin. */
static inline lam_vec3 lami_fe_place(const lami_fe_sample *sample, float deformation) {
    const float *p = sample->position;
    const float *d = sample->displacement;
    return lami_vec3(p[0] + deformation * d[0], p[1] + deformation * d[1],
                     p[2] + deformation * d[2]);
}

/* The barycentric coordinates of the point of a segment's line, a triangle's plane or a
 * tetrahedron's space that is nearest to `point`. Returns false if that shape is degenerate. */
bool lami_fe_locate(const lami_fe_sample *corners, unsigned count, float deformation,
                    lam_vec3 point, double weights[4]);
