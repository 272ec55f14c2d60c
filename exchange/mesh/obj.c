/* Wavefront OBJ. A first pass reads vertices and materials, which faces may name before they are
 * defined, and a second reads the faces, lines and points. */
#include "exchange/core/colors.h"
#include "exchange/core/encoding.h"
#include "exchange/core/polygon.h"
#include "exchange/mesh/mtl.h"

#include <inttypes.h>
#include <math.h>

enum { POSITIONS, UVS, NORMALS };

/* A group's primitives of one kind and one material. */
typedef struct batch {
    lami_soup soup;
    lam_primitive primitive;
    uint32_t look, next; /* The group's next batch, or LAM_NONE. */
} batch;

typedef struct group {
    lami_word name;
    uint32_t first_batch, last_batch;
} group;

typedef struct obj_file {
    lami_reader *reader;
    lami_text text;
    lami_pools pools;
    lami_colors colors;        /* One for each position, once any has a colour. */
    lami_map looks, libraries; /* By the hash of a name. */
    bool lacks_library; /* A warning has said so, which explains the materials that are missing. */
    bool names_materials;
    size_t totals[3], seen[3]; /* Vertices of each kind: in the file, and above this line. */
    uint64_t primitive_count;  /* Of the current object. */
    lami_face_cutter cutter;

    lami_word object_name, group_name;
    uint32_t look;
    bool is_smoothing;
    LAMI_VECTOR(group) groups; /* Of the current object, as are the batches. */
    LAMI_VECTOR(batch) batches;
    lami_map groups_by_name, batches_by_key;
    batch *current; /* NULL after any change of group or material. */
} obj_file;

/* `rgb` is NULL for a vertex without one. Those are white, so that they show their material. */
static lam_status add_vertex_color(obj_file *obj, const double *rgb) {
    const size_t size = obj->pools.positions.count / 3 * 4;
    const double scale = rgb ? lami_color_scale(&obj->colors, rgb) : 1;
    if (obj->colors.bytes.count == 0)
        obj->colors.first_given = size - 4;
    LAMI_TRY(LAMI_RESERVE(obj->colors.bytes, size));
    memset(&obj->colors.bytes.data[obj->colors.bytes.count], 255, size - obj->colors.bytes.count);
    obj->colors.bytes.count = size;
    for (size_t i = 0; rgb && i < 3; i++)
        obj->colors.bytes.data[size - 4 + i] = lami_color_byte(rgb[i] / scale);
    return LAM_OK;
}

static lam_status add_normal(lami_pools *pools, const double *xyz) {
    for (int i = 0; i < 3; i++)
        LAMI_TRY(LAMI_PUSH(pools->normals, xyz ? (float)xyz[i] : NAN));
    return LAM_OK;
}

static lam_status read_vertex(obj_file *obj, int kind) {
    lami_pools *pools = &obj->pools;
    LAMI_TRY(lami_afford_geometry(obj->reader, ++obj->totals[kind], 0));
    double values[6] = {0};
    size_t count;
    if (kind != POSITIONS) {
        /* Exporters write NaN for those of a face without area. The mesh then gets its own normals.
         */
        const lam_status status = kind == UVS ? lami_obj_numbers(&obj->text, 1, 2, values, &count)
                                              : lami_obj_numbers(&obj->text, 3, 3, values, &count);
        if (obj->text.at == obj->text.end)
            LAMI_TRY(status);
        return kind == UVS ? lami_add_uv(obj->reader, pools, status == LAM_OK ? values : NULL)
                           : add_normal(pools, status == LAM_OK ? values : NULL);
    }
    const lam_status status = lami_obj_numbers(&obj->text, 3, 6, values, &count);
    if (count < 3 || obj->text.at == obj->text.end)
        LAMI_TRY(status);
    if (status != LAM_OK)
        LAMI_TRY(lami_warn(obj->reader, "vertex colours that are not numbers are left out"));
    for (int i = 0; i < 3; i++)
        LAMI_TRY(LAMI_PUSH(pools->positions, values[i]));
    if (count == 6 || obj->colors.bytes.count > 0)
        return add_vertex_color(obj, count == 6 ? values + 3 : NULL);
    return LAM_OK;
}

/* POSITIONS, UVS or NORMALS for a vertex statement, and -1 for another. */
static int vertex_kind(lami_word key) {
    if (lami_word_is(key, "v"))
        return POSITIONS;
    if (lami_word_is(key, "vt"))
        return UVS;
    return lami_word_is(key, "vn") ? NORMALS : -1;
}

