/* The triangles with which one part hides what is behind it. */
#pragma once
#include "shape/hidden/hlr.h"
#include "shape/hidden/screen_tree.h"

typedef struct lami_occluder {
    lam_vec3 corners[3];
    lami_slack slack;
} lami_occluder;

typedef struct lami_occluders {
    lami_screen_tree tree;
    lami_slack slack; /* With the largest sag, and a solid that no stroke has. */
    /* Its keys are the triangles of the shape, or where planes cut that, these. */
    LAMI_VECTOR(lami_occluder) cut;
    const lam_topology *topology;
    const lam_array_data *mesh;
    lam_transform mesh_to_eye;
    double scale;
    bool is_refined;
} lami_occluders;

lam_status lami_occluders_create(const lami_hlr *hlr, uint32_t part, lami_occluders **out);
void lami_occluders_destroy(lami_occluders *all);

void lami_occluder_corners(const lami_occluders *all, uint32_t key, lam_vec3 *out);
lami_slack lami_occluder_slack(const lami_occluders *all, uint32_t key);
