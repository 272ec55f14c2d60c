#include "exchange/extension/write.h"

#include "exchange/extension/checksum.h"
#include "exchange/extension/write_annotations.h"
#include "exchange/extension/write_shapes.h"
#include "exchange/extension/write_views.h"

#include <lamina/elements.h>

typedef struct tree_work {
    lami_extension_writer out;
    lami_object_row *rows;
    uint32_t *set_above; /* For each entry, the attributes that its ancestors in the file set. */
    LAMI_VECTOR(lami_owner_row) element_styles;
} tree_work;

static bool is_group(const lam_object *object) {
    return strcmp(lam_object_class_name(object), "group") == 0;
}

/* A file has no originals and nothing above its root, so an object gets as its own what it takes
 * from those. A material's colour would then hide a colour from above, which so comes along. */
static uint32_t attributes_to_save(const tree_work *work, size_t index) {
    const lam_object *object = work->out.writer->entries.data[index].object;
    uint32_t inherited = 0;
    if (index == 0 || (lam_object_original(object) && !is_group(object)))
        for (uint32_t bit = 1; bit <= LAMI_SAVED_ATTRIBUTES; bit *= 2)
            inherited |= lam_object_inherits(object, bit) ? bit : 0;
    uint32_t missing = inherited & ~work->set_above[index];
    if (missing & LAM_ATTRIBUTE_MATERIAL)
        missing |= inherited & LAM_ATTRIBUTE_COLOR;
    return lami_own_attributes(object) | missing;
}

static lam_status put_style(tree_work *work, size_t index) {
    const lami_tree_entry *entries = work->out.writer->entries.data, *entry = &entries[index];
    if (index > 0)
        work->set_above[index] =
            work->set_above[entry->parent] | lami_own_attributes(entries[entry->parent].object);
    lami_saved_style style;
    LAMI_TRY(lami_style_take(entry->object, attributes_to_save(work, index), &style));
    return lami_put_style(&work->out, entry->object, &style, &work->rows[index].style);
}

static lam_status list_element_styles(tree_work *work, uint32_t index, const lam_object *object) {
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(lam_object_shape(object), &topology));
    for (uint32_t i = 0; i < topology->face_count + topology->edge_count; i++) {
        const bool is_face = i < topology->face_count;
        lami_owner_row row = {index, is_face ? LAM_OWNER_FACE : LAM_OWNER_EDGE,
                              is_face ? topology->faces[i].id
                                      : topology->edges[i - topology->face_count].id};
        row.color = lam_object_element_color(object, row.kind, row.id);
        row.hidden = lam_object_is_element_hidden(object, row.kind, row.id);
        if (row.hidden || row.color.a > 0)
            LAMI_TRY(LAMI_PUSH(work->element_styles, row));
    }
    return LAM_OK;
}

static lam_status fill_row(tree_work *work, uint32_t index) {
    const lami_tree_entry *entry = &work->out.writer->entries.data[index];
    const lam_object *object = entry->object;
    lami_object_row *row = &work->rows[index];
    *row = (lami_object_row){
        .parent = entry->parent,
        .node = work->out.glb->nodes.data[index],
        .kind = lam_object_is_annotation(object) ? LAMI_ANNOTATION_GROUP : LAMI_GROUP,
        .hidden = entry->is_hidden,
        .id = lam_object_id(object),
        .transform = index ? lam_object_transform(object) : lam_object_world_transform(object),
        .explosion = lam_object_explosion(object)};
    LAMI_TRY(put_style(work, index));
    if (!lam_object_shape(object))
        return LAM_OK;
    row->kind = LAMI_PART;
    LAMI_TRY(lami_put_shape(&work->out, object, &row->content));
    return lam_object_has_element_styles(object) ? list_element_styles(work, index, object)
                                                 : LAM_OK;
}

