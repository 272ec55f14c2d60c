/* PLY, text and binary: meshes, lines and point clouds. */
#include "exchange/mesh/ply.h"

#include "exchange/core/colors.h"
#include "exchange/core/polygon.h"
#include "exchange/core/textures.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>

typedef LAMI_VECTOR(double) number_list;

typedef struct ply_file {
    lami_reader *reader;
    ply_header header;
    lami_text text;

    double values[PLY_ROLE_COUNT]; /* Of the latest record, as are the lists. */
    number_list corners, corner_uvs, unused;

    lami_pools pools;
    lami_colors colors;
    size_t vertex_count;
    bool has_vertex_uvs, has_face_colors, has_holes;
    lami_face_cutter cutter;
    lami_index_list triangles, lines;
    /* In place of `triangles`, for faces with attributes of their own: one for each texture, and a
     * last for those without. */
    lami_soup *soups;
} ply_file;

static lam_status cut_short(void) {
    return LAMI_DAMAGED("the file is cut short");
}

static double decode(const uint8_t *at, ply_type type) {
    switch (type) {
    case PLY_INT8:
        return (int8_t)*at;
    case PLY_UINT8:
        return *at;
    case PLY_INT16:
        return (int16_t)lami_load_u16(at);
    case PLY_UINT16:
        return lami_load_u16(at);
    case PLY_INT32:
        return (int32_t)lami_load_u32(at);
    case PLY_UINT32:
        return lami_load_u32(at);
    case PLY_FLOAT32:
        return lami_float_from_bits(lami_load_u32(at));
    default: {
        const uint64_t bits = lami_load_u32(at) | (uint64_t)lami_load_u32(at + 4) << 32U;
        double value;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    }
}

static lam_status read_text_value(lami_text *text, double *out) {
    const lami_word word = lami_next_word(text);
    if (lami_parse_number(word, out))
        return LAM_OK;
    lami_text ahead = *text;
    return lami_skip_space(&ahead) ? lami_word_to_number(word, out) : cut_short();
}

static inline lam_status read_value(ply_file *ply, ply_type type, double *out) {
    lami_text *text = &ply->text;
    if (ply->header.encoding == PLY_TEXT)
        return read_text_value(text, out);
    const size_t size = lami_ply_size(type);
    if ((size_t)(text->end - text->at) < size)
        return cut_short();
    const uint8_t *bytes = (const uint8_t *)text->at;
    uint8_t reversed[8] = {0};
    for (size_t i = 0; ply->header.encoding == PLY_BIG_ENDIAN && i < size; i++)
        reversed[i] = bytes[size - 1 - i];
    *out = decode(ply->header.encoding == PLY_BIG_ENDIAN ? reversed : bytes, type);
    text->at += size;
    return LAM_OK;
}

static lam_status read_list(ply_file *ply, const ply_property *property) {
    number_list *list = property->role == PLY_CORNERS ? &ply->corners : &ply->corner_uvs;
    if (property->role == PLY_UNUSED)
        list = &ply->unused;
    double count;
    LAMI_TRY(read_value(ply, property->count_type, &count));
    if (!(count >= 0))
        return LAMI_DAMAGED("a list cannot have %g values", count);
    if (count > (double)(ply->text.end - ply->text.at))
        return LAMI_DAMAGED("the file is cut short, within a list of %.0f values", count);
    LAMI_TRY(LAMI_RESERVE(*list, (size_t)count));
    list->count = (size_t)count;
    for (size_t i = 0; i < list->count; i++)
        LAMI_TRY(read_value(ply, property->type, &list->data[i]));
    return LAM_OK;
}

static lam_status read_record(ply_file *ply, const ply_element *element) {
    const bool is_text = ply->header.encoding == PLY_TEXT;
    while (is_text && lami_skip_space(&ply->text) && (*ply->text.at == '#' || *ply->text.at == 'c'))
        lami_rest_of_line(&ply->text); /* A comment. */
    for (size_t i = 0; i < element->properties.count; i++) {
        const ply_property *property = &ply->header.properties.data[element->properties.first + i];
        /* Some exporters declare a list that they never write. */
        if (is_text && i > 0 && property->is_list && !lami_word_is(element->name, "face") &&
            !lami_skip_blanks(&ply->text))
            continue;
        LAMI_TRY(property->is_list ? read_list(ply, property)
                                   : read_value(ply, property->type, &ply->values[property->role]));
    }
    if (is_text && lami_skip_blanks(&ply->text) && *ply->text.at != '#')
        return LAMI_DAMAGED("the line has more values than the header declares");
    return LAM_OK;
}

static void record_color(ply_file *ply, const ply_element *element, uint8_t color[4]) {
    const double *rgba = &ply->values[PLY_RED];
    const double scale =
        element->color_scale == 1 ? lami_color_scale(&ply->colors, rgba) : element->color_scale;
    for (int i = 0; i < 3; i++)
        color[i] = element->has[PLY_RED + i] ? lami_color_byte(rgba[i] / scale) : 255;
    /* An alpha of the colours' own type has their range too. */
    const double opaque =
        element->alpha_scale == element->color_scale ? scale : element->alpha_scale;
    color[3] = element->has[PLY_ALPHA] ? lami_color_byte(rgba[3] / opaque) : 255;
}

static void record_splat_color(const ply_file *ply, uint8_t color[4]) {
    const double constant_harmonic = 0.28209479177387814; /* 1 / (2 sqrt(pi)) */
    for (int i = 0; i < 3; i++)
        color[i] = lami_color_byte(0.5 + constant_harmonic * ply->values[PLY_SPLAT_RED + i]);
    color[3] = 255;
}

static lam_status add_uv(ply_file *ply, const double uv[2]) {
    return lami_add_uv(ply->reader, &ply->pools, fabs(uv[0]) + fabs(uv[1]) <= FLT_MAX ? uv : NULL);
}

static lam_status add_vertex(ply_file *ply, const ply_element *element) {
    lami_pools *pools = &ply->pools;
    const double *values = ply->values;
    for (int i = 0; i < 3; i++) {
        ply->has_holes |= !isfinite(values[PLY_X + i]);
        LAMI_TRY(LAMI_PUSH(pools->positions, values[PLY_X + i]));
        if (element->has[PLY_NX])
            LAMI_TRY(LAMI_PUSH(pools->normals, (float)values[PLY_NX + i]));
    }
    if (element->has[PLY_U] && element->has[PLY_V]) {
        ply->has_vertex_uvs = true;
        LAMI_TRY(add_uv(ply, &values[PLY_U]));
    }
    if (element->has[PLY_RED] || element->has[PLY_SPLAT_RED]) {
        LAMI_TRY(LAMI_RESERVE(ply->colors.bytes, ply->colors.bytes.count + 4));
        uint8_t *color = &ply->colors.bytes.data[ply->colors.bytes.count];
        if (element->has[PLY_RED])
            record_color(ply, element, color);
        else
            record_splat_color(ply, color);
        ply->colors.bytes.count += 4;
    }
    ply->vertex_count++;
    return LAM_OK;
}

static lam_status to_index(const ply_file *ply, double value, uint32_t *out) {
    if (!(value >= 0 && value < (double)ply->vertex_count) || (uint32_t)value != value)
        return LAMI_DAMAGED("index %.15g is out of range of the %zu vertices", value,
                            ply->vertex_count);
    *out = (uint32_t)value;
    const double *xyz = &ply->pools.positions.data[(size_t)3 * *out];
    if (ply->has_holes && !isfinite(xyz[0] + xyz[1] + xyz[2]))
        return LAMI_DAMAGED("vertex %u is not finite", *out);
    return LAM_OK;
}

static bool has_own_attributes(const ply_element *faces) {
    return faces->has[PLY_RED] || faces->has[PLY_CORNER_UVS] || faces->has[PLY_TEXTURE];
}

/* Adds corner `i` of the latest record to the face that is being gathered. */
static lam_status add_corner(ply_file *ply, const ply_element *element, size_t i) {
    lami_corner corner = lami_plain_corner(0);
    LAMI_TRY(to_index(ply, ply->corners.data[i], &corner.position));
    if (!has_own_attributes(element))
        return lami_add_corner(&ply->cutter, corner);
    corner.normal = ply->pools.normals.count ? corner.position : LAM_NONE;
    corner.uv = ply->has_vertex_uvs ? corner.position : LAM_NONE;
    if (element->has[PLY_CORNER_UVS] && 2 * i + 1 < ply->corner_uvs.count) {
        corner.uv = (uint32_t)(ply->pools.uvs.count / 2);
        LAMI_TRY(add_uv(ply, &ply->corner_uvs.data[2 * i]));
    }
    if (element->has[PLY_RED])
        record_color(ply, element, corner.color);
    else if (ply->colors.bytes.count)
        memcpy(corner.color, &ply->colors.bytes.data[(size_t)4 * corner.position], 4);
    ply->has_face_colors |= element->has[PLY_RED];
    return lami_add_corner(&ply->cutter, corner);
}

static lami_soup *soup_of_face(const ply_file *ply, const ply_element *element) {
    const size_t count = ply->header.textures.count;
    const double texture = element->has[PLY_TEXTURE] ? ply->values[PLY_TEXTURE] : 0;
    return &ply->soups[texture >= 0 && texture < (double)count ? (size_t)texture : count];
}

static lam_status finish_face(ply_file *ply, const ply_element *element) {
    lami_face_cutter *cutter = &ply->cutter;
    LAMI_TRY(lami_cut_face(cutter, &ply->pools));
    if (has_own_attributes(element))
        return lami_soup_add(soup_of_face(ply, element), cutter->triangles.data,
                             cutter->triangles.count);
    for (size_t i = 0; i < cutter->triangles.count; i++)
        LAMI_TRY(LAMI_PUSH(ply->triangles, cutter->triangles.data[i].position));
    return LAM_OK;
}

static lam_status add_face(ply_file *ply, const ply_element *element) {
    for (size_t i = 0; i < ply->corners.count; i++)
        LAMI_TRY(add_corner(ply, element, i));
    return finish_face(ply, element);
}

/* An index of -1 starts a new strip. */
static lam_status add_strips(ply_file *ply, const ply_element *element) {
    for (size_t i = 0, run = 0; i < ply->corners.count; i++) {
        run = ply->corners.data[i] == -1 ? 0 : run + 1;
        if (run < 3)
            continue;
        LAMI_TRY(add_corner(ply, element, i - 1 - run % 2));
        LAMI_TRY(add_corner(ply, element, i - 2 + run % 2));
        LAMI_TRY(add_corner(ply, element, i));
        LAMI_TRY(finish_face(ply, element));
    }
    return LAM_OK;
}

static lam_status add_edge(ply_file *ply, const ply_element *element) {
    if (element->has[PLY_RED] && ply->lines.count == 0)
        LAMI_TRY(lami_warn(ply->reader, "the colours of its edges are left out"));
    for (int end = PLY_FROM; end <= PLY_TO; end++) {
        uint32_t index;
        LAMI_TRY(to_index(ply, ply->values[end], &index));
        LAMI_TRY(LAMI_PUSH(ply->lines, index));
    }
    return LAM_OK;
}

typedef lam_status (*record_use)(ply_file *ply, const ply_element *element);

/* Reads an element's records, and passes each to `use` unless that is NULL. */
static lam_status read_records(ply_file *ply, const ply_element *element, record_use use) {
    const lami_text *text = &ply->text;
    if (element->properties.count == 0)
        return LAM_OK;
    if (element->count > (size_t)(text->end - text->at))
        return LAMI_DAMAGED("the file is cut short, with no room for %zu of \"%.*s\"",
                            element->count, LAMI_SHOW(element->name));
    if (use)
        LAMI_TRY(lami_afford_geometry(ply->reader, use == add_vertex ? element->count : 0,
                                      use == add_vertex ? 0 : element->count));
    for (size_t i = 0; i < element->count; i++) {
        LAMI_TRY(lami_text_tick(ply->reader, i, text));
        lam_status status = read_record(ply, element);
        if (status == LAM_OK && use)
            status = use(ply, element);
        LAMI_TRY_AT(status, "%.*s %zu of %zu", LAMI_SHOW(element->name), i + 1, element->count);
    }
    return LAM_OK;
}

/* Some exporters put bytes' values in 16-bit colours. Only a look through all of them tells. */
static lam_status measure_colors(ply_file *ply, ply_element *element) {
    if (element->color_scale != 65535)
        return LAM_OK;
    const char *start = ply->text.at;
    const double *rgba = &ply->values[PLY_RED];
    bool fit_bytes = true;
    for (size_t i = 0; i < element->count && fit_bytes && read_record(ply, element) == LAM_OK;
         i++) {
        LAMI_TRY(lami_text_tick(ply->reader, i, &ply->text));
        fit_bytes = rgba[0] <= 255 && rgba[1] <= 255 && rgba[2] <= 255;
    }
    ply->text.at = start;
    if (fit_bytes && element->alpha_scale == element->color_scale)
        element->alpha_scale = 255;
    if (fit_bytes)
        element->color_scale = 255;
    return LAM_OK;
}

static lam_status warn_of_unread(lami_reader *reader, const ply_element *element, record_use use) {
    if (element->count == 0)
        return LAM_OK;
    if (!use && lami_word_is(element->name, "face"))
        return lami_warn(reader, "its faces are left out: they have no \"vertex_indices\"");
    if (lami_word_is(element->name, "material") || lami_word_is(element->name, "range_grid"))
        return lami_warn(reader, "its \"%.*s\" element is left out", LAMI_SHOW(element->name));
    return LAM_OK;
}

static record_use find_use(const ply_element *element) {
    if (lami_word_is(element->name, "face") && element->has[PLY_CORNERS])
        return add_face;
    if (lami_word_is(element->name, "tristrips") && element->has[PLY_CORNERS])
        return add_strips;
    const bool has_ends = element->has[PLY_FROM] && element->has[PLY_TO];
    return lami_word_is(element->name, "edge") && has_ends ? add_edge : NULL;
}

/* Whether there is an LF, and a CR before each. */
static bool has_only_crlf(const char *start, const char *end) {
    const char *at = memchr(start, '\n', (size_t)(end - start));
    if (!at)
        return false;
    while (at && at > start && at[-1] == '\r')
        at = memchr(at + 1, '\n', (size_t)(end - at - 1));
    return !at;
}

/* Looks at what follows the last record, of the data that began at `start`. */
static lam_status check_surplus(ply_file *ply, const char *start) {
    lami_text *text = &ply->text;
    const bool is_text = ply->header.encoding == PLY_TEXT;
    /* A program on Windows that writes in text mode adds a CR to every byte of value 10. */
    if (!is_text && text->at < text->end && start[-2] == '\r' && has_only_crlf(start, text->at))
        return LAMI_DAMAGED("its binary data was saved as text, which changed each LF to CR LF");
    if (!lami_skip_space(text) || *text->at == '#')
        return LAM_OK;
    return lami_warn(ply->reader, "what follows %s %zu is left out: the header's counts end there",
                     is_text ? "line" : "byte",
                     is_text ? lami_line_number(text) - 1 : (size_t)(text->at - text->start));
}

static lam_status read_elements(ply_file *ply) {
    LAMI_TRY(lami_read_ply_header(&ply->text, &ply->header));
    ply->soups = lam_alloc(ply->header.textures.count + 1, sizeof *ply->soups);
    if (!ply->soups)
        return LAM_ERROR_MEMORY;
    ply_element *elements = ply->header.elements.data;
    const size_t count = ply->header.elements.count;
    const char *start = ply->text.at;
    size_t vertices = 0;
    for (; vertices < count && !lami_word_is(elements[vertices].name, "vertex"); vertices++)
        LAMI_TRY(read_records(ply, &elements[vertices], NULL));
    if (vertices == count || !elements[vertices].has[PLY_X] || !elements[vertices].has[PLY_Y])
        return LAMI_DAMAGED("the header declares no vertices with x and y");
    if (elements[vertices].has[PLY_SPLAT_RED])
        LAMI_TRY(lami_warn(ply->reader, "its Gaussian splats are shown as plain points"));
    LAMI_TRY(measure_colors(ply, &elements[vertices]));
    LAMI_TRY(read_records(ply, &elements[vertices], add_vertex));
    if (vertices > 0) /* What came before the vertices can only be used now. */
        ply->text.at = start;
    for (size_t i = vertices > 0 ? 0 : 1; i < count; i++) {
        const record_use use = find_use(&elements[i]);
        LAMI_TRY(warn_of_unread(ply->reader, &elements[i], use));
        LAMI_TRY(measure_colors(ply, &elements[i]));
        LAMI_TRY(read_records(ply, &elements[i], use));
    }
    return check_surplus(ply, start);
}

/* Scanners write NaN where they saw nothing. No face uses those, so any real point will do for
 * them in a mesh. A cloud drops them. */
static lam_status mend_holes(ply_file *ply, bool is_cloud) {
    double *positions = ply->pools.positions.data;
    size_t kept = 0, real = 0;
    for (size_t i = 0; i < ply->vertex_count; i++) {
        if (!isfinite(positions[3 * i] + positions[3 * i + 1] + positions[3 * i + 2]))
            continue;
        real = is_cloud ? kept : i;
        memmove(&positions[3 * real], &positions[3 * i], 3 * sizeof(double));
        if (ply->pools.normals.count)
            memmove(&ply->pools.normals.data[3 * real], &ply->pools.normals.data[3 * i], 12);
        if (ply->colors.bytes.count)
            memmove(&ply->colors.bytes.data[4 * real], &ply->colors.bytes.data[4 * i], 4);
        kept++;
    }
    for (size_t i = 0; !is_cloud && i < ply->vertex_count; i++)
        if (!isfinite(positions[3 * i] + positions[3 * i + 1] + positions[3 * i + 2]))
            memcpy(&positions[3 * i], &positions[3 * real], 3 * sizeof(double));
    const size_t dropped = ply->vertex_count - kept;
    ply->vertex_count = is_cloud ? kept : ply->vertex_count;
    return lami_warn(ply->reader, "%zu points that are not finite are left out", dropped);
}

/* Some exporters leave every alpha at 0, and do not mean the model to vanish. */
static void mend_alpha(uint8_t *first, size_t count, size_t stride) {
    for (size_t i = 0; i < count; i++)
        if (first[i * stride + 3] != 0)
            return;
    for (size_t i = 0; i < count; i++)
        first[i * stride + 3] = 255;
}

static lam_status read_texture(ply_file *ply, size_t index, uint32_t *look) {
    *look = LAM_NONE;
    if (index >= ply->header.textures.count)
        return LAM_OK;
    if (ply->pools.uvs.count == 0)
        return lami_warn(ply->reader, "its texture is left out: it has no texture coordinates");
    const lami_word word = ply->header.textures.data[index];
    char name[LAMI_PATH_MAX];
    (void)snprintf(name, sizeof name, "%.*s", (int)LAMI_MIN(word.length, LAMI_PATH_MAX), word.text);
    lami_look textured = {.material.color = {1, 1, 1, 1}};
    LAMI_TRY(lami_load_texture(ply->reader, name, NULL, &textured.material.color_map));
    return textured.material.color_map ? lami_add_look(ply->reader, &textured, look) : LAM_OK;
}

static lam_status add_soups(ply_file *ply) {
    for (size_t i = 0; i <= ply->header.textures.count; i++) {
        const lami_soup *soup = &ply->soups[i];
        if (soup->vertices.count == 0)
            continue;
        mend_alpha(&soup->vertices.data->color[0], soup->vertices.count, sizeof(lami_corner));
        uint32_t look;
        LAMI_TRY(read_texture(ply, i, &look));
        LAMI_TRY(lami_add_soup(ply->reader, soup, &ply->pools, LAM_TRIANGLES,
                               ply->has_face_colors || ply->colors.bytes.count, look));
    }
    return LAM_OK;
}

static lam_status add_meshes(ply_file *ply) {
    LAMI_TRY(add_soups(ply));
    const bool is_cloud =
        !ply->triangles.count && !ply->reader->document.pieces.count && !ply->lines.count;
    if (ply->has_holes)
        LAMI_TRY(mend_holes(ply, is_cloud));
    mend_alpha(ply->colors.bytes.data, ply->colors.bytes.count / 4, 4);
    uint32_t look = LAM_NONE;
    if (ply->triangles.count)
        LAMI_TRY(read_texture(ply, 0, &look));
    lam_array_desc mesh = {.primitive = is_cloud ? LAM_POINTS : LAM_TRIANGLES,
                           .vertex_count = ply->vertex_count,
                           .double_positions = ply->pools.positions.data,
                           .normals = ply->pools.normals.data,
                           .colors = ply->colors.bytes.data,
                           .uvs = ply->has_vertex_uvs && !is_cloud ? ply->pools.uvs.data : NULL,
                           .index_count = ply->triangles.count,
                           .indices = ply->triangles.data};
    if (is_cloud || ply->triangles.count)
        LAMI_TRY(lami_add_mesh(ply->reader, &mesh, look));
    mesh.primitive = LAM_LINES;
    mesh.index_count = ply->lines.count;
    mesh.indices = ply->lines.data;
    if (ply->lines.count)
        LAMI_TRY(lami_add_mesh(ply->reader, &mesh, LAM_NONE));
    return lami_add_root_part(ply->reader, "", 0, 0);
}

static lam_status read_file(ply_file *ply, lami_block *storage) {
    LAMI_TRY(lami_text_open(ply->reader->input, storage, &ply->text));
    const lam_status status = read_elements(ply);
    if (ply->header.encoding == PLY_TEXT)
        LAMI_TRY_AT(status, "line %zu", lami_line_number(&ply->text));
    LAMI_TRY_AT(status, "byte %zu", (size_t)(ply->text.at - ply->text.start));
    return add_meshes(ply);
}

lam_status lami_read_ply(lami_reader *reader) {
    ply_file ply = {.reader = reader};
    lami_block storage;
    const lam_status status = read_file(&ply, &storage);
    for (size_t i = 0; ply.soups && i <= ply.header.textures.count; i++)
        lami_soup_finish(&ply.soups[i]);
    void *const blocks[] = {storage.data,
                            ply.header.elements.data,
                            ply.header.properties.data,
                            ply.corners.data,
                            ply.corner_uvs.data,
                            ply.unused.data,
                            ply.colors.bytes.data,
                            ply.triangles.data,
                            ply.lines.data,
                            ply.soups,
                            ply.header.textures.data};
    for (size_t i = 0; i < LAMI_COUNT(blocks); i++)
        lam_free(blocks[i]);
    lami_pools_finish(&ply.pools);
    lami_face_cutter_finish(&ply.cutter);
    return status;
}
