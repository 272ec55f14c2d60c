#include "prsmgr/excerpt.h"

#include "base/sort.h"

enum {
    SMALL_ARRAY = 1024, /* So few primitives are as soon drawn as copied. */
    SLACK = 32          /* Readable bytes after each attribute. */
};

/* An array's primitives by rising element. Most arrays have them in that order already. */
typedef struct element_index {
    bool is_identity;
    uint32_t primitives[];
} element_index;

static element_index *build_index(const lam_array_data *data) {
    const size_t count = data->primitive_count;
    size_t rising = 1;
    while (rising < count && data->elements[rising - 1] <= data->elements[rising])
        rising++;
    if (rising == count)
        return lami_copy(&(element_index){true}, 1, sizeof(element_index));
    uint64_t *items = lam_realloc(NULL, 2 * count, sizeof *items);
    element_index *index = items ? lam_alloc(1, sizeof *index + count * sizeof(uint32_t)) : NULL;
    if (index) {
        for (uint32_t i = 0; i < count; i++)
            items[i] = lami_sort_item(data->elements[i], i);
        lami_sort(items, items + count, count);
        for (size_t i = 0; i < count; i++)
            index->primitives[i] = lami_sort_value(items[i]);
    }
    lam_free(items);
    return index;
}

static const element_index *index_of(lam_array *array) {
    void *published = atomic_load_explicit(&array->by_element, memory_order_acquire);
    element_index *built = published ? NULL : build_index(&array->data);
    if (!built)
        return published;
    if (atomic_compare_exchange_strong(&array->by_element, &published, built))
        return built;
    lam_free(built); /* Another thread was first. */
    return published;
}

/* Some places in an index. Without one, it stands for the whole array. */
typedef struct span {
    const lam_array_data *data;
    const element_index *index;
    uint32_t first, count;
} span;

static uint32_t primitive_at(const span *s, uint32_t place) {
    return s->index->is_identity ? place : s->index->primitives[place];
}

static uint32_t first_place_of(const span *s, uint64_t element) {
    uint32_t low = 0;
    for (uint32_t high = s->data->primitive_count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (s->data->elements[primitive_at(s, middle)] < element)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static lam_status find_span(lam_array *array, uint32_t first, uint32_t count, span *out) {
    const lam_array_data *data = &array->data;
    const span whole = {.data = data, .count = data->primitive_count};
    *out = whole;
    if (!data->elements || data->dynamic || array->attachment || whole.count <= SMALL_ARRAY)
        return LAM_OK;
    out->index = index_of(array);
    if (!out->index)
        return LAM_ERROR_MEMORY;
    out->first = first_place_of(out, first);
    out->count = first_place_of(out, (uint64_t)first + count) - out->first;
    if (out->count > whole.count / 4)
        *out = whole;
    return LAM_OK;
}

static size_t corners_of(const lam_array_data *data) {
    return 3 - (size_t)data->primitive;
}

/* Copies one attribute of the span's corners, or of its primitives, to `*room`, and moves past it.
 */
static const void *gather(const span *s, const void *attribute, size_t size, bool by_corner,
                          char **room) {
    if (!attribute)
        return NULL;
    const char *start = *room;
    const size_t each = by_corner ? corners_of(s->data) : 1;
    for (size_t i = 0; i < each * s->count; i++, *room += size) {
        const size_t primitive = primitive_at(s, s->first + (uint32_t)(i / each));
        const size_t from =
            by_corner ? lam_array_index(s->data, each * primitive + i % each) : primitive;
        memcpy(*room, (const char *)attribute + from * size, size);
    }
    return start;
}

static void number_corners(lam_array_data *data, void *room) {
    data->index_size = data->vertex_count <= 0x10000 ? 2 : 4;
    data->indices = room;
    for (uint32_t i = 0; i < data->vertex_count; i++) {
        if (data->index_size == 2)
            ((uint16_t *)room)[i] = (uint16_t)i;
        else
            ((uint32_t *)room)[i] = i;
    }
}

static void bound(lam_array_data *data) {
    for (size_t i = 0; i < 3 * (size_t)data->vertex_count; i++) {
        const float value = data->positions[i];
        data->min[i % 3] = i < 3 ? value : LAMI_MIN(data->min[i % 3], value);
        data->max[i % 3] = i < 3 ? value : LAMI_MAX(data->max[i % 3], value);
    }
}

/* The packed values are copied as they are: floats about another origin would round to other
 * depths, and dashes would start elsewhere. */
static void fill(lam_array_data *data, const span *s, char *room) {
    *data = *s->data;
    data->primitive_count = s->count;
    data->vertex_count = (uint32_t)(corners_of(data) * s->count);
    data->positions = gather(s, data->positions, 12, true, &room);
    data->normals = gather(s, data->normals, 4, true, &room);
    data->colors = gather(s, data->colors, 4, true, &room);
    data->uvs = gather(s, data->uvs, 8, true, &room);
    data->elements = gather(s, data->elements, 4, false, &room);
    data->facet_normals = gather(s, data->facet_normals, 8, false, &room);
    data->distances = gather(s, data->distances, 4, false, &room);
    if (data->indices)
        number_corners(data, room);
    bound(data);
}

lam_status lami_array_excerpt(lam_array *array, uint32_t first, uint32_t count, lam_array **out) {
    enum { CORNER_BYTES = 12 + 4 + 4 + 8 + 4, PRIMITIVE_BYTES = 4 + 8 + 4 };
    span s;
    *out = NULL;
    LAMI_TRY(find_span(array, first, count, &s));
    if (!s.index) {
        *out = lam_array_ref(array);
        return LAM_OK;
    }
    char *storage =
        lam_alloc((corners_of(s.data) * CORNER_BYTES + PRIMITIVE_BYTES) * s.count + SLACK, 1);
    *out = storage ? lam_alloc(1, sizeof **out) : NULL;
    if (!*out) {
        lam_free(storage);
        return LAM_ERROR_MEMORY;
    }
    atomic_init(&(*out)->references, 1);
    (*out)->storage = storage;
    fill(&(*out)->data, &s, storage);
    return LAM_OK;
}

lam_status lami_array_excerpt_size(lam_array *array, uint32_t first, uint32_t count, size_t *out) {
    span s;
    LAMI_TRY(find_span(array, first, count, &s));
    *out = s.count;
    return LAM_OK;
}
