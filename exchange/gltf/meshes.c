#include "exchange/gltf/meshes.h"

#include "exchange/core/soup.h"
#include "exchange/gltf/accessors.h"
#include "exchange/gltf/buffers.h"
#include "exchange/gltf/materials.h"

#include <stdio.h>

enum { POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN };
enum { POSITION, NORMAL, COLOR, UV, INDICES, SOURCE_COUNT };

/* All that decides a primitive's shape. It has no padding, so it is compared as bytes. */
typedef struct shape_key {
    double mapping[6];
    uint32_t sources[SOURCE_COUNT];
    uint32_t mode;
    const cJSON *draco; /* KHR_draco_mesh_compression, or NULL. */
    size_t uv_set;
} shape_key;

typedef struct gltf_geometry {
    shape_key key;
    uint32_t piece;
} gltf_geometry;

typedef struct primitive {
    shape_key key;
    gltf_accessor sources[SOURCE_COUNT];
    lam_array_desc mesh;
    uint32_t *selection; /* The vertices that it uses; NULL for all. */
    LAMI_VECTOR(void *) blocks;
    lami_draco *draco;
} primitive;

/* Memory that is freed with the primitive. */
static void *scratch(primitive *work, size_t count, size_t size) {
    if (LAMI_RESERVE(work->blocks, work->blocks.count + 1) != LAM_OK)
        return NULL;
    void *block = lam_realloc(NULL, count + 1, size);
    work->blocks.data[work->blocks.count++] = block;
    return block;
}

static bool is_packed(const gltf_accessor *accessor, uint32_t type) {
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && accessor->type == type &&
           accessor->stride == (size_t)4 * accessor->components &&
           (uintptr_t)accessor->data % 4 == 0;
}

static lam_status read_indices(primitive *work) {
    const gltf_accessor *source = &work->sources[INDICES];
    const size_t count = source->components ? source->count : work->mesh.vertex_count;
    work->mesh.index_count = count;
    if (is_packed(source, GLTF_UNSIGNED_INT)) {
        work->mesh.indices = (const void *)source->data;
        uint32_t largest = 0;
        for (size_t i = 0; i < count; i++)
            largest = LAMI_MAX(largest, work->mesh.indices[i]);
        if (largest < work->mesh.vertex_count)
            return LAM_OK;
    }
    uint32_t *indices = scratch(work, count, sizeof *indices);
    if (!indices)
        return LAM_ERROR_MEMORY;
    work->mesh.indices = indices;
    if (source->components)
        return lami_gltf_indices(source, work->mesh.vertex_count, indices);
    for (size_t i = 0; i < count; i++)
        indices[i] = (uint32_t)i;
    return LAM_OK;
}

static size_t count_primitives(uint32_t mode, size_t indices) {
    static const uint8_t divisors[] = {1, 2, 1, 1, 3, 1, 1}, spares[] = {0, 0, 0, 1, 0, 2, 2};
    return indices > spares[mode] ? (indices - spares[mode]) / divisors[mode] : 0;
}

/* Makes a list of separate lines or triangles of a loop, a strip or a fan. */
static lam_status unroll(primitive *work, size_t count) {
    const uint32_t mode = work->key.mode, *from = work->mesh.indices;
    const size_t size = mode >= TRIANGLES ? 3 : 2, given = work->mesh.index_count;
    work->mesh.primitive = mode >= TRIANGLES ? LAM_TRIANGLES : LAM_LINES;
    work->mesh.index_count = size * count;
    if (mode == LINES || mode == TRIANGLES)
        return LAM_OK;
    uint32_t *to = scratch(work, count, size * sizeof *to);
    if (!to)
        return LAM_ERROR_MEMORY;
    work->mesh.indices = to;
    for (size_t i = 0; i < count; i++) {
        const size_t odd = mode == TRIANGLE_STRIP ? i % 2 : 0;
        *to++ = from[mode == TRIANGLE_FAN ? 0 : i];
        *to++ = from[(i + 1 + odd) % given];
        if (size == 3)
            *to++ = from[i + 2 - odd];
    }
    return LAM_OK;
}

