/* Each corner is hashed into an open table of vertex numbers, which is never more than half full. A
 * corner that is found there reuses its vertex, and any other becomes a new one. */
#include "exchange/core/soup.h"

enum { BATCH = 192, RECENT_SLOTS = 1 << 17, RECENT_VERTICES = 1 << 14 };

void lami_soup_finish(lami_soup *soup) {
    lam_free(soup->vertices.data);
    lam_free(soup->indices.data);
    lam_free(soup->slots);
    *soup = (lami_soup){0};
}

void lami_pools_finish(lami_pools *pools) {
    LAMI_FREE_VECTOR(pools->positions);
    LAMI_FREE_VECTOR(pools->uvs);
    LAMI_FREE_VECTOR(pools->normals);
}

lam_status lami_add_uv(lami_reader *reader, lami_pools *pools, const double *uv) {
    if (!uv)
        LAMI_TRY(lami_warn(reader, "texture coordinates that are not numbers are taken as 0"));
    LAMI_TRY(LAMI_PUSH(pools->uvs, uv ? (float)uv[0] : 0));
    return LAMI_PUSH(pools->uvs, uv ? (float)(1 - uv[1]) : 1);
}

static inline size_t hash_corner(const lami_corner *corner) {
    const uint32_t *words = corner->words;
    uint64_t hash = ((uint64_t)words[0] << 32U | words[1]) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32U ^ ((uint64_t)words[3] << 32U | words[2])) * 0xD6E8FEB86659FD93U;
    return (size_t)(((hash ^ hash >> 32U) * 0x9E3779B97F4A7C15U) >> 32U);
}

/* The slot that holds `corner`, or the empty one where it belongs. */
static inline uint32_t *find_slot(const lami_soup *soup, const lami_corner *corner, size_t hash) {
    const size_t mask = soup->slot_count - 1;
    for (size_t i = hash & mask;; i = (i + 1) & mask) {
        const uint32_t number = soup->slots[i];
        if (number == 0 ||
            memcmp(soup->vertices.data[number - 1].words, corner->words, sizeof corner->words) == 0)
            return &soup->slots[i];
    }
}

/* The same for a soup that forgets. It never looks at an old vertex, which has left the cache. */
static inline uint32_t *find_recent_slot(const lami_soup *soup, const lami_corner *corner,
                                         size_t hash) {
    uint32_t *slot = &soup->slots[hash % RECENT_SLOTS];
    if (*slot == 0 || soup->vertices.count - *slot > RECENT_VERTICES ||
        memcmp(soup->vertices.data[*slot - 1].words, corner->words, sizeof corner->words) != 0)
        *slot = 0;
    return slot;
}

lam_status lami_soup_reserve(lami_soup *soup, size_t vertices, size_t indices) {
    if (indices > INT32_MAX)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "one mesh is past the limit of 2^31 - 1 indices");
    LAMI_TRY(LAMI_RESERVE(soup->vertices, vertices));
    LAMI_TRY(LAMI_RESERVE(soup->indices, indices));
    if (soup->forgets || 2 * vertices < soup->slot_count)
        return LAM_OK;
    size_t count = 8;
    while (count <= 2 * vertices)
        count *= 2;
    uint32_t *slots = lam_alloc(count, sizeof *slots);
    if (!slots)
        return LAM_ERROR_MEMORY;
    lam_free(soup->slots);
    soup->slots = slots;
    soup->slot_count = count;
    for (size_t i = 0; i < soup->vertices.count; i++) {
        const lami_corner *corner = &soup->vertices.data[i];
        *find_slot(soup, corner, hash_corner(corner)) = (uint32_t)i + 1;
    }
    return LAM_OK;
}

lam_status lami_soup_forget_old(lami_soup *soup) {
    LAMI_TRY(lami_soup_reserve(soup, RECENT_SLOTS / 2 - 1, 0));
    soup->forgets = true;
    return LAM_OK;
}

