#include "exchange/save/pool.h"

lam_status lami_pool_number(lami_pool *pool, const void *key, size_t size, uint32_t *number,
                            bool *is_new) {
    const uint64_t hash = lami_hash_bytes(key, size);
    size_t cursor = 0;
    *is_new = false;
    while ((*number = lami_map_next(&pool->by_hash, hash, &cursor)) != LAM_NONE) {
        const lami_pool_item item = pool->items.data[*number];
        if (item.size == size && memcmp(pool->bytes.data + item.start, key, size) == 0)
            return LAM_OK;
    }
    *is_new = true;
    *number = (uint32_t)pool->items.count;
    LAMI_TRY(LAMI_RESERVE(pool->bytes, pool->bytes.count + size + 1));
    LAMI_TRY(LAMI_PUSH(pool->items, (lami_pool_item){pool->bytes.count, size}));
    memcpy(pool->bytes.data + pool->bytes.count, key, size);
    pool->bytes.count += size;
    return lami_map_insert(&pool->by_hash, hash, *number);
}

void lami_pool_finish(lami_pool *pool) {
    lam_free(pool->bytes.data);
    lam_free(pool->items.data);
    lami_map_finish(&pool->by_hash);
}