/* Primitives often share one large array of vertices. Each takes only those that it uses. */
static lam_status select_used_vertices(primitive *work) {
    lami_soup soup = {0};
    uint32_t *indices = scratch(work, work->mesh.index_count, 2 * sizeof *indices);
    lam_status status = indices ? LAM_OK : LAM_ERROR_MEMORY;
    for (size_t i = 0; i < work->mesh.index_count && status == LAM_OK; i++) {
        const lami_corner corner = lami_plain_corner(work->mesh.indices[i]);
        status = lami_soup_add(&soup, &corner, 1);
    }
    if (status == LAM_OK) {
        work->selection = indices + work->mesh.index_count;
        for (size_t i = 0; i < soup.indices.count; i++)
            indices[i] = soup.indices.data[i];
        for (size_t i = 0; i < soup.vertices.count; i++)
            work->selection[i] = soup.vertices.data[i].position;
        work->mesh.indices = indices;
        work->mesh.vertex_count = soup.vertices.count;
    }
    lami_soup_finish(&soup);
    return status;
}

static float *copy_floats(primitive *work, int source) {
    const gltf_accessor *accessor = &work->sources[source];
    float *copy = scratch(work, work->mesh.vertex_count, accessor->components * sizeof *copy);
    if (copy)
        lami_gltf_floats(accessor, work->selection, work->mesh.vertex_count, copy);
    return copy;
}

static lam_status read_floats(primitive *work, int source, const float **out) {
    const gltf_accessor *accessor = &work->sources[source];
    if (accessor->components == 0)
        return LAM_OK;
    const bool in_place = !work->selection && is_packed(accessor, GLTF_FLOAT);
    *out = in_place ? (const void *)accessor->data : copy_floats(work, source);
    return *out ? LAM_OK : LAM_ERROR_MEMORY;
}

static lam_status read_colors(primitive *work) {
    const float *linear = NULL;
    LAMI_TRY(read_floats(work, COLOR, &linear));
    if (!linear)
        return LAM_OK;
    const size_t components = work->sources[COLOR].components;
    uint8_t *colors = scratch(work, work->mesh.vertex_count, 4);
    if (!colors)
        return LAM_ERROR_MEMORY;
    work->mesh.colors = colors;
    for (size_t i = 0; i < work->mesh.vertex_count; i++, linear += components) {
        for (int k = 0; k < 3; k++)
            *colors++ = lami_color_byte(lam_linear_to_srgb(lami_fraction(linear[k])));
        *colors++ = components == 4 ? lami_color_byte(linear[3]) : 255;
    }
    return LAM_OK;
}

static lam_status read_uvs(primitive *work) {
    if (work->sources[UV].components == 0)
        return LAM_OK;
    float *uvs = copy_floats(work, UV);
    if (!uvs)
        return LAM_ERROR_MEMORY;
    work->mesh.uvs = uvs;
    const double *m = work->key.mapping;
    for (size_t i = 0; i < work->mesh.vertex_count; i++, uvs += 2) {
        const double u = uvs[0], v = uvs[1];
        uvs[0] = (float)(m[0] * u + m[1] * v + m[2]);
        uvs[1] = (float)(m[3] * u + m[4] * v + m[5]);
    }
    return LAM_OK;
}

static const cJSON *find_attribute(const cJSON *owner, int source, size_t uv_set) {
    char uv_name[32];
    (void)snprintf(uv_name, sizeof uv_name, "TEXCOORD_%zu", uv_set);
    const char *const names[] = {"POSITION", "NORMAL", "COLOR_0", uv_name};
    return lami_gltf_member(lami_gltf_member(owner, "attributes"), names[source]);
}

#if LAMI_HAVE_DRACO
/* Holds a mesh to the limits before it is decoded, by the counts that its accessors declare. */
static lam_status afford_draco(const gltf_file *file, const shape_key *key) {
    const gltf_item *accessors = file->items[GLTF_ACCESSORS].data;
    size_t vertices = 0, indices = 0;
    LAMI_TRY(lami_gltf_size(accessors[key->sources[POSITION]].json, "count", &vertices));
    if (key->sources[INDICES] != LAM_NONE)
        LAMI_TRY(lami_gltf_size(accessors[key->sources[INDICES]].json, "count", &indices));
    return lami_afford_geometry(file->reader, vertices, indices / 3);
}

