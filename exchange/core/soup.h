/* Builds an indexed mesh from corners, for formats that give attributes per corner or no indices.
 */
#pragma once
#include "exchange/core/reader.h"

/* Four words that say what a vertex is. Equal corners become one vertex. */
typedef union lami_corner {
    struct {
        uint32_t position, uv, normal; /* Indices into lami_pools; the last two may be LAM_NONE. */
        uint8_t color[4];
    };
    uint32_t words[4];
} lami_corner;

static inline lami_corner lami_plain_corner(uint32_t position) {
    return (lami_corner){.words = {position, LAM_NONE, LAM_NONE, UINT32_MAX}};
}

/* Zero is empty. */
typedef struct lami_soup {
    LAMI_VECTOR(lami_corner) vertices;
    lami_index_list indices;
    uint32_t *slots; /* An open hash table of vertex numbers, counted from 1. */
    size_t slot_count;
    bool forgets; /* A collision replaces what the slot held. */
} lami_soup;

void lami_soup_finish(lami_soup *soup);

/* Optional: makes room for about this much. */
lam_status lami_soup_reserve(lami_soup *soup, size_t vertices, size_t indices);

/* Prepares an empty soup to join a corner only with those seen lately. Its table then stays in the
 * cache, which is several times faster for a large mesh, at the price of a few repeated vertices.
 */
lam_status lami_soup_forget_old(lami_soup *soup);

/* Appends one index for each corner. */
lam_status lami_soup_add(lami_soup *soup, const lami_corner *corners, size_t count);

/* What corners refer to. */
typedef struct lami_pools {
    LAMI_VECTOR(double) positions;
    LAMI_VECTOR(float) uvs, normals;
} lami_pools;

void lami_pools_finish(lami_pools *pools);

/* Appends texture coordinates whose v runs upwards. NULL stands for two that are not numbers. */
lam_status lami_add_uv(lami_reader *reader, lami_pools *pools, const double *uv);

/* Adds the soup, unless it is empty, as a piece. Normals count only if every corner has one, and
 * colours only if `colored`. */
lam_status lami_add_soup(lami_reader *reader, const lami_soup *soup, const lami_pools *pools,
                         lam_primitive primitive, bool colored, uint32_t look);