static lam_status read_definition(obj_file *obj, lami_word key) {
    if (vertex_kind(key) >= 0)
        return read_vertex(obj, vertex_kind(key));
    obj->names_materials |= lami_word_is(key, "usemtl");
    if (!lami_word_is(key, "mtllib"))
        return LAM_OK;
    const lami_word names = lami_rest_of_line(&obj->text);
    const uint64_t hash = lami_hash_bytes(names.text, names.length);
    if (lami_map_find(&obj->libraries, hash) != LAM_NONE)
        return LAM_OK;
    LAMI_TRY(lami_map_insert(&obj->libraries, hash, 0));
    const size_t known = obj->looks.count, warnings = obj->reader->warnings.count;
    LAMI_TRY(lami_read_mtl(obj->reader, names, &obj->looks));
    obj->lacks_library |= obj->looks.count == known && obj->reader->warnings.count > warnings;
    return LAM_OK;
}

/* Indices count from 1, or back from the latest vertex. */
static lam_status read_index(const obj_file *obj, lami_word word, int kind, uint32_t *out) {
    static const char *const names[] = {"vertices", "texture coordinates", "normals"};
    int64_t value;
    if (!lami_parse_integer(word, &value))
        return LAMI_DAMAGED("\"%.*s\" is not an index", LAMI_SHOW(word));
    if (kind != POSITIONS && (value == 0 || obj->totals[kind] == 0))
        return LAM_OK;
    const int64_t index = value < 0 ? (int64_t)obj->seen[kind] + value : value - 1;
    if (index < 0 || index >= (int64_t)obj->totals[kind])
        return LAMI_DAMAGED("index %" PRId64 " is out of range of the %zu %s", value,
                            value < 0 ? obj->seen[kind] : obj->totals[kind], names[kind]);
    *out = (uint32_t)index;
    return LAM_OK;
}

/* "position", "position/uv", "position//normal" or "position/uv/normal". */
static lam_status read_corner(const obj_file *obj, lami_word word, lami_corner *out) {
    *out = lami_plain_corner(0);
    const char *at = word.text, *end = at + word.length;
    for (int kind = POSITIONS; kind <= NORMALS; kind++, at++) {
        const char *start = at;
        while (at < end && *at != '/')
            at++;
        if (at > start || kind == POSITIONS)
            LAMI_TRY(
                read_index(obj, (lami_word){start, (size_t)(at - start)}, kind, &out->words[kind]));
        if (at == end)
            break;
    }
    if (obj->colors.bytes.count > 0)
        memcpy(out->color, &obj->colors.bytes.data[(size_t)4 * out->position], 4);
    return LAM_OK;
}

static lam_status find_group(obj_file *obj, uint32_t *out) {
    const uint64_t key = lami_hash_bytes(obj->group_name.text, obj->group_name.length);
    *out = lami_map_find(&obj->groups_by_name, key);
    if (*out != LAM_NONE)
        return LAM_OK;
    *out = (uint32_t)obj->groups.count;
    LAMI_TRY(LAMI_PUSH(obj->groups, (group){obj->group_name, LAM_NONE, LAM_NONE}));
    return lami_map_insert(&obj->groups_by_name, key, *out);
}

static lam_status select_batch(obj_file *obj, lam_primitive primitive) {
    uint32_t group_index;
    LAMI_TRY(find_group(obj, &group_index));
    const uint64_t key = ((uint64_t)group_index * 4 + primitive) << 32U | obj->look;
    uint32_t index = lami_map_find(&obj->batches_by_key, key);
    if (index == LAM_NONE) {
        index = (uint32_t)obj->batches.count;
        if (index >= obj->reader->options.max_objects)
            return LAMI_FAIL(LAM_ERROR_LIMIT, "the groups are past the limit of %u objects", index);
        LAMI_TRY(LAMI_PUSH(obj->batches,
                           (batch){.primitive = primitive, .look = obj->look, .next = LAM_NONE}));
        LAMI_TRY(lami_map_insert(&obj->batches_by_key, key, index));
        group *owner = &obj->groups.data[group_index];
        if (owner->last_batch == LAM_NONE)
            owner->first_batch = index;
        else
            obj->batches.data[owner->last_batch].next = index;
        owner->last_batch = index;
    }
    obj->current = &obj->batches.data[index];
    return LAM_OK;
}

static lam_status emit(obj_file *obj, lam_primitive primitive, const lami_corner *corners,
                       size_t count) {
    if (!obj->current || obj->current->primitive != primitive)
        LAMI_TRY(select_batch(obj, primitive));
    obj->primitive_count += primitive == LAM_TRIANGLES ? count / 3 : 1;
    LAMI_TRY(lami_afford_geometry(obj->reader, 0, obj->primitive_count));
    return lami_soup_add(&obj->current->soup, corners, count);
}