/* Opens a source from Draco's data, if that has it. Its accessor then gives only its scale. */
static lam_status open_draco_source(gltf_file *file, primitive *work, int source) {
    const cJSON *draco = work->key.draco;
    if (!work->draco) {
        LAMI_TRY(afford_draco(file, &work->key));
        lami_bytes bytes;
        LAMI_TRY(lami_gltf_view(file, draco, &bytes, NULL));
        LAMI_TRY(lami_draco_decode(bytes.data, bytes.size, &work->draco));
    }
    lami_draco_array array = lami_draco_indices(work->draco);
    bool normalized = false;
    if (source != INDICES) {
        const cJSON *attribute = find_attribute(draco, source, work->key.uv_set);
        if (!attribute || work->key.sources[source] == LAM_NONE)
            return LAM_OK;
        size_t id = 0;
        LAMI_TRY(lami_gltf_size(lami_gltf_member(draco, "attributes"), attribute->string, &id));
        LAMI_TRY(lami_draco_attribute(work->draco, id, &array));
        const cJSON *accessor = file->items[GLTF_ACCESSORS].data[work->key.sources[source]].json;
        normalized = cJSON_IsTrue(lami_gltf_member(accessor, "normalized"));
    }
    work->sources[source] = (gltf_accessor){array.data, array.count,      array.stride,
                                            array.type, array.components, normalized};
    return lami_spend_bytes(file->reader, (uint64_t)array.count * array.stride);
}
#else
#define open_draco_source(file, work, source) LAM_OK
#define lami_draco_destroy(mesh) ((void)0)
#endif

static lam_status open_sources(gltf_file *file, primitive *work) {
    static const uint8_t least[] = {3, 3, 3, 2, 1}, most[] = {3, 3, 4, 2, 1};
    static const char *const names[] = {"positions", "normals", "colours", "texture coordinates",
                                        "indices"};
    for (int i = 0; i < SOURCE_COUNT; i++) {
        gltf_accessor *source = &work->sources[i];
        if (work->key.draco)
            LAMI_TRY(open_draco_source(file, work, i));
        if (source->components == 0)
            LAMI_TRY(lami_gltf_accessor(file, work->key.sources[i], least[i], most[i], source));
        else if (source->components < least[i] || source->components > most[i])
            return LAMI_DAMAGED("its Draco %s have %u components", names[i], source->components);
        if (i != INDICES && source->components && source->count < work->sources[POSITION].count)
            return LAMI_DAMAGED("it has %zu positions, but %zu %s", work->sources[POSITION].count,
                                source->count, names[i]);
    }
    work->mesh.vertex_count = work->sources[POSITION].count;
    return LAM_OK;
}

static lam_status build(gltf_file *file, primitive *work, uint32_t look) {
    LAMI_TRY(open_sources(file, work));
    const bool indexed = work->sources[INDICES].components > 0;
    const size_t corners = indexed ? work->sources[INDICES].count : work->mesh.vertex_count;
    const size_t count = count_primitives(work->key.mode, corners);
    if (count == 0)
        return LAM_OK;
    LAMI_TRY(lami_afford_geometry(file->reader, LAMI_MIN(corners, work->mesh.vertex_count), count));
    LAMI_TRY(read_indices(work));
    if (work->key.mode != POINTS)
        LAMI_TRY(unroll(work, count));
    if (indexed && (work->key.mode == POINTS || work->mesh.index_count < work->mesh.vertex_count))
        LAMI_TRY(select_used_vertices(work));
    if (work->key.mode == POINTS)
        work->mesh =
            (lam_array_desc){.primitive = LAM_POINTS, .vertex_count = work->mesh.vertex_count};
    LAMI_TRY(read_floats(work, POSITION, &work->mesh.positions));
    LAMI_TRY(read_floats(work, NORMAL, &work->mesh.normals));
    LAMI_TRY(read_colors(work));
    LAMI_TRY(read_uvs(work));
    return lami_add_mesh(file->reader, &work->mesh, look);
}