/* Fetches slots well ahead of their use, since a large table misses the cache. */
static void add_batch(lami_soup *soup, const lami_corner *corners, size_t count) {
    LAMI_INVARIANT(soup->forgets || 2 * (soup->vertices.count + count) < soup->slot_count);
    size_t hashes[BATCH];
    for (size_t i = 0; i < count; i++) {
        hashes[i] = hash_corner(&corners[i]);
        __builtin_prefetch(&soup->slots[hashes[i] & (soup->slot_count - 1)]);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t *slot = soup->forgets ? find_recent_slot(soup, &corners[i], hashes[i])
                                       : find_slot(soup, &corners[i], hashes[i]);
        if (*slot == 0) {
            soup->vertices.data[soup->vertices.count++] = corners[i];
            *slot = (uint32_t)soup->vertices.count;
        }
        soup->indices.data[soup->indices.count + i] = *slot - 1;
    }
    soup->indices.count += count;
}

lam_status lami_soup_add(lami_soup *soup, const lami_corner *corners, size_t count) {
    LAMI_TRY(lami_soup_reserve(soup, soup->vertices.count + count, soup->indices.count + count));
    for (size_t first = 0; first < count; first += BATCH)
        add_batch(soup, corners + first, LAMI_MIN(count - first, BATCH));
    return LAM_OK;
}

typedef struct attributes {
    double *positions;
    float *uvs, *normals;
    uint8_t *colors;
} attributes;

static void gather(const lami_soup *soup, const lami_pools *pools, const attributes *out) {
    for (size_t i = 0; i < soup->vertices.count; i++) {
        const lami_corner *corner = &soup->vertices.data[i];
        memcpy(&out->positions[3 * i], &pools->positions.data[(size_t)3 * corner->position],
               3 * sizeof(double));
        if (out->uvs && corner->uv != LAM_NONE)
            memcpy(&out->uvs[2 * i], &pools->uvs.data[(size_t)2 * corner->uv], 2 * sizeof(float));
        if (out->normals)
            memcpy(&out->normals[3 * i], &pools->normals.data[(size_t)3 * corner->normal],
                   3 * sizeof(float));
        if (out->colors)
            memcpy(&out->colors[4 * i], corner->color, 4);
    }
}

lam_status lami_add_soup(lami_reader *reader, const lami_soup *soup, const lami_pools *pools,
                         lam_primitive primitive, bool colored, uint32_t look) {
    const size_t count = soup->vertices.count;
    if (count == 0)
        return LAM_OK;
    bool has_uvs = false, has_normals = true;
    for (size_t i = 0; i < count; i++) {
        has_uvs |= soup->vertices.data[i].uv != LAM_NONE;
        has_normals &= soup->vertices.data[i].normal != LAM_NONE;
    }
    const attributes gathered = {
        .positions = lam_alloc(count, 3 * sizeof(double)),
        .uvs = has_uvs ? lam_alloc(count, 2 * sizeof(float)) : NULL,
        .normals = has_normals ? lam_alloc(count, 3 * sizeof(float)) : NULL,
        .colors = colored ? lam_alloc(count, 4) : NULL,
    };
    lam_status status = LAM_ERROR_MEMORY;
    if (gathered.positions && (gathered.uvs || !has_uvs) && (gathered.normals || !has_normals) &&
        (gathered.colors || !colored)) {
        gather(soup, pools, &gathered);
        const bool indexed = primitive != LAM_POINTS;
        status =
            lami_add_mesh(reader,
                          LAM_DESC(lam_array_desc, .primitive = primitive, .vertex_count = count,
                                   .double_positions = gathered.positions, .uvs = gathered.uvs,
                                   .normals = gathered.normals, .colors = gathered.colors,
                                   .index_count = indexed ? soup->indices.count : 0,
                                   .indices = indexed ? soup->indices.data : NULL),
                          look);
    }
    lam_free(gathered.positions);
    lam_free(gathered.uvs);
    lam_free(gathered.normals);
    lam_free(gathered.colors);
    return status;
}