/* Whether a face lacks a corner, or its last corner an index that its first has. */
static bool is_unfinished(const lami_corner *corners, size_t count) {
    return count < 3 || (corners[0].uv != LAM_NONE && corners[count - 1].uv == LAM_NONE) ||
           (corners[0].normal != LAM_NONE && corners[count - 1].normal == LAM_NONE);
}

static lam_status warn_of_smoothing(obj_file *obj) {
    obj->is_smoothing = false; /* Once for the group is enough. */
    return lami_warn(obj->reader, "smoothing groups are left out: faces without normals are "
                                  "smoothed where they fold by less than 30 degrees");
}

static lam_status read_face(obj_file *obj) {
    lami_face_cutter *cutter = &obj->cutter;
    for (lami_word word; (word = lami_obj_field(&obj->text)).length > 0;) {
        lami_corner corner;
        LAMI_TRY(read_corner(obj, word, &corner));
        LAMI_TRY(lami_add_corner(cutter, corner));
    }
    if (obj->text.at == obj->text.end && is_unfinished(cutter->corners.data, cutter->corners.count))
        return LAMI_DAMAGED("the file is cut short, within a face");
    if (cutter->corners.count < 3)
        LAMI_TRY(lami_warn(obj->reader, "faces of fewer than three corners are left out"));
    else if (obj->is_smoothing && cutter->corners.data[0].normal == LAM_NONE)
        LAMI_TRY(warn_of_smoothing(obj));
    LAMI_TRY(lami_cut_face(cutter, &obj->pools));
    return emit(obj, LAM_TRIANGLES, cutter->triangles.data, cutter->triangles.count);
}

static lam_status read_line_or_points(obj_file *obj, lam_primitive primitive) {
    lami_corner ends[2];
    size_t count = 0;
    for (lami_word word; (word = lami_obj_field(&obj->text)).length > 0; count++) {
        LAMI_TRY(read_corner(obj, word, &ends[1]));
        if (primitive == LAM_POINTS)
            LAMI_TRY(emit(obj, LAM_POINTS, &ends[1], 1));
        else if (count > 0)
            LAMI_TRY(emit(obj, LAM_LINES, ends, 2));
        ends[0] = ends[1];
    }
    return LAM_OK;
}

static lam_status add_group(obj_file *obj, const group *part) {
    const size_t first = obj->reader->document.pieces.count;
    for (uint32_t i = part->first_batch; i != LAM_NONE; i = obj->batches.data[i].next) {
        batch *own = &obj->batches.data[i];
        LAMI_TRY(lami_add_soup(obj->reader, &own->soup, &obj->pools, own->primitive,
                               obj->colors.bytes.count > 0, own->look));
        lami_soup_finish(&own->soup);
    }
    const bool is_whole = obj->groups.count == 1 && obj->object_name.length > 0;
    const lami_word name = is_whole ? obj->object_name : part->name;
    return lami_add_root_part(obj->reader, name.text, name.length, first);
}

/* Each group is a part. An object with several becomes their parent. */
static lam_status finish_object(obj_file *obj) {
    lami_document *document = &obj->reader->document;
    const size_t first_root = document->roots.count;
    for (size_t i = 0; i < obj->groups.count; i++)
        LAMI_TRY(add_group(obj, &obj->groups.data[i]));
    obj->groups.count = obj->batches.count = obj->primitive_count = 0;
    lami_map_finish(&obj->groups_by_name);
    lami_map_finish(&obj->batches_by_key);
    const uint32_t count = (uint32_t)(document->roots.count - first_root);
    if (count < 2 || obj->object_name.length == 0)
        return LAM_OK;
    lami_node *node;
    LAMI_TRY(lami_add_node(obj->reader, "", 0, &node));
    LAMI_TRY(
        lami_decode_name(obj->reader, obj->object_name.text, obj->object_name.length, &node->name));
    node->children = (lami_range){(uint32_t)document->links.count, count};
    for (size_t i = 0; i < count; i++)
        LAMI_TRY(LAMI_PUSH(document->links, document->roots.data[first_root + i]));
    document->roots.count = first_root;
    return LAMI_PUSH(document->roots, (uint32_t)document->nodes.count - 1);
}

static lam_status use_material(obj_file *obj, lami_word name) {
    obj->look = lami_map_find(&obj->looks, lami_hash_bytes(name.text, name.length));
    if (obj->look != LAM_NONE || obj->lacks_library || name.length == 0 ||
        lami_word_is(name, "(null)") || lami_word_is(name, "none"))
        return LAM_OK;
    return lami_warn(obj->reader, "the material \"%.*s\" is not defined", LAMI_SHOW(name));
}

