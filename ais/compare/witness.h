/* Answers whether points lie on a shape's edges or triangles. */
#pragma once
#include "base/box_index.h"

#include <lamina/shape.h>

typedef struct lami_witness {
    lam_shape *shape;
    const lam_topology *topology;
    lami_box_index edges, triangles; /* Each is built when it is first asked. */
} lami_witness;

/* The witness must not move afterwards. */
lam_status lami_witness_init(lami_witness *witness, lam_shape *shape);
void lami_witness_finish(lami_witness *witness);

/* Calls `found` for each edge that passes within `tolerance` of a point. */
lam_status lami_witness_edges(lami_witness *witness, lam_vec3 point, double tolerance,
                              void (*found)(void *user, const lam_edge *edge), void *user);

lam_status lami_witness_covers(lami_witness *witness, lam_vec3 point, double tolerance, bool *out);

static inline lam_vec3 lami_array_point(const lam_array_data *data, size_t vertex) {
    return lami_add(data->origin, lami_vec3_from_floats(data->positions + 3 * vertex));
}

static inline lam_vec3 lami_array_corner(const lam_array_data *data, size_t corner) {
    return lami_array_point(data, lam_array_index(data, corner));
}
