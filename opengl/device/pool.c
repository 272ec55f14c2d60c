#include "opengl/device/device.h"

#include <lamina/tables.h>

enum { SMALLEST_POOL_BYTES = 64 * 1024, SHRUNK_POOL_BYTES = 1024 * 1024 };

typedef struct layout {
    uint32_t entry_size;
    uint32_t texel_words; /* 0 unless shaders index it by themselves. */
    bool is_tagged;
} layout;

static const layout kinds[LAMI_GL_POOL_COUNT] = {
    [LAMI_GL_PLAIN_VERTICES] = {offsetof(lami_gl_vertex, color), 0, true},
    [LAMI_GL_RICH_VERTICES] = {sizeof(lami_gl_vertex), 0, true},
    [LAMI_GL_SEGMENTS] = {sizeof(lami_gl_segment), 4, true},
    [LAMI_GL_POINTS] = {sizeof(lami_gl_point), 4, true},
    [LAMI_GL_INDICES] = {sizeof(uint32_t)},
    [LAMI_GL_ELEMENT_IDS] = {sizeof(uint32_t), 1},
    [LAMI_GL_ELEMENT_STYLES] = {sizeof(lam_element_row), 4},
    [LAMI_GL_PATCHES] = {sizeof(lami_gl_patch), 4, true},
    [LAMI_GL_OUTLINES] = {16, 4},
};

size_t lami_gl_entry_size(lami_gl_pool_kind kind) {
    return kinds[kind].entry_size;
}

static bool has_tags(const lami_gl_device *device, lami_gl_pool_kind kind) {
    return !device->indirect && kinds[kind].is_tagged;
}

static layout tags_of(lami_gl_pool_kind kind) {
    return (layout){sizeof(lami_gl_tag), kinds[kind].texel_words ? 2 : 0};
}

static bool is_table(const lami_gl_device *device, layout of) {
    return of.texel_words > 0 && !device->indirect;
}

static size_t texels_in(layout of, size_t entries) {
    return entries * (of.entry_size / sizeof(uint32_t) / of.texel_words);
}

static uint64_t entry_limit(const lami_gl_device *device, lami_gl_pool_kind kind) {
    if (!kinds[kind].texel_words)
        return INT32_MAX;
    /* A quad's four vertex numbers must fit an int. */
    const int texels = device->indirect ? device->max_buffer_texels : LAMI_GL_TABLE_TEXELS;
    return (uint64_t)LAMI_MIN(texels, INT32_MAX / 4) / texels_in(kinds[kind], 1);
}

/* Gives `to` room for so many entries, and the first `kept` of `from`. */
static lam_status copy_store(lami_gl_device *device, layout of, lami_gl_store *to, size_t capacity,
                             const lami_gl_store *from, size_t kept) {
    if (is_table(device, of)) {
        LAMI_TRY(
            lami_gl_table_reserve(device, &to->table, of.texel_words, texels_in(of, capacity)));
        if (kept > 0)
            lami_gl_table_copy(device, &to->table, &from->table, texels_in(of, kept));
        return LAM_OK;
    }
    lami_gl_buffer *buffer = &to->buffer;
    LAMI_TRY(
        lami_gl_buffer_reserve(device, buffer, capacity * of.entry_size, LAMI_GL_WRITTEN_ONCE));
    if (kept > 0)
        lami_gl_buffer_copy(device, buffer->name, 0, from->buffer.name, 0, kept * of.entry_size);
    if (of.texel_words)
        lami_gl_view_buffer(device, &buffer->texture, of.texel_words == 1 ? GL_R32UI : GL_RGBA32UI,
                            buffer->name);
    return LAM_OK;
}

static void write_store(lami_gl_device *device, layout of, const lami_gl_store *store,
                        lami_gl_range range, const void *entries) {
    if (is_table(device, of))
        lami_gl_table_write(device, &store->table, texels_in(of, range.first),
                            texels_in(of, range.count), entries);
    else
        lami_gl_buffer_write(device, store->buffer.name, (size_t)range.first * of.entry_size,
                             (size_t)range.count * of.entry_size, entries);
}

