#include "exchange/extension/read_annotations.h"

#include "exchange/extension/read_shapes.h"

static lam_status get_drawing(lami_extension_reader *in, const cJSON *json, lam_primitive primitive,
                              lam_array **out) {
    if (!json)
        return LAM_OK;
    lam_array_desc desc = {sizeof desc, primitive};
    LAMI_TRY(lami_get_field(json, &(lami_field){"origin", 0, LAMI_DOUBLE, 3}, &desc.origin));
    LAMI_GET_TABLE(in, json, lami_position_table, desc.positions, desc.vertex_count);
    LAMI_GET_TABLE(in, json, lami_index_table, desc.indices, desc.index_count);
    desc.vertex_count = desc.indices ? desc.vertex_count : 0;
    LAMI_TRY(lami_spend_geometry(in->reader, desc.vertex_count,
                                 desc.index_count / (primitive == LAM_LINES ? 2 : 3)));
    return lam_array_create(&desc, out);
}

static lam_status get_targets(lami_extension_reader *in, const cJSON *json, lam_pmi_desc *pmi) {
    const lami_owner_row *rows;
    LAMI_GET_TABLE(in, json, lami_target_table, rows, pmi->target_count);
    lam_pmi_target *targets = lami_scratch(in, pmi->target_count, sizeof *targets);
    if (!targets)
        return LAM_ERROR_MEMORY;
    pmi->targets = targets;
    for (size_t i = 0; i < pmi->target_count; i++) {
        targets[i] = (lam_pmi_target){NULL, rows[i].id, rows[i].kind, rows[i].occurrence};
        LAMI_TRY(lami_find_shape(in, rows[i].object, &targets[i].shape));
    }
    return LAM_OK;
}

static lam_status create_pmi(lami_extension_reader *in, const cJSON *json, lam_pmi_desc *pmi,
                             lam_object **out) {
    LAMI_TRY(get_targets(in, json, pmi));
    lam_status status = get_drawing(in, lami_gltf_member(json, "lines"), LAM_LINES, &pmi->lines);
    if (status == LAM_OK)
        status =
            get_drawing(in, lami_gltf_member(json, "triangles"), LAM_TRIANGLES, &pmi->triangles);
    if (status == LAM_OK)
        status = lam_pmi_create(pmi, out);
    lam_array_unref(pmi->lines);
    lam_array_unref(pmi->triangles);
    return status;
}

static lam_status create(lami_extension_reader *in, const cJSON *json, lami_saved_kind kind,
                         lam_object **out) {
    lami_annotation_desc desc;
    memset(&desc, 0, sizeof desc);
    desc.pmi.struct_size = lami_annotation_kinds[kind].row_size;
    LAMI_TRY(lami_get_record(json, lami_annotation_kinds[kind].columns, &desc));
    if (kind == LAMI_PMI)
        return create_pmi(in, json, &desc.pmi, out);
    if (kind == LAMI_DIMENSION)
        return lam_dimension_create(&desc.dimension, out);
    return kind == LAMI_NOTE ? lam_note_create(&desc.note, out)
                             : lam_label_create(&desc.label, out);
}

lam_status lami_get_annotation(lami_extension_reader *in, const cJSON *json) {
    LAMI_TRY(
        lami_check_index(in->annotations.count, in->reader->options.max_objects, "annotation"));
    LAMI_TRY(LAMI_PUSH(in->annotations, NULL));
    for (lami_saved_kind kind = 0; kind < LAMI_ANNOTATION_KIND_COUNT; kind++) {
        const cJSON *record = lami_gltf_member(json, lami_annotation_kinds[kind].key);
        if (record)
            return create(in, record, kind, &in->annotations.data[in->annotations.count - 1]);
    }
    return lami_warn(in->reader, "annotations of a kind that this release lacks are left out");
}
