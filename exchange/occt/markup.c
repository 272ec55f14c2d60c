#include "exchange/occt/markup.h"

#include "exchange/occt/records.h"

#include <lamina/properties.h>

static lam_shape *shape_of(const lami_reader *reader, const lami_map *pieces, uint32_t part) {
    const uint32_t piece = lami_map_find(pieces, part);
    return piece == LAM_NONE ? NULL : reader->document.pieces.data[piece].shape;
}

lam_status lami_receive_properties(lami_reader *reader, const lami_map *pieces, lami_bytes rest) {
    const struct lami_properties_record *record = lami_take(&rest, 1, sizeof *record);
    lam_shape *shape = record ? shape_of(reader, pieces, record->part) : NULL;
    if (!shape || lam_shape_get_properties(shape))
        return lami_garbled();
    const lam_status status = lam_shape_set_properties(
        shape, LAM_DESC(lam_shape_properties, .volume = record->volume, .area = record->area,
                        .centroid = record->centroid, .extents = (const lam_extent *)rest.data,
                        .extent_count = rest.size / sizeof(lam_extent)));
    return status == LAM_ERROR_ARGUMENT
               ? lami_warn(reader, "the properties of some parts come from their triangles")
               : status;
}

static const char *take_text(lami_bytes *rest) {
    const char *text = (const char *)rest->data;
    const size_t size = LAMI_MIN(strlen(text) + 1, rest->size);
    *rest = (lami_bytes){rest->data + size, rest->size - size};
    return text;
}

static lam_status create_array(lam_primitive primitive, const double *points, size_t count,
                               lam_array **out) {
    return count == 0
               ? LAM_OK
               : lam_array_create(LAM_DESC(lam_array_desc, .primitive = primitive,
                                           .vertex_count = count, .double_positions = points),
                                  out);
}

static lam_status give_to_owners(lami_document *document, const uint32_t *owners, size_t count) {
    const uint32_t link = (uint32_t)document->links.count;
    const uint32_t node = (uint32_t)document->nodes.count - 1;
    LAMI_TRY(LAMI_PUSH(document->links, node));
    for (size_t i = 0; i < count; i++) {
        if (owners[i] >= node)
            return lami_garbled();
        lami_range *list = &document->nodes.data[owners[i]].annotations;
        list->first = list->count == 0 ? link : list->first;
        if (list->first + list->count++ != link)
            return lami_garbled();
    }
    return LAM_OK;
}

/* What an annotation is made from, and that is freed once it is made. */
typedef struct makings {
    lam_pmi_desc desc;
    LAMI_VECTOR(lam_pmi_target) targets;
} makings;

static lam_status read_annotation(lami_reader *reader, const lami_map *pieces, lami_bytes rest,
                                  makings *own) {
    const struct lami_annotation_record *record = lami_take(&rest, 1, sizeof *record);
    if (!record)
        return lami_garbled();
    const double *lines = lami_take(&rest, record->line_points, sizeof(lam_vec3));
    const double *triangles = lami_take(&rest, record->triangle_points, sizeof(lam_vec3));
    const struct lami_member_record *targets = lami_take(&rest, record->targets, sizeof *targets);
    const uint32_t *owners = lami_take(&rest, record->owners, sizeof *owners);
    if (!rest.data)
        return lami_garbled();
    for (size_t i = 0; targets && i < record->targets; i++)
        LAMI_TRY(
            LAMI_PUSH(own->targets, (lam_pmi_target){shape_of(reader, pieces, targets[i].number),
                                                     targets[i].id, targets[i].kind}));
    const char *name = take_text(&rest), *type = take_text(&rest), *text = take_text(&rest);
    own->desc = (lam_pmi_desc){sizeof own->desc,
                               type,
                               text,
                               record->value,
                               record->upper,
                               record->lower,
                               .targets = own->targets.data,
                               .target_count = own->targets.count,
                               .kind = record->kind,
                               .has_value = record->has_value != 0,
                               .right = record->right,
                               .up = record->up};
    lam_status status = create_array(LAM_LINES, lines, record->line_points, &own->desc.lines);
    if (status == LAM_OK)
        status =
            create_array(LAM_TRIANGLES, triangles, record->triangle_points, &own->desc.triangles);
    LAMI_TRY(lami_excuse(reader, status == LAM_ERROR_ARGUMENT ? LAM_ERROR_FORMAT : status,
                         "the drawing of the annotation", name));
    lami_node *node;
    LAMI_TRY(lami_add_annotation(reader, name, &own->desc, &node));
    node->hidden = record->hidden != 0;
    return give_to_owners(&reader->document, owners, owners ? record->owners : 0);
}

lam_status lami_receive_annotation(lami_reader *reader, const lami_map *pieces, lami_bytes rest) {
    makings own = {0};
    const lam_status status = read_annotation(reader, pieces, rest, &own);
    lam_array_unref(own.desc.lines);
    lam_array_unref(own.desc.triangles);
    LAMI_FREE_VECTOR(own.targets);
    return status;
}

static lam_status take_members(lami_document *document, lami_bytes *rest, uint64_t count) {
    const struct lami_member_record *members = lami_take(rest, count, sizeof *members);
    for (size_t i = 0; members && i < count; i++)
        LAMI_TRY(LAMI_PUSH(document->members,
                           (lami_member_node){members[i].id, members[i].number, members[i].kind}));
    return rest->data ? LAM_OK : lami_garbled();
}

lam_status lami_receive_view(lami_reader *reader, lami_bytes rest) {
    const struct lami_view_record *record = lami_take(&rest, 1, sizeof *record);
    if (!record || record->planes > LAM_MAX_CLIP_PLANES)
        return lami_garbled();
    const lam_clip_plane *planes = lami_take(&rest, record->planes, sizeof *planes);
    const size_t first = reader->document.members.count;
    LAMI_TRY(take_members(&reader->document, &rest, record->members));
    lami_view *view;
    LAMI_TRY(lami_add_view(reader, (const char *)rest.data, first, &view));
    view->node = record->node;
    view->desc = (lam_saved_view_desc){.eye = record->eye,
                                       .target = record->target,
                                       .up = record->up,
                                       .height = record->height,
                                       .fov = record->fov,
                                       .plane_count = record->planes,
                                       .sets_parts = record->sets_parts != 0};
    for (size_t i = 0; planes && i < record->planes; i++)
        view->planes[i] =
            (lam_clip_plane){planes[i].plane, *(const uint8_t *)&planes[i].chained != 0};
    return LAM_OK;
}

lam_status lami_receive_layer(lami_reader *reader, lami_bytes rest) {
    const uint64_t *count = lami_take(&rest, 1, sizeof *count);
    const size_t first = reader->document.members.count;
    LAMI_TRY(count ? take_members(&reader->document, &rest, *count) : lami_garbled());
    return lami_add_layer(reader, (const char *)rest.data, first);
}

lam_status lami_receive_hidden(lami_reader *reader, const lami_map *pieces, lami_bytes rest) {
    lami_document *document = &reader->document;
    const lami_range faces = {(uint32_t)document->members.count,
                              (uint32_t)(rest.size / sizeof(struct lami_member_record))};
    LAMI_TRY(faces.count > 0 ? take_members(document, &rest, faces.count) : lami_garbled());
    const uint32_t piece = lami_map_find(pieces, document->members.data[faces.first].node);
    if (piece != LAM_NONE)
        document->pieces.data[piece].hidden_faces = faces;
    return LAM_OK;
}