/* What cannot be saved stays a group, which keeps its children in their place. */
static lam_status fill_annotation(tree_work *work, size_t index) {
    const lam_object *object = work->out.writer->entries.data[index].object;
    if (lam_object_shape(object) || is_group(object))
        return LAM_OK;
    uint32_t annotation;
    LAMI_TRY(lami_put_annotation(&work->out, object, &annotation));
    if (annotation == LAM_NONE)
        return lami_report_object(work->out.writer, object,
                                  "is left out: a file holds no object of its kind");
    work->rows[index].kind = LAMI_ANNOTATION;
    work->rows[index].content = annotation;
    return LAM_OK;
}

/* The tree does not say which of its objects are bodies of one part, so those counts come from the
 * model's, for as long as its triangles show that it is still the same tree. */
static void put_model(const tree_work *work) {
    const lami_writer *writer = work->out.writer;
    const lam_model_info *info = &writer->info;
    uint64_t parts = 0, triangles = 0;
    for (size_t i = 0; i < writer->entries.count; i++) {
        const lam_shape *shape = lam_object_shape(writer->entries.data[i].object);
        parts += shape != NULL;
        triangles += lam_shape_triangle_count(shape);
    }
    lami_model_record record = {info->format, info->unit, info->up};
    if (triangles == info->triangles && info->objects <= parts &&
        info->shapes <= work->out.shapes.count) {
        record.part_count = (uint32_t)info->objects;
        record.shape_count = (uint32_t)info->shapes;
    }
    lami_put_record(work->out.glb, work->out.json, lami_model_fields, &record);
}

static void put_checksums(const lami_extension_writer *out) {
    const cJSON *root = out->glb->json;
    const cJSON *node = cJSON_GetArrayItem(lami_gltf_member(root, "nodes"), 0);
    uint32_t sum = lami_checksum_without_nodes(root);
    for (size_t i = 0; node; node = node->next, i++)
        sum += lami_checksum_of_node(node, i);
    cJSON *json = lami_put_object(out->glb, out->json, "checksums");
    lami_put_number(out->glb, json, "json", sum);
    lami_put_number(out->glb, json, "data", out->glb->data_checksum);
}

static lam_status write_all(tree_work *work) {
    lami_extension_writer *out = &work->out;
    const size_t count = out->writer->entries.count;
    lami_put_number(out->glb, out->json, "version", LAMI_EXTENSION_VERSION);
    for (uint32_t i = 0; i < count; i++)
        LAMI_TRY(fill_row(work, i));
    for (size_t i = 0; i < count; i++)
        LAMI_TRY(fill_annotation(work, i));
    put_model(work);
    LAMI_TRY(lami_put_table(out, out->json, &lami_object_table, work->rows, count));
    LAMI_TRY(lami_put_table(out, out->json, &lami_element_style_table, work->element_styles.data,
                            work->element_styles.count));
    LAMI_TRY(lami_put_views_and_layers(out));
    LAMI_TRY(lami_put_state(out));
    uint32_t view;
    LAMI_TRY(lami_glb_add_view(out->glb, out->tables.data, out->tables.count, &view));
    lami_put_number(out->glb, out->json, "bufferView", view);
    put_checksums(out);
    return LAM_OK;
}

lam_status lami_write_extension(lami_glb *glb) {
    const size_t count = glb->writer->entries.count;
    tree_work work = {{glb, glb->writer, lami_put_extension(glb, glb->json, LAMI_EXTENSION)},
                      lam_alloc(count, sizeof *work.rows),
                      lam_alloc(count, sizeof *work.set_above)};
    const lam_status status = work.rows && work.set_above ? write_all(&work) : LAM_ERROR_MEMORY;
    lam_free(work.rows);
    lam_free(work.set_above);
    lam_free(work.element_styles.data);
    lam_free(work.out.tables.data);
    lami_pool_finish(&work.out.styles);
    lami_map_finish(&work.out.shapes);
    lami_map_finish(&work.out.annotations);
    return status;
}
