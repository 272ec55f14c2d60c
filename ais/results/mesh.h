/* A checked mesh of finite elements, which never changes. */
#pragma once
#include "ais/results/kinds.h"
#include "base/map.h"

/* Elements are culled in blocks of this many. */
#define LAMI_FE_BLOCK 64U

/* The application's ids of the nodes, or of the elements. */
typedef struct lami_fe_names {
    uint32_t count;
    uint64_t *ids; /* NULL if they are the indices. */
    lami_map indices;
} lami_fe_names;

typedef struct lami_fe_mesh {
    lami_fe_names nodes, elements;
    lam_vec3 origin;
    double size;           /* The diagonal of its box. */
    float (*positions)[3]; /* Relative to `origin`. */
    uint8_t *kinds;
    uint32_t *starts, *connectivity; /* Where each element's nodes start, and their indices. */
    /* The volume element across each face of one, or LAM_NONE. A face without area has its own. */
    uint32_t (*neighbors)[LAMI_FE_MOST_FACES];
    uint32_t *order; /* The elements, with those that lie together next to each other. */
    /* A tree over the blocks of that order, relative to `origin`. Its root is branch 1, branch i
     * holds 2i and 2i + 1, and the blocks are its last branches. */
    lam_box *branches;
} lami_fe_mesh;

lam_status lami_fe_mesh_create(const lam_results_desc *desc, lami_fe_mesh **out);
void lami_fe_mesh_destroy(lami_fe_mesh *mesh);

/* The index of an id, or LAM_NONE. */
uint32_t lami_fe_find(const lami_fe_names *names, uint64_t id);

static inline uint32_t lami_fe_block_count(const lami_fe_mesh *mesh) {
    return (mesh->elements.count + LAMI_FE_BLOCK - 1) / LAMI_FE_BLOCK;
}

static inline uint32_t lami_fe_branch_of(const lami_fe_mesh *mesh, uint32_t block) {
    return lami_fe_block_count(mesh) + block;
}

/* One past a block's last place in the order. */
static inline uint32_t lami_fe_block_end(const lami_fe_mesh *mesh, uint32_t block) {
    return LAMI_MIN((block + 1) * LAMI_FE_BLOCK, mesh->elements.count);
}
