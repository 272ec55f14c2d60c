/* A shape's topology: checking it, keeping it, and finding its parts by id. */
#pragma once
#include "shape/aggregates.h"

#include <lamina/shape.h>

#define LAMI_TOPOLOGY_KIND_COUNT 4 /* From LAM_OWNER_SOLID on. */

/* Data that another package builds from a shape, once, and that goes when the shape does. Make it
 * the first member of a larger struct. */
typedef struct lami_shape_cache {
    void (*release)(struct lami_shape_cache *cache);
} lami_shape_cache;

/* Further arrays of a shape, after those of lam_shape_array. */
enum {
    LAMI_SHAPE_RIMS = LAM_SHAPE_INNER_SILHOUETTES + 1, /* The free edges that bound a face. */
    LAMI_SHAPE_WIRES,                                  /* The other free edges. */
    LAMI_SHAPE_LOOSE_CORNERS,                          /* The corners of no edge and no face. */
    LAMI_SHAPE_OPAQUE_TRIANGLES, /* These two share out the triangles by their vertex colours. */
    LAMI_SHAPE_TRANSLUCENT_TRIANGLES,
    LAMI_SHAPE_ARRAY_COUNT
};

typedef struct lami_brep {
    lami_shape_cache cache;
    lam_topology topology;
    lam_box edge_box; /* Of the edges and corners. */
    bool is_mended;   /* Some of a bare mesh's triangles were flipped or doubled. */
    lam_solid *solids;
    lam_face *faces;
    lam_edge *edges;
    lam_vertex *corners;
    lam_vec3 *edge_points;
    lami_map ids[LAMI_TOPOLOGY_KIND_COUNT]; /* Empty where the ids rise. */
    lami_aggregates aggregates;
    /* Of each of a bare mesh's sorted triangles: twice its place in the mesh, and 1 more if it was
     * turned over. NULL where all are as they were. */
    uint32_t *sources;
    _Atomic(lam_array *) arrays[LAMI_SHAPE_ARRAY_COUNT];
    atomic_uint arrays_made; /* A bit each, since an empty one stays NULL. */
} lami_brep;

static inline const lami_brep *lami_brep_of(const lam_topology *topology) {
    return (const lami_brep *)((const char *)topology - offsetof(lami_brep, topology));
}

/* Checks the topology that `desc` gives for a mesh of so many triangles. */
lam_status lami_brep_check(const lam_shape_desc *desc, size_t triangle_count);

/* Copies the topology of `desc`, and takes a reference to `triangles`. */
lam_status lami_brep_create(const lam_shape_desc *desc, lam_array *triangles, lami_brep **out);

/* The solid that a face belongs to, or LAM_NONE. */
uint32_t lami_solid_of_face(const lam_topology *topology, uint32_t face);
