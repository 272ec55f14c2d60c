#include "opengl/device/device.h"

#include <lamina/tables.h>

enum { SMALLEST_POOL_BYTES = 64 * 1024, SHRUNK_POOL_BYTES = 1024 * 1024 };

static const struct {
    size_t entry_size;
    GLenum texel_format;
    size_t texel_size;
} kinds[LAMI_GL_POOL_COUNT] = {
    [LAMI_GL_PLAIN_VERTICES] = {offsetof(lami_gl_vertex, color)},
    [LAMI_GL_RICH_VERTICES] = {sizeof(lami_gl_vertex)},
    [LAMI_GL_SEGMENTS] = {sizeof(lami_gl_segment), GL_RGBA32UI, 16},
    [LAMI_GL_POINTS] = {sizeof(lami_gl_point), GL_RGBA32UI, 16},
    [LAMI_GL_INDICES] = {sizeof(uint32_t)},
    [LAMI_GL_ELEMENT_IDS] = {sizeof(uint32_t), GL_R32UI, 4},
    [LAMI_GL_ELEMENT_STYLES] = {sizeof(lam_element_row), GL_RGBA32UI, 16},
    [LAMI_GL_PATCHES] = {sizeof(lami_gl_patch), GL_RGBA32UI, 16},
    [LAMI_GL_OUTLINES] = {16, GL_RGBA32UI, 16},
};

size_t lami_gl_entry_size(lami_gl_pool_kind kind) {
    return kinds[kind].entry_size;
}

static uint64_t entry_limit(const lami_gl_device *device, lami_gl_pool_kind kind) {
    if (!kinds[kind].texel_format)
        return INT32_MAX;
    /* A quad's four vertex numbers must fit an int. */
    const uint64_t texels = LAMI_MIN((uint64_t)device->max_buffer_texels, INT32_MAX / 4);
    return texels / (kinds[kind].entry_size / kinds[kind].texel_size);
}

static lam_status resize(lami_gl_device *device, lami_gl_pool_kind kind, uint32_t capacity) {
    const GladGLContext *gl = &device->gl;
    lami_gl_pool *pool = &device->pools[kind];
    const size_t size = kinds[kind].entry_size;
    lami_gl_buffer larger = {0};
    LAMI_TRY(lami_gl_buffer_reserve(device, &larger, capacity * size, LAMI_GL_WRITTEN_ONCE));
    if (pool->end > 0)
        lami_gl_buffer_copy(device, larger.name, 0, pool->buffer, 0, pool->end * size);
    gl->DeleteBuffers(1, &pool->buffer);
    pool->buffer = larger.name;
    pool->capacity = capacity;
    if (kinds[kind].texel_format)
        lami_gl_view_buffer(device, &pool->texture, kinds[kind].texel_format, pool->buffer);
    return LAM_OK;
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
    const size_t size = kinds[kind].entry_size;
    lami_gl_buffer_write(device, device->pools[kind].buffer, range.first * size, range.count * size,
                         entries);
}

void lami_gl_bind_pool(lami_gl_device *device, lami_gl_unit unit, lami_gl_pool_kind kind) {
    lami_gl_bind_texture(device, unit, GL_TEXTURE_BUFFER, device->pools[kind].texture);
}

void lami_gl_bind_triangle_pools(lami_gl_device *device, bool bind) {
    for (lami_gl_pool_kind kind = 0; kind <= LAMI_GL_INDICES; kind++) {
        lami_gl_pool *pool = &device->pools[kind];
        if (!kinds[kind].texel_format)
            lami_gl_view_buffer(device, &pool->texture,
                                kind == LAMI_GL_INDICES ? GL_RGB32UI : GL_RGBA32F,
                                bind ? pool->buffer : 0);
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
                pool->capacity * kinds[kind].entry_size > SHRUNK_POOL_BYTES)
                (void)resize(device, kind, 2 * pool->end); /* A failure leaves it as it was. */
            continue;
        }
        lami_gl_delete_texture(device, &pool->texture);
        lami_gl_buffer_release(device, &(lami_gl_buffer){.name = pool->buffer});
        LAMI_FREE_VECTOR(pool->gaps);
        *pool = (lami_gl_pool){0};
    }
}

uint64_t lami_gl_pools_bytes(const lami_gl_device *device) {
    uint64_t bytes = 0;
    for (int kind = 0; kind < LAMI_GL_POOL_COUNT; kind++)
        bytes += (uint64_t)device->pools[kind].capacity * kinds[kind].entry_size;
    return bytes;
}