static void release_stores(lami_gl_device *device, lami_gl_pool *pool) {
    lami_gl_buffer_release(device, &pool->entries.buffer);
    lami_gl_buffer_release(device, &pool->tags.buffer);
    lami_gl_table_release(device, &pool->entries.table);
    lami_gl_table_release(device, &pool->tags.table);
}

static lam_status resize(lami_gl_device *device, lami_gl_pool_kind kind, uint32_t capacity) {
    lami_gl_pool *pool = &device->pools[kind];
    lami_gl_pool made = *pool;
    made.entries = made.tags = (lami_gl_store){0};
    made.capacity = capacity;
    if (kind == LAMI_GL_INDICES)
        lami_gl_buffer_start_indices(device, &made.entries.buffer);
    lam_status status =
        copy_store(device, kinds[kind], &made.entries, capacity, &pool->entries, pool->end);
    if (status == LAM_OK && has_tags(device, kind))
        status = copy_store(device, tags_of(kind), &made.tags, capacity, &pool->tags, pool->end);
    release_stores(device, status == LAM_OK ? pool : &made);
    if (status == LAM_OK)
        *pool = made;
    return status;
}

static lam_status make_room_at_end(lami_gl_device *device, lami_gl_pool_kind kind, uint64_t count) {
    const lami_gl_pool *pool = &device->pools[kind];
    const uint64_t needed = pool->end + count;
    const uint64_t limit = entry_limit(device, kind);
    if (needed <= pool->capacity)
        return LAM_OK;
    if (needed > limit)
        return lam_fail(LAM_ERROR_LIMIT, "the geometry is more than one OpenGL buffer can hold");
    const uint64_t grown = LAMI_MAX((uint64_t)pool->capacity + pool->capacity / 2,
                                    SMALLEST_POOL_BYTES / kinds[kind].entry_size);
    /* The slack lets a highlight follow a large model without a copy of it all. */
    const uint64_t wanted = LAMI_MAX(needed + needed / 32, grown);
    return resize(device, kind, (uint32_t)LAMI_MIN(wanted, limit));
}

lam_status lami_gl_pool_expect(lami_gl_device *device, lami_gl_pool_kind kind, uint64_t count) {
    const lami_gl_pool *pool = &device->pools[kind];
    for (size_t i = 0; i < pool->gaps.count && count > 0; i++)
        count -= LAMI_MIN(count, pool->gaps.data[i].count);
    return make_room_at_end(device, kind, count);
}

static void remove_gap(lami_gl_pool *pool, size_t index) {
    lami_gl_range *gap = &pool->gaps.data[index];
    memmove(gap, gap + 1, (--pool->gaps.count - index) * sizeof *gap);
}

static bool take_from_gap(lami_gl_pool *pool, uint64_t count, lami_gl_range *out) {
    for (size_t i = 0; i < pool->gaps.count; i++) {
        lami_gl_range *gap = &pool->gaps.data[i];
        if (gap->count < count)
            continue;
        *out = (lami_gl_range){gap->first, (uint32_t)count};
        gap->first += out->count;
        gap->count -= out->count;
        if (gap->count == 0)
            remove_gap(pool, i);
        return true;
    }
    return false;
}

lam_status lami_gl_pool_take(lami_gl_device *device, lami_gl_pool_kind kind, uint64_t count,
                             lami_gl_range *out) {
    lami_gl_pool *pool = &device->pools[kind];
    *out = (lami_gl_range){0};
    if (count == 0)
        return LAM_OK;
    /* Each gap is followed by a range, so this is all the room that returning ranges can need. */
    LAMI_TRY(LAMI_RESERVE(pool->gaps, pool->range_count + 1));
    if (!take_from_gap(pool, count, out)) {
        LAMI_TRY(make_room_at_end(device, kind, count));
        *out = (lami_gl_range){pool->end, (uint32_t)count};
        pool->end += out->count;
    }
    pool->range_count++;
    return LAM_OK;
}

