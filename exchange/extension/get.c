#include "exchange/extension/get.h"

#include "exchange/gltf/materials.h"

#include <float.h>
#include <math.h>
#include <utf8proc.h>

void *lami_scratch(lami_extension_reader *in, size_t count, size_t size) {
    if (LAMI_RESERVE(in->scratch, in->scratch.count + 1) != LAM_OK)
        return NULL;
    return in->scratch.data[in->scratch.count++] = lam_alloc(count + 1, size);
}

void lami_free_scratch(lami_extension_reader *in) {
    while (in->scratch.count > 0)
        lam_free(in->scratch.data[--in->scratch.count]);
}

static bool is_utf8(const char *text) {
    utf8proc_int32_t code;
    utf8proc_ssize_t length = 0;
    for (const uint8_t *at = (const uint8_t *)text; length >= 0 && *at; at += LAMI_MAX(length, 0))
        length = utf8proc_iterate(at, -1, &code);
    return length >= 0;
}

static bool get_choice(const cJSON *value, const lami_choice *choice, void *at) {
    while (cJSON_IsString(value) && choice->name && strcmp(choice->name, value->valuestring) != 0)
        choice++;
    memcpy(at, &choice->value, sizeof choice->value);
    return cJSON_IsString(value) && choice->name;
}

static bool is_whole(double number, double least, double most) {
    return number >= least && number <= most && number == floor(number);
}

static bool get_number(double number, lami_field_type type, void *at) {
    if (type == LAMI_DOUBLE && isfinite(number))
        *(double *)at = number;
    else if (type == LAMI_FLOAT && fabs(number) <= FLT_MAX)
        *(float *)at = (float)number;
    else if (type == LAMI_INT && is_whole(number, INT32_MIN, INT32_MAX))
        *(int32_t *)at = (int32_t)number;
    else if (type == LAMI_UINT && is_whole(number, 0, UINT32_MAX))
        *(uint32_t *)at = (uint32_t)number;
    else if (type == LAMI_BYTE && is_whole(number, 0, UINT8_MAX))
        *(uint8_t *)at = (uint8_t)number;
    else
        return false;
    return true;
}

static bool get_value(const cJSON *value, const lami_field *field, void *at) {
    if (field->type == LAMI_CHOICE)
        return get_choice(value, field->choices, at);
    if (field->type == LAMI_FLAG && cJSON_IsBool(value))
        *(bool *)at = cJSON_IsTrue(value);
    else if (field->type == LAMI_TEXT && cJSON_IsString(value) && is_utf8(value->valuestring))
        *(const char **)at = value->valuestring;
    else
        return cJSON_IsNumber(value) && get_number(value->valuedouble, field->type, at);
    return true;
}

lam_status lami_get_field(const cJSON *json, const lami_field *field, void *record) {
    const cJSON *member = lami_gltf_member(json, field->key);
    if (!member)
        return LAM_OK;
    const cJSON *value = field->count == 1 ? member : member->child;
    uint8_t *at = (uint8_t *)record + field->offset;
    for (unsigned i = 0; i < field->count; i++, value = value->next)
        if (!value || !get_value(value, field, at + i * lami_size_in_memory(field->type)))
            return LAMI_DAMAGED("\"%s\" has a value that it cannot have", field->key);
    return LAM_OK;
}

lam_status lami_get_record(const cJSON *json, const lami_field *fields, void *record) {
    if (json && !cJSON_IsObject(json))
        return LAMI_DAMAGED("\"%.40s\" is not an object", json->string ? json->string : "");
    for (const lami_field *field = fields; field->key; field++)
        LAMI_TRY(lami_get_field(json, field, record));
    return LAM_OK;
}

static bool load_value(const lami_field *column, const uint8_t *from, uint8_t *to) {
    if (column->type == LAMI_CHOICE) {
        const lami_choice *choice = column->choices;
        for (unsigned i = 0; i < *from && choice->name; i++)
            choice++;
        memcpy(to, &choice->value, sizeof choice->value);
        return choice->name != NULL;
    }
    const size_t size = lami_size_in_table(column->type);
    if (size == 8)
        memcpy(to, &(uint64_t){lami_load_u32(from) | (uint64_t)lami_load_u32(from + 4) << 32U}, 8);
    else if (size == 4)
        memcpy(to, &(uint32_t){lami_load_u32(from)}, 4);
    else
        *to = *from;
    return column->type != LAMI_FLAG || *from <= 1;
}

/* Finds a column's bytes, and takes them from those that are unread. */
static lam_status find_column(lami_extension_reader *in, const cJSON *json,
                              const lami_field *column, size_t count, const uint8_t **out) {
    const size_t size = lami_size_in_table(column->type) * column->count;
    size_t start = 0;
    LAMI_TRY(lami_gltf_size(json, column->key, &start));
    if (start > in->tables.size || count > LAMI_MIN(in->tables.size - start, in->unread) / size)
        return LAMI_DAMAGED("the buffer view has no room for %zu values of \"%s\"", count,
                            column->key);
    in->unread -= count * size;
    *out = in->tables.data + start;
    return LAM_OK;
}