static lam_status read_key(const gltf_file *file, const cJSON *json, const cJSON *mapping,
                           shape_key *key) {
    size_t mode = TRIANGLES;
    LAMI_TRY(lami_gltf_size(json, "mode", &mode));
    if (mode > TRIANGLE_FAN)
        return LAMI_DAMAGED("the mode %zu is unknown", mode);
    key->draco = LAMI_HAVE_DRACO ? lami_gltf_extension(json, "KHR_draco_mesh_compression") : NULL;
    key->mode = key->draco ? TRIANGLES : (uint32_t)mode; /* Draco unrolls strips. */
    LAMI_TRY(lami_gltf_mapping(mapping, &key->uv_set, key->mapping));
    for (int i = 0; i < INDICES; i++)
        LAMI_TRY(lami_gltf_index(file, GLTF_ACCESSORS, find_attribute(json, i, key->uv_set),
                                 &key->sources[i]));
    return lami_gltf_reference(file, GLTF_ACCESSORS, json, "indices", &key->sources[INDICES]);
}

static lam_status add_geometry(gltf_file *file, const shape_key *key, uint32_t look) {
    const uint64_t hash = lami_hash_bytes(key, sizeof *key);
    const uint32_t known = lami_map_find(&file->geometries_by_hash, hash);
    const lami_document *document = &file->reader->document;
    if (known != LAM_NONE && memcmp((const void *)&file->geometries.data[known].key,
                                    (const void *)key, sizeof *key) == 0)
        return lami_repeat_piece(file->reader, file->geometries.data[known].piece, look);

    const size_t piece = document->pieces.count;
    primitive work = {.key = *key};
    const lam_status status = build(file, &work, look);
    for (size_t i = 0; i < work.blocks.count; i++)
        lam_free(work.blocks.data[i]);
    lam_free(work.blocks.data);
    lami_draco_destroy(work.draco);
    if (status != LAM_OK || document->pieces.count == piece || known != LAM_NONE)
        return status;
    LAMI_TRY(LAMI_PUSH(file->geometries, (gltf_geometry){*key, (uint32_t)piece}));
    return lami_map_insert(&file->geometries_by_hash, hash, (uint32_t)file->geometries.count - 1);
}

static lam_status read_primitive(gltf_file *file, const cJSON *json) {
    uint32_t index;
    const gltf_item *material;
    LAMI_TRY(lami_gltf_reference(file, GLTF_MATERIALS, json, "material", &index));
    LAMI_TRY(lami_gltf_material(file, index, &material));
    shape_key key;
    LAMI_TRY(read_key(file, json, material->material.mapping, &key));
    if (key.sources[POSITION] == LAM_NONE)
        return lami_warn(file->reader, "a primitive without positions is left out");
    if (lami_gltf_member(json, "targets"))
        LAMI_TRY(lami_warn(file->reader, "morph targets are left out"));
    uint32_t look = material->material.look;
    /* glTF's default material is white and opaque, whatever the alpha of the vertex colours. */
    if (look == LAM_NONE && key.sources[COLOR] != LAM_NONE)
        LAMI_TRY(lami_add_look(
            file->reader,
            &(lami_look){.material = {.color = {1, 1, 1, 1}, .alpha_mode = LAM_ALPHA_OPAQUE}},
            &look));
    return add_geometry(file, &key, look);
}

lam_status lami_gltf_mesh(gltf_file *file, uint32_t index, const gltf_item **out) {
    gltf_item *mesh = &file->items[GLTF_MESHES].data[index];
    *out = mesh;
    if (mesh->done)
        return LAM_OK;
    const size_t first = file->reader->document.pieces.count;
    const cJSON *json;
    LAMI_TRY_AT(lami_gltf_list(mesh->json, "primitives", &json), "mesh %u", index);
    for (size_t i = 0; json; json = json->next, i++) {
        LAMI_TRY(lami_progress(file->reader, index, file->items[GLTF_MESHES].count));
        LAMI_TRY_AT(read_primitive(file, json), "mesh %u, primitive %zu", index, i);
    }
    mesh->pieces = lami_pieces_since(&file->reader->document, first);
    mesh->done = true;
    return LAM_OK;
}