static lam_status pass_over(obj_file *obj, lami_word key) {
    static const char *const harmless[] = {"", "mtllib", "vp", "mg", "lod", "usemap"};
    for (size_t i = 0; i < LAMI_COUNT(harmless); i++)
        if (lami_word_is(key, harmless[i]))
            return LAM_OK;
    if (lami_word_is(key, "cstype"))
        return lami_warn(obj->reader, "free-form curves and surfaces are not supported");
    if ((key.text[0] >= '0' && key.text[0] <= '9') || key.text[0] == '-')
        return LAM_OK; /* The continuation of a vertex. */
    return lami_warn(obj->reader, "\"%.*s\" statements are left out", LAMI_SHOW(key));
}

static lam_status read_element(obj_file *obj, lami_word key) {
    if (vertex_kind(key) >= 0) {
        obj->seen[vertex_kind(key)]++;
        return LAM_OK;
    }
    if (lami_word_is(key, "f") || lami_word_is(key, "fo"))
        return read_face(obj);
    if (lami_word_is(key, "l") || lami_word_is(key, "p"))
        return read_line_or_points(obj, lami_word_is(key, "l") ? LAM_LINES : LAM_POINTS);
    obj->current = NULL;
    const lami_word name = lami_rest_of_line(&obj->text);
    if (lami_word_is(key, "usemtl"))
        return use_material(obj, name);
    if (lami_word_is(key, "o")) {
        LAMI_TRY(finish_object(obj));
        obj->object_name = name;
        obj->group_name = lami_word_of("");
    } else if (lami_word_is(key, "g")) {
        obj->group_name = lami_word_is(name, "default") ? lami_word_of("") : name;
    } else if (lami_word_is(key, "s")) {
        obj->is_smoothing = !lami_word_is(name, "off") && !lami_word_is(name, "0");
    } else {
        return pass_over(obj, key);
    }
    return LAM_OK;
}

static lam_status read_pass(obj_file *obj, size_t pass) {
    lami_text *text = &obj->text;
    const size_t size = (size_t)(text->end - text->start);
    text->at = text->start;
    for (size_t step = 0; lami_skip_space(text); lami_rest_of_line(text), step++) {
        LAMI_TRY(
            lami_tick(obj->reader, step, pass * size + (size_t)(text->at - text->start), 2 * size));
        const lami_word key = lami_obj_field(text);
        LAMI_TRY_AT(pass == 0 ? read_definition(obj, key) : read_element(obj, key), "line %zu",
                    lami_line_number(text));
    }
    return LAM_OK;
}

static lam_status read_file(obj_file *obj, lami_block *storage) {
    lami_reader *reader = obj->reader;
    LAMI_TRY(lami_text_open(reader->input, storage, &obj->text));
    LAMI_TRY(read_pass(obj, 0));
    if (!obj->names_materials && reader->document.looks.count == 1)
        obj->look = 0; /* Its library's only material. */
    else if (!obj->names_materials && reader->document.looks.count > 1)
        LAMI_TRY(lami_warn(reader, "its materials are left out, as no \"usemtl\" chooses one"));
    LAMI_TRY(read_pass(obj, 1));
    LAMI_TRY(finish_object(obj));
    if (reader->document.pieces.count > 0)
        return LAM_OK;
    /* Vertices alone are a point cloud. */
    const bool has_normals = obj->totals[NORMALS] == obj->totals[POSITIONS];
    LAMI_TRY(lami_add_mesh(reader,
                           LAM_DESC(lam_array_desc, .primitive = LAM_POINTS,
                                    .vertex_count = obj->totals[POSITIONS],
                                    .double_positions = obj->pools.positions.data,
                                    .normals = has_normals ? obj->pools.normals.data : NULL,
                                    .colors = obj->colors.bytes.data),
                           LAM_NONE));
    return lami_add_root_part(reader, obj->object_name.text, obj->object_name.length, 0);
}

lam_status lami_read_obj(lami_reader *reader) {
    obj_file obj = {.reader = reader,
                    .object_name = lami_word_of(""),
                    .group_name = lami_word_of(""),
                    .look = LAM_NONE};
    lami_block storage;
    const lam_status status = read_file(&obj, &storage);
    for (size_t i = 0; i < obj.batches.count; i++)
        lami_soup_finish(&obj.batches.data[i].soup);
    lam_free(storage.data);
    lam_free(obj.colors.bytes.data);
    lam_free(obj.groups.data);
    lam_free(obj.batches.data);
    lami_pools_finish(&obj.pools);
    lami_face_cutter_finish(&obj.cutter);
    lami_map_finish(&obj.looks);
    lami_map_finish(&obj.libraries);
    lami_map_finish(&obj.groups_by_name);
    lami_map_finish(&obj.batches_by_key);
    return status;
}
