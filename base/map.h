/* A hash table from 64-bit keys (ids, addresses or hashes) to indices. A key may repeat. */
#pragma once
#include "base/base.h"

typedef struct lami_map_entry {
    uint64_t key;
    uint32_t value;
    uint32_t used;
} lami_map_entry;

/* Zero is an empty map. */
typedef struct lami_map {
    lami_map_entry *entries;
    size_t count, capacity;
} lami_map;

void lami_map_finish(lami_map *map);

/* Empties it, and keeps its room. */
void lami_map_clear(lami_map *map);

/* Makes room for `total` entries in all, after which inserting that many cannot fail. */
lam_status lami_map_reserve(lami_map *map, size_t total);
lam_status lami_map_insert(lami_map *map, uint64_t key, uint32_t value);

/* Removes one entry with this key and value, if there is one. Never allocates. */
void lami_map_remove(lami_map *map, uint64_t key, uint32_t value);

/* A value of `key`, or LAM_NONE. */
uint32_t lami_map_find(const lami_map *map, uint64_t key);

/* Each value of `key` in turn, then LAM_NONE. Start with *cursor = 0. */
uint32_t lami_map_next(const lami_map *map, uint64_t key, size_t *cursor);

uint64_t lami_hash_bytes(const void *bytes, size_t size);