static size_t gaps_before(const lami_gl_pool *pool, uint32_t entry) {
    size_t low = 0;
    size_t high = pool->gaps.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (pool->gaps.data[middle].first < entry)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void lami_gl_pool_return(lami_gl_device *device, lami_gl_pool_kind kind, lami_gl_range *range) {
    lami_gl_pool *pool = &device->pools[kind];
    lami_gl_range freed = *range;
    *range = (lami_gl_range){0};
    if (freed.count == 0)
        return;
    LAMI_INVARIANT(pool->range_count > 0 && freed.first + freed.count <= pool->end);
    pool->range_count--;
    lami_gl_range *gaps = pool->gaps.data;
    size_t place = gaps_before(pool, freed.first);
    if (place < pool->gaps.count && gaps[place].first == freed.first + freed.count) {
        freed.count += gaps[place].count;
        remove_gap(pool, place);
    }
    if (place > 0 && gaps[place - 1].first + gaps[place - 1].count == freed.first) {
        place--;
        freed = (lami_gl_range){gaps[place].first, gaps[place].count + freed.count};
        remove_gap(pool, place);
    }
    if (freed.first + freed.count == pool->end) {
        pool->end = freed.first;
        return;
    }
    memmove(gaps + place + 1, gaps + place, (pool->gaps.count++ - place) * sizeof *gaps);
    gaps[place] = freed;
}

void lami_gl_pool_write(lami_gl_device *device, lami_gl_pool_kind kind, lami_gl_range range,
                        const void *entries) {
    write_store(device, kinds[kind], &device->pools[kind].entries, range, entries);
}

void lami_gl_pool_write_tags(lami_gl_device *device, lami_gl_pool_kind kind, lami_gl_range range,
                             const lami_gl_tag *tags) {
    write_store(device, tags_of(kind), &device->pools[kind].tags, range, tags);
}

void lami_gl_bind_pool(lami_gl_device *device, lami_gl_unit unit, lami_gl_pool_kind kind) {
    const lami_gl_store *entries = &device->pools[kind].entries;
    if (device->indirect)
        lami_gl_bind_texture(device, unit, GL_TEXTURE_BUFFER, entries->buffer.texture);
    else
        lami_gl_bind_table(device, unit, &entries->table);
}

void lami_gl_bind_triangle_pools(lami_gl_device *device, bool bind) {
    for (lami_gl_pool_kind kind = 0; kind <= LAMI_GL_INDICES; kind++) {
        lami_gl_buffer *buffer = &device->pools[kind].entries.buffer;
        if (!kinds[kind].texel_words)
            lami_gl_view_buffer(device, &buffer->texture,
                                kind == LAMI_GL_INDICES ? GL_RGB32UI : GL_RGBA32F,
                                bind ? buffer->name : 0);
    }
    lami_gl_bind_pool(device, LAMI_GL_UNIT_ELEMENT_IDS, LAMI_GL_INDICES);
    lami_gl_bind_pool(device, LAMI_GL_UNIT_PRIMITIVES, LAMI_GL_PLAIN_VERTICES);
    lami_gl_bind_pool(device, LAMI_GL_UNIT_ELEMENT_STYLES, LAMI_GL_RICH_VERTICES);
}

void lami_gl_pools_trim(lami_gl_device *device) {
    for (int kind = 0; kind < LAMI_GL_POOL_COUNT; kind++) {
        lami_gl_pool *pool = &device->pools[kind];
        if (pool->range_count > 0) {
            if (device->current && pool->end < pool->capacity / 8 &&
                (uint64_t)pool->capacity * kinds[kind].entry_size > SHRUNK_POOL_BYTES)
                (void)resize(device, kind, 2 * pool->end); /* A failure leaves it as it was. */
            continue;
        }
        release_stores(device, pool);
        LAMI_FREE_VECTOR(pool->gaps);
        *pool = (lami_gl_pool){0};
    }
}

uint64_t lami_gl_pools_bytes(const lami_gl_device *device) {
    uint64_t bytes = 0;
    for (int kind = 0; kind < LAMI_GL_POOL_COUNT; kind++)
        bytes += (uint64_t)device->pools[kind].capacity *
                 (kinds[kind].entry_size + (has_tags(device, kind) ? sizeof(lami_gl_tag) : 0));
    return bytes;
}
