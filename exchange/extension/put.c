#include "exchange/extension/put.h"

#include "exchange/save/glb_materials.h"

static const uint8_t *place_of(const lami_field *field, const void *record, unsigned component) {
    return (const uint8_t *)record + field->offset + component * lami_size_in_memory(field->type);
}

static bool is_zero(const lami_field *field, const void *record) {
    const uint8_t *end = place_of(field, record, field->count);
    for (const uint8_t *at = place_of(field, record, 0); at < end; at++)
        if (*at)
            return false;
    return true;
}

/* Its place among the field's choices, or LAM_NONE. */
static uint32_t find_choice(const lami_field *field, const void *record) {
    int value;
    memcpy(&value, place_of(field, record, 0), sizeof value);
    for (uint32_t i = 0; field->choices[i].name; i++)
        if (field->choices[i].value == value)
            return i;
    return LAM_NONE;
}

static uint32_t choice_or_first(const lami_field *field, const void *record) {
    const uint32_t choice = find_choice(field, record);
    return choice == LAM_NONE ? 0 : choice;
}

static void put_value(lami_glb *glb, cJSON *json, const char *key, lami_field_type type,
                      const void *at) {
    if (type == LAMI_FLAG)
        lami_put(glb, json, key, cJSON_CreateBool(*(const bool *)at));
    else if (type == LAMI_TEXT)
        lami_put_text(glb, json, key, *(const char *const *)at);
    else if (type == LAMI_FLOAT)
        lami_put_float(glb, json, key, *(const float *)at);
    else if (type == LAMI_DOUBLE)
        lami_put_number(glb, json, key, *(const double *)at);
    else if (type == LAMI_INT)
        lami_put_number(glb, json, key, *(const int32_t *)at);
    else
        lami_put_number(glb, json, key,
                        type == LAMI_BYTE ? *(const uint8_t *)at : *(const uint32_t *)at);
}

void lami_put_field(lami_glb *glb, cJSON *json, const lami_field *field, const void *record) {
    if (field->type == LAMI_CHOICE) {
        lami_put_word(glb, json, field->key, field->choices[choice_or_first(field, record)].name);
    } else if (field->count == 1) {
        put_value(glb, json, field->key, field->type, place_of(field, record, 0));
    } else {
        cJSON *list = lami_list_in(glb, json, field->key);
        for (unsigned i = 0; i < field->count; i++)
            put_value(glb, list, NULL, field->type, place_of(field, record, i));
    }
}

void lami_put_record(lami_glb *glb, cJSON *json, const lami_field *fields, const void *record) {
    for (const lami_field *field = fields; field->key; field++)
        if (field->type == LAMI_CHOICE || !is_zero(field, record))
            lami_put_field(glb, json, field, record);
}

static uint64_t bits_of(const lami_field *field, const void *row, unsigned component) {
    if (field->type == LAMI_CHOICE)
        return choice_or_first(field, row);
    const uint8_t *at = place_of(field, row, component);
    uint32_t narrow;
    uint64_t wide;
    switch (lami_size_in_table(field->type)) {
    case sizeof narrow:
        memcpy(&narrow, at, sizeof narrow);
        return narrow;
    case sizeof wide:
        memcpy(&wide, at, sizeof wide);
        return wide;
    default:
        return *at;
    }
}

static lam_status put_column(lami_extension_writer *out, cJSON *json,
                             const lami_table_layout *table, const lami_field *column,
                             lami_bytes rows) {
    const unsigned size = (unsigned)lami_size_in_table(column->type);
    const size_t start = out->tables.count;
    LAMI_TRY(LAMI_RESERVE(out->tables, start + rows.size / table->row_size * size * column->count));
    uint8_t *at = out->tables.data + start;
    uint64_t any = 0;
    for (size_t row = 0; row < rows.size; row += table->row_size) {
        for (unsigned i = 0; i < column->count; i++) {
            const uint64_t bits = bits_of(column, rows.data + row, i);
            any |= bits;
            at = lami_store(at, bits, size);
        }
    }
    if (any || column == table->columns) {
        out->tables.count = (size_t)(at - out->tables.data);
        lami_put_number(out->glb, json, column->key, (double)start);
    }
    return LAM_OK;
}

lam_status lami_put_table(lami_extension_writer *out, cJSON *json, const lami_table_layout *table,
                          const void *rows, size_t count) {
    if (count == 0)
        return LAM_OK;
    json = lami_put_object(out->glb, json, table->key);
    lami_put_number(out->glb, json, "count", (double)count);
    for (const lami_field *column = table->columns; column->key; column++)
        LAMI_TRY(put_column(out, json, table, column, (lami_bytes){rows, count * table->row_size}));
    return LAM_OK;
}

void lami_put_planes(lami_glb *glb, cJSON *json, const lam_clip_plane *planes, size_t count) {
    for (size_t i = 0; i < count; i++)
        lami_put_record(glb, lami_put_object(glb, lami_list_in(glb, json, "planes"), NULL),
                        lami_plane_fields, &planes[i]);
}

static lam_status put_material(lami_glb *glb, cJSON *json, const lam_material *material) {
    lami_put_record(glb, json, lami_material_fields, material);
    for (const lami_field *map = lami_map_fields; map->key; map++) {
        const lam_image *image = *(lam_image *const *)(const void *)place_of(map, material, 0);
        uint32_t index;
        if (!image)
            continue;
        LAMI_TRY(lami_glb_image(glb, image, &index));
        lami_put_number(glb, json, map->key, index);
    }
    return LAM_OK;
}

static lam_status append_style(lami_extension_writer *out, const lami_saved_style *style) {
    lami_glb *glb = out->glb;
    cJSON *json = lami_put_object(glb, lami_list_in(glb, out->json, "styles"), NULL);
    for (const lami_style_field *one = lami_style_fields; one->attribute; one++)
        if (style->set & one->attribute)
            lami_put_field(glb, json, &one->field, style);
    if (style->set & LAM_ATTRIBUTE_EDGE_STYLE)
        lami_put_record(glb, lami_put_object(glb, json, "edges"), lami_edge_style_fields,
                        &style->edges);
    if (style->set & LAM_ATTRIBUTE_CLIP_PLANES) {
        lami_list_in(glb, json, "planes");
        lami_put_planes(glb, json, style->planes, style->plane_count);
    }
    return style->set & LAM_ATTRIBUTE_MATERIAL
               ? put_material(glb, lami_put_object(glb, json, "material"), &style->material)
               : LAM_OK;
}

lam_status lami_put_style(lami_extension_writer *out, const lam_object *object,
                          lami_saved_style *style, uint32_t *index) {
    const uint32_t wanted = style->set;
    for (const lami_style_field *one = lami_style_fields; one->attribute; one++)
        if (one->field.type == LAMI_CHOICE && find_choice(&one->field, style) == LAM_NONE)
            style->set &= ~one->attribute;
    if (style->set != wanted)
        LAMI_TRY(lami_report_object(out->writer, object,
                                    "is saved without the application's own layer or mode"));
    *index = LAM_NONE;
    if (!style->set)
        return LAM_OK;
    bool is_new;
    const size_t size =
        offsetof(lami_saved_style, planes) + style->plane_count * sizeof *style->planes;
    LAMI_TRY(lami_pool_number(&out->styles, style, size, index, &is_new));
    return is_new ? append_style(out, style) : LAM_OK;
}
