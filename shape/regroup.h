/* Rebuilding a mesh face by face, with element ids, face colours and smooth normals. */
#pragma once
#include "shape/adjacency.h"

/* How to turn a mesh into the triangles of a topology. */
typedef struct lami_regrouping {
    const lam_array_data *mesh;
    const uint32_t *order; /* The mesh's triangles, face by face; NULL if they are so already. */
    const lam_face *faces;
    size_t face_count;
    lam_color color; /* For faces without one. */
    /* Needed when the mesh has no normals: they are smoothed across the sides that are no crease.
     */
    const lami_adjacency *adjacency;
    const bool *is_crease;
} lami_regrouping;

lam_status lami_regroup(const lami_regrouping *how, lam_array **out);
