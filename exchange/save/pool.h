/* Numbers distinct runs of bytes in the order in which they come, so that what many objects share
 * is written once. */
#pragma once
#include "base/map.h"

typedef struct lami_pool_item {
    size_t start, size;
} lami_pool_item;

/* Zero is empty. */
typedef struct lami_pool {
    LAMI_VECTOR(uint8_t) bytes;
    LAMI_VECTOR(lami_pool_item) items;
    lami_map by_hash;
} lami_pool;

/* A key is compared as bytes, padding included. */
lam_status lami_pool_number(lami_pool *pool, const void *key, size_t size, uint32_t *number,
                            bool *is_new);
void lami_pool_finish(lami_pool *pool);
