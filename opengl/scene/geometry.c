#include "opengl/scene/geometry.h"

#include "opengl/scene/glyphs.h"
#include "opengl/scene/provoking.h"

enum { CHUNK_BYTES = 48 * 1024 };

typedef struct source {
    const lam_array_data *data;
    const lam_clusters *clusters;
    /* On the direct path, which has no base vertex and no number of a triangle. */
    uint32_t first_vertex;
    lami_gl_provoking provoking;
} source;

/* Lays out `count` entries of a pool, from entry `first` of an array on. */
typedef void packer(source from, uint32_t first, uint32_t count, void *out);

static uint32_t primitive_at(source from, uint32_t place) {
    return from.clusters ? lam_clusters_primitive(from.clusters, place) : place;
}

static size_t vertex_at(source from, size_t place) {
    const size_t count = from.data->vertex_count;
    return place < count ? place : from.provoking.originals[place - count];
}

static void copy_color(const lam_array_data *data, size_t vertex, uint8_t out[4]) {
    if (data->colors)
        memcpy(out, data->colors + 4 * vertex, 4);
    else
        memset(out, 0xFF, 4);
}

static void pack_plain_vertices(source from, uint32_t first, uint32_t count, void *out) {
    uint32_t *words = out;
    for (size_t place = first; place < (size_t)first + count; place++, words += 4) {
        const size_t i = vertex_at(from, place);
        memcpy(words, from.data->positions + 3 * i, 3 * sizeof(float));
        words[3] = from.data->normals ? from.data->normals[i] : 0;
    }
}

static void pack_rich_vertices(source from, uint32_t first, uint32_t count, void *out) {
    lami_gl_vertex *vertex = out;
    for (size_t place = first; place < (size_t)first + count; place++, vertex++) {
        const size_t i = vertex_at(from, place);
        *vertex = (lami_gl_vertex){.normal = from.data->normals ? from.data->normals[i] : 0};
        memcpy(vertex->position, from.data->positions + 3 * i, sizeof vertex->position);
        copy_color(from.data, i, vertex->color);
        if (from.data->uvs)
            memcpy(vertex->uv, from.data->uvs + 2 * i, sizeof vertex->uv);
    }
}

static void pack_segments(source from, uint32_t first, uint32_t count, void *out) {
    const lam_array_data *data = from.data;
    lami_gl_segment *segment = out;
    for (size_t i = first; i < (size_t)first + count; i++, segment++) {
        const size_t start = lam_array_index(data, 2 * i);
        const size_t end = lam_array_index(data, 2 * i + 1);
        *segment = (lami_gl_segment){.distance = data->distances ? data->distances[i] : 0};
        memcpy(segment->start, data->positions + 3 * start, sizeof segment->start);
        memcpy(segment->end, data->positions + 3 * end, sizeof segment->end);
        copy_color(data, start, segment->colors[0]);
        copy_color(data, end, segment->colors[1]);
        if (!data->facet_normals)
            continue;
        memcpy(segment->facet_normals, data->facet_normals + 2 * i, 2 * sizeof(uint32_t));
        /* Two zeros mean a plain line. Any other equal pair is no silhouette either. */
        if (!segment->facet_normals[0] && !segment->facet_normals[1])
            segment->facet_normals[0] = segment->facet_normals[1] = 1;
    }
}

static void pack_points(source from, uint32_t first, uint32_t count, void *out) {
    lami_gl_point *point = out;
    for (size_t i = first; i < (size_t)first + count; i++, point++) {
        memcpy(point->position, from.data->positions + 3 * i, sizeof point->position);
        copy_color(from.data, i, point->color);
    }
}

/* A chunk holds whole triangles, and whole quads. */
_Static_assert(CHUNK_BYTES % (6 * sizeof(uint32_t)) == 0, "");

static void pack_triangles(source from, uint32_t first, uint32_t count, void *out) {
    uint32_t *index = out;
    for (uint32_t place = first / 3; place < (first + count) / 3; place++) {
        const size_t triangle = primitive_at(from, place);
        for (size_t corner = 0; corner < 3; corner++)
            *index++ = from.first_vertex + lam_array_index(from.data, 3 * triangle + corner);
        if (from.provoking.last_corners)
            index[-1] = from.first_vertex + from.provoking.last_corners[triangle];
    }
}

static void pack_quads(source from, uint32_t first, uint32_t count, void *out) {
    static const uint32_t corners[6] = {0, 1, 2, 2, 1, 3};
    uint32_t *index = out;
    (void)from;
    for (uint32_t i = first; i < first + count; i++)
        *index++ = i / 6 * 4 + corners[i % 6];
}

