/* Open addressing with linear probing. Removal shifts entries back, so there are no tombstones. */
#include "base/map.h"

enum { SMALLEST_CAPACITY = 8 };

/* Addresses and counters differ in few bits, so multiplying spreads them over all. */
static uint64_t mix(uint64_t x) {
    x = (x ^ (x >> 32)) * 0x9E3779B97F4A7C15U;
    x = (x ^ (x >> 29)) * 0xD6E8FEB86659FD93U;
    return x ^ (x >> 32);
}

static size_t home_of(const lami_map *map, uint64_t key) {
    return (size_t)mix(key) & (map->capacity - 1);
}

static size_t after(const lami_map *map, size_t slot) {
    return (slot + 1) & (map->capacity - 1);
}

static size_t most_entries(size_t capacity) {
    return capacity - capacity / 4;
}

static void place(lami_map *map, lami_map_entry entry) {
    size_t slot = home_of(map, entry.key);
    while (map->entries[slot].used)
        slot = after(map, slot);
    map->entries[slot] = entry;
    map->count++;
}

void lami_map_clear(lami_map *map) {
    if (map->count > 0)
        memset(map->entries, 0, map->capacity * sizeof *map->entries);
    map->count = 0;
}

void lami_map_finish(lami_map *map) {
    lam_free(map->entries);
    *map = (lami_map){0};
}

lam_status lami_map_reserve(lami_map *map, size_t total) {
    if (total <= most_entries(map->capacity))
        return LAM_OK;
    lami_map grown = {.capacity = SMALLEST_CAPACITY};
    while (most_entries(grown.capacity) < total && grown.capacity < SIZE_MAX / 2)
        grown.capacity *= 2;
    grown.entries = lam_alloc(grown.capacity, sizeof *grown.entries);
    if (!grown.entries)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->entries[i].used)
            place(&grown, map->entries[i]);
    lam_free(map->entries);
    *map = grown;
    return LAM_OK;
}

lam_status lami_map_insert(lami_map *map, uint64_t key, uint32_t value) {
    LAMI_TRY(lami_map_reserve(map, map->count + 1));
    place(map, (lami_map_entry){.key = key, .value = value, .used = 1});
    return LAM_OK;
}

static void close_hole(lami_map *map, size_t hole) {
    const size_t mask = map->capacity - 1;
    for (size_t slot = after(map, hole); map->entries[slot].used; slot = after(map, slot)) {
        const size_t displacement = (slot - home_of(map, map->entries[slot].key)) & mask;
        if (displacement >= ((slot - hole) & mask)) {
            map->entries[hole] = map->entries[slot];
            hole = slot;
        }
    }
    map->entries[hole].used = 0;
    map->count--;
}

void lami_map_remove(lami_map *map, uint64_t key, uint32_t value) {
    if (map->count == 0)
        return;
    for (size_t slot = home_of(map, key); map->entries[slot].used; slot = after(map, slot))
        if (map->entries[slot].key == key && map->entries[slot].value == value) {
            close_hole(map, slot);
            return;
        }
}

uint32_t lami_map_next(const lami_map *map, uint64_t key, size_t *cursor) {
    if (map->count == 0)
        return LAM_NONE;
    size_t slot = (home_of(map, key) + *cursor) & (map->capacity - 1);
    for (; map->entries[slot].used; slot = after(map, slot)) {
        ++*cursor;
        if (map->entries[slot].key == key)
            return map->entries[slot].value;
    }
    return LAM_NONE;
}

uint32_t lami_map_find(const lami_map *map, uint64_t key) {
    size_t cursor = 0;
    return lami_map_next(map, key, &cursor);
}

uint64_t lami_hash_bytes(const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    uint64_t hash = size;
    uint64_t word = 0;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = mix(hash + word + 1);
    }
    if (size > 0) {
        memcpy(&word, next, size);
        hash = mix(hash + word + 1);
    }
    return hash;
}
