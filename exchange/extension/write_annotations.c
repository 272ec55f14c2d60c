#include "exchange/extension/write_annotations.h"

static lam_status put_drawing(lami_extension_writer *out, cJSON *json, const char *key,
                              const lam_array *array) {
    if (!array)
        return LAM_OK;
    const lam_array_data *data = lam_array_get_data(array);
    const size_t count = (size_t)(data->primitive == LAM_LINES ? 2 : 3) * data->primitive_count;
    json = lami_put_object(out->glb, json, key);
    lami_put_numbers(out->glb, json, "origin",
                     (const double[]){data->origin.x, data->origin.y, data->origin.z}, 3);
    LAMI_TRY(lami_put_table(out, json, &lami_position_table, data->positions, data->vertex_count));
    uint32_t *indices = lam_alloc(count + 1, sizeof *indices);
    if (!indices)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        indices[i] = lam_array_index(data, i);
    const lam_status status = lami_put_table(out, json, &lami_index_table, indices, count);
    lam_free(indices);
    return status;
}

/* A target whose part is not in the tree has nothing to point to. */
static lam_status put_targets(lami_extension_writer *out, cJSON *json, const lam_pmi_desc *pmi) {
    lami_owner_row *rows = lam_alloc(pmi->target_count + 1, sizeof *rows);
    if (!rows)
        return LAM_ERROR_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < pmi->target_count; i++) {
        const lam_pmi_target *target = &pmi->targets[i];
        const uint32_t shape = lami_map_find(&out->shapes, (uintptr_t)target->shape);
        if (shape != LAM_NONE)
            rows[count++] = (lami_owner_row){shape, target->kind, target->id, target->occurrence};
    }
    const lam_status status = lami_put_table(out, json, &lami_target_table, rows, count);
    lam_free(rows);
    return status;
}

static cJSON *append(lami_extension_writer *out, lami_saved_kind kind, const void *desc,
                     uint32_t *index) {
    lami_glb *glb = out->glb;
    cJSON *json = lami_put_object(glb, lami_list_in(glb, out->json, "annotations"), NULL);
    json = lami_put_object(glb, json, lami_annotation_kinds[kind].key);
    lami_put_record(glb, json, lami_annotation_kinds[kind].columns, desc);
    *index = out->annotation_count++;
    return json;
}

static lam_status put_pmi(lami_extension_writer *out, const lam_pmi_desc *pmi, uint32_t *index) {
    *index = lami_map_find(&out->annotations, (uintptr_t)pmi);
    if (*index != LAM_NONE)
        return LAM_OK;
    cJSON *json = append(out, LAMI_PMI, pmi, index);
    LAMI_TRY(lami_map_insert(&out->annotations, (uintptr_t)pmi, *index));
    LAMI_TRY(put_drawing(out, json, "lines", pmi->lines));
    LAMI_TRY(put_drawing(out, json, "triangles", pmi->triangles));
    return put_targets(out, json, pmi);
}

static bool is_tied_to_screen(const lam_object *label) {
    lam_persistence persistence = LAM_INIT(lam_persistence);
    return lam_label_get_persistence(label, &persistence) == LAM_OK && persistence.mode != 0;
}

lam_status lami_put_annotation(lami_extension_writer *out, const lam_object *object,
                               uint32_t *index) {
    if (lam_pmi_get(object))
        return put_pmi(out, lam_pmi_get(object), index);
    const lam_object *source = lam_object_original(object) ? lam_object_original(object) : object;
    lam_dimension_desc dimension = LAM_INIT(lam_dimension_desc);
    lam_note_desc note = LAM_INIT(lam_note_desc);
    lam_text_desc label = LAM_INIT(lam_text_desc);
    *index = LAM_NONE;
    if (lam_dimension_get(source, &dimension) == LAM_OK)
        append(out, LAMI_DIMENSION, &dimension, index);
    else if (lam_note_get(source, &note) == LAM_OK)
        append(out, LAMI_NOTE, &note, index);
    else if (lam_label_get(source, &label) == LAM_OK && !is_tied_to_screen(source))
        append(out, LAMI_LABEL, &label, index);
    if (*index != LAM_NONE && (dimension.font || note.font || label.font))
        return lami_report_object(out->writer, object, "is saved without its font");
    return LAM_OK;
}