static void pack_element_ids(source from, uint32_t first, uint32_t count, void *out) {
    uint32_t *id = out;
    for (uint32_t place = first; place < first + count; place++)
        *id++ = from.data->elements[primitive_at(from, place)];
}

static packer *const packers[LAMI_GL_POOL_COUNT] = {
    [LAMI_GL_PLAIN_VERTICES] = pack_plain_vertices,
    [LAMI_GL_RICH_VERTICES] = pack_rich_vertices,
    [LAMI_GL_SEGMENTS] = pack_segments,
    [LAMI_GL_POINTS] = pack_points,
    [LAMI_GL_INDICES] = pack_triangles,
    [LAMI_GL_ELEMENT_IDS] = pack_element_ids,
};

/* Writes `part` of an array's entries, which start at `base` in their pool. */
static void write_entries(lami_gl_device *device, lami_gl_pool_kind kind, uint32_t base,
                          lami_gl_range part, source from) {
    _Alignas(16) unsigned char chunk[CHUNK_BYTES];
    packer *pack = from.data ? packers[kind] : pack_quads;
    const uint32_t step = (uint32_t)(sizeof chunk / lami_gl_entry_size(kind));
    for (uint32_t done = 0; done < part.count; done += step) {
        const uint32_t count = LAMI_MIN(step, part.count - done);
        pack(from, part.first + done, count, chunk);
        lami_gl_pool_write(device, kind, (lami_gl_range){base + part.first + done, count}, chunk);
    }
}

static lam_status store(lami_gl_device *device, lami_gl_pool_kind kind, uint64_t count, source from,
                        lami_gl_range *out) {
    LAMI_TRY(lami_gl_pool_take(device, kind, count, out));
    write_entries(device, kind, out->first, (lami_gl_range){0, out->count}, from);
    return LAM_OK;
}

/* A text is one element: that of its first triangle. */
static void write_tags(lami_gl_device *device, const lami_gl_geometry *geometry, uint32_t slot,
                       const uint32_t *elements) {
    lami_gl_tag chunk[CHUNK_BYTES / sizeof(lami_gl_tag)];
    const size_t stride = geometry->pool != LAMI_GL_PATCHES;
    const lami_gl_range all = geometry->vertices;
    for (uint32_t done = 0; done < all.count; done += LAMI_COUNT(chunk)) {
        const uint32_t count = LAMI_MIN((uint32_t)LAMI_COUNT(chunk), all.count - done);
        for (uint32_t i = 0; i < count; i++)
            chunk[i] = (lami_gl_tag){slot, elements ? elements[stride * (done + i)] : 0};
        lami_gl_pool_write_tags(device, geometry->pool, (lami_gl_range){all.first + done, count},
                                chunk);
    }
}

static lami_gl_pool_kind pool_for(const lam_array_data *data) {
    if (data->primitive == LAM_LINES)
        return LAMI_GL_SEGMENTS;
    if (data->primitive == LAM_POINTS)
        return LAMI_GL_POINTS;
    return data->colors || data->uvs ? LAMI_GL_RICH_VERTICES : LAMI_GL_PLAIN_VERTICES;
}

static uint32_t vertex_entries(const lam_array_data *data) {
    return data->primitive == LAM_LINES ? data->primitive_count : data->vertex_count;
}

static uint64_t index_entries(const lam_array_data *data) {
    return data->primitive == LAM_TRIANGLES ? 3 * (uint64_t)data->primitive_count : 0;
}

void lami_gl_geometry_measure(const lam_geometry_row *row, uint64_t entries[LAMI_GL_POOL_COUNT]) {
    if (row->glyphs) {
        entries[LAMI_GL_PATCHES] += lami_gl_patch_count(row->glyphs);
        return;
    }
    entries[pool_for(row->data)] += vertex_entries(row->data);
    entries[LAMI_GL_INDICES] += index_entries(row->data);
}

/* Translucent triangles keep their order, which blending shows. */
static bool deserves_clusters(const lami_gl_device *device, const lam_array_data *data) {
    return device->indirect && data->primitive == LAM_TRIANGLES && !data->dynamic &&
           !data->translucent && data->primitive_count > LAMI_GL_CLUSTER_SIZE;
}