static lam_status load_column(const lami_table_layout *table, const lami_field *column,
                              const uint8_t *from, uint8_t *rows, size_t count) {
    const size_t stored = lami_size_in_table(column->type), own = lami_size_in_memory(column->type);
    for (size_t row = 0; row < count; row++) {
        uint8_t *to = rows + row * table->row_size + column->offset;
        for (unsigned i = 0; i < column->count; i++, from += stored, to += own)
            if (!load_value(column, from, to))
                return LAMI_DAMAGED("row %zu has an unknown \"%s\"", row, column->key);
    }
    return LAM_OK;
}

lam_status lami_get_table(lami_extension_reader *in, const cJSON *json,
                          const lami_table_layout *table, void **rows, size_t *count) {
    *rows = NULL;
    *count = 0;
    json = lami_gltf_member(json, table->key);
    LAMI_TRY(lami_gltf_size(json, "count", count));
    if (json && (*count == 0 || !lami_gltf_member(json, table->columns->key)))
        return LAMI_DAMAGED("it needs a \"count\" and a column \"%s\"", table->columns->key);
    for (const lami_field *column = table->columns; json && column->key; column++) {
        const uint8_t *from;
        if (!lami_gltf_member(json, column->key))
            continue;
        LAMI_TRY(find_column(in, json, column, *count, &from));
        if (!*rows) {
            LAMI_TRY(lami_spend_bytes(in->reader, (uint64_t)*count * table->row_size));
            *rows = lami_scratch(in, *count, table->row_size);
        }
        LAMI_TRY(*rows ? load_column(table, column, from, *rows, *count) : LAM_ERROR_MEMORY);
    }
    return LAM_OK;
}

lam_status lami_get_planes(const cJSON *json, lam_clip_plane planes[LAM_MAX_CLIP_PLANES],
                           size_t *count) {
    LAMI_TRY(lami_gltf_list(json, "planes", &json));
    for (*count = 0; json; json = json->next, ++*count) {
        if (*count == LAM_MAX_CLIP_PLANES)
            return LAMI_DAMAGED("there are more than %d planes", LAM_MAX_CLIP_PLANES);
        planes[*count] = (lam_clip_plane){0};
        LAMI_TRY(lami_get_record(json, lami_plane_fields, &planes[*count]));
    }
    return LAM_OK;
}

lam_status lami_get_each(lami_extension_reader *in, const cJSON *json, const char *key,
                         lami_element_reader *read) {
    LAMI_TRY(lami_gltf_list(json, key, &json));
    for (size_t i = 0; json; json = json->next, i++) {
        LAMI_TRY(lami_progress(in->reader, in->tables.size - in->unread, in->tables.size));
        LAMI_TRY_AT(cJSON_IsObject(json) ? read(in, json) : LAMI_DAMAGED("it is not an object"),
                    "element %zu of \"%s\"", i, key);
        lami_free_scratch(in);
    }
    return LAM_OK;
}

static lam_status get_material(gltf_file *file, const cJSON *json, lam_material *material) {
    LAMI_TRY(lami_get_record(json, lami_material_fields, material));
    for (const lami_field *map = lami_map_fields; map->key; map++) {
        uint32_t image;
        void *place = (uint8_t *)material + map->offset;
        LAMI_TRY(lami_gltf_reference(file, GLTF_IMAGES, json, map->key, &image));
        if (image != LAM_NONE)
            LAMI_TRY(lami_gltf_image(file, image, (lam_image **)place));
    }
    return LAM_OK;
}

lam_status lami_get_style(lami_extension_reader *in, const cJSON *json) {
    lami_saved_style style = {.material = LAM_INIT(lam_material),
                              .edges = LAM_INIT(lam_edge_style)};
    for (const lami_style_field *one = lami_style_fields; one->attribute; one++) {
        style.set |= lami_gltf_member(json, one->field.key) ? one->attribute : 0;
        LAMI_TRY(lami_get_field(json, &one->field, &style));
    }
    const cJSON *material = lami_gltf_member(json, "material");
    const cJSON *edges = lami_gltf_member(json, "edges");
    style.set |= (material ? LAM_ATTRIBUTE_MATERIAL : 0U) |
                 (edges ? LAM_ATTRIBUTE_EDGE_STYLE : 0U) |
                 (lami_gltf_member(json, "planes") ? LAM_ATTRIBUTE_CLIP_PLANES : 0U);
    LAMI_TRY(get_material(in->file, material, &style.material));
    LAMI_TRY(lami_get_record(edges, lami_edge_style_fields, &style.edges));
    LAMI_TRY(lami_get_planes(json, style.planes, &style.plane_count));
    LAMI_TRY(lami_spend_bytes(in->reader, sizeof style));
    return LAMI_PUSH(in->styles, style);
}

lam_status lami_check_index(size_t index, size_t count, const char *what) {
    return index < count
               ? LAM_OK
               : LAMI_DAMAGED("%s %zu is out of range, as there are %zu", what, index, count);
}

lam_status lami_find_object(const lami_extension_reader *in, size_t index, lam_object **out) {
    LAMI_TRY(lami_check_index(index, in->objects.count, "object"));
    *out = in->objects.data[index];
    return LAM_OK;
}

lam_status lami_give_style(const lami_extension_reader *in, size_t index, lam_object *object) {
    if (index == LAM_NONE)
        return LAM_OK;
    LAMI_TRY(lami_check_index(index, in->styles.count, "style"));
    return lami_style_apply(&in->styles.data[index], object);
}