static lam_status store_array(lami_gl_device *device, lami_gl_geometry *geometry, source *from) {
    if (!device->indirect)
        LAMI_TRY(lami_gl_provoking_plan(from->data, &from->provoking));
    const uint64_t count = (uint64_t)vertex_entries(from->data) + from->provoking.copy_count;
    LAMI_TRY(store(device, geometry->pool, count, *from, &geometry->vertices));
    from->first_vertex = device->indirect ? 0 : geometry->vertices.first;
    return store(device, LAMI_GL_INDICES, index_entries(from->data), *from, &geometry->indices);
}

static lam_status store_text(lami_gl_device *device, lami_gl_geometry *geometry,
                             const lam_glyph_data *text) {
    LAMI_TRY(
        lami_gl_pool_take(device, LAMI_GL_PATCHES, lami_gl_patch_count(text), &geometry->vertices));
    return lami_gl_write_patches(device, text, geometry->vertices.first);
}

lam_status lami_gl_geometry_upload(lami_gl_device *device, lami_gl_geometry *geometry,
                                   const lam_geometry_row *row, uint32_t slot) {
    const lam_array_data *data = row->data;
    source from = {.data = data};
    if (deserves_clusters(device, data))
        LAMI_TRY(lam_array_get_clusters(row->array, &from.clusters));
    if ((data->primitive != LAM_TRIANGLES || row->glyphs) && device->quad_indices.count == 0)
        LAMI_TRY(store(device, LAMI_GL_INDICES, (uint64_t)6 * LAMI_GL_QUADS, (source){0},
                       &device->quad_indices));
    *geometry = (lami_gl_geometry){.generation = row->generation,
                                   .revision = data->revision,
                                   .pool = row->glyphs ? LAMI_GL_PATCHES : pool_for(data),
                                   .clusters = from.clusters};
    const lam_status status = row->glyphs ? store_text(device, geometry, row->glyphs)
                                          : store_array(device, geometry, &from);
    if (status != LAM_OK)
        lami_gl_geometry_release(device, geometry);
    else if (!device->indirect)
        write_tags(device, geometry, slot,
                   from.provoking.elements ? from.provoking.elements : data->elements);
    lami_gl_provoking_finish(&from.provoking);
    return status;
}

lam_status lami_gl_geometry_upload_elements(lami_gl_device *device, lami_gl_geometry *geometry,
                                            const lam_array_data *data) {
    if (geometry->elements.count > 0 || !device->indirect)
        return LAM_OK;
    return store(device, LAMI_GL_ELEMENT_IDS, data->primitive_count,
                 (source){data, geometry->clusters}, &geometry->elements);
}

bool lami_gl_geometry_refresh(lami_gl_device *device, lami_gl_geometry *geometry,
                              const lam_array_data *data) {
    if (data->revision == geometry->revision)
        return true;
    const bool has_copies = geometry->vertices.count != vertex_entries(data);
    if (data->revision != geometry->revision + 1 || data->changed_count == LAM_NONE || has_copies)
        return false;
    /* Any segment may end at a vertex that moved. */
    const lami_gl_range part = data->primitive == LAM_LINES
                                   ? (lami_gl_range){0, data->primitive_count}
                                   : (lami_gl_range){data->changed_first, data->changed_count};
    write_entries(device, geometry->pool, geometry->vertices.first, part, (source){.data = data});
    geometry->revision = data->revision;
    lam_free(geometry->run_boxes);
    geometry->run_boxes = NULL;
    return true;
}

void lami_gl_geometry_release(lami_gl_device *device, lami_gl_geometry *geometry) {
    lami_gl_pool_return(device, geometry->pool, &geometry->vertices);
    lami_gl_pool_return(device, LAMI_GL_INDICES, &geometry->indices);
    lami_gl_pool_return(device, LAMI_GL_ELEMENT_IDS, &geometry->elements);
    if (geometry->pool == LAMI_GL_PATCHES)
        lami_gl_drop_unused_outlines(device);
    lam_free(geometry->run_boxes);
    *geometry = (lami_gl_geometry){0};
}

lami_gl_command lami_gl_command_for(const lami_gl_device *device, const lami_gl_geometry *geometry,
                                    lami_gl_range primitives) {
    if (geometry->indices.count > 0)
        return (lami_gl_command){.index_count = 3 * primitives.count,
                                 .first_index = geometry->indices.first + 3 * primitives.first,
                                 .base_vertex = device->indirect ? geometry->vertices.first : 0};
    return (lami_gl_command){.index_count = 6 * primitives.count,
                             .first_index = device->quad_indices.first,
                             .base_vertex = 4 * (geometry->vertices.first + primitives.first)};
}
