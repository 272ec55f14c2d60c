#include "report.h"

#include "apps/common/terminal.h"

#include <cJSON.h>

/* cJSON ignores what is added to NULL, so lack of memory is noted here and checked once. */
static bool is_incomplete;

static cJSON *add(cJSON *parent, const char *key, cJSON *item) {
    if (key ? cJSON_AddItemToObjectCS(parent, key, item) : cJSON_AddItemToArray(parent, item))
        return item;
    cJSON_Delete(item);
    is_incomplete = true;
    return NULL;
}

static void add_text(cJSON *parent, const char *key, const char *text) {
    cJSON *item = add(parent, key, cJSON_CreateString(text));
    if (item)
        make_printable(item->valuestring, true);
}

static void add_count(cJSON *parent, const char *key, uint64_t count) {
    add(parent, key, cJSON_CreateNumber((double)count));
}

/* Adding zero turns -0 into 0. */
static cJSON *point_json(lam_vec3 p) {
    return cJSON_CreateDoubleArray((const double[]){p.x + 0.0, p.y + 0.0, p.z + 0.0}, 3);
}

static lam_status print_and_delete(cJSON *json) {
    char *text = is_incomplete ? NULL : cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    if (!text)
        return lam_fail(LAM_ERROR_MEMORY, "out of memory for the report");
    const lam_status status = terminal_report(text);
    cJSON_free(text);
    return status;
}

static void add_box(cJSON *node, lam_box box) {
    add(node, "min", lam_box_is_empty(box) ? cJSON_CreateNull() : point_json(box.min));
    add(node, "max", lam_box_is_empty(box) ? cJSON_CreateNull() : point_json(box.max));
}

static void add_properties(cJSON *node, const lam_object *object) {
    lam_properties p = LAM_INIT(lam_properties);
    is_incomplete |= lam_object_get_properties(object, &p) != LAM_OK;
    add(node, "volume", cJSON_CreateNumber(p.volume));
    add(node, "area", cJSON_CreateNumber(p.area));
    add(node, "centroid", lam_box_is_empty(p.box) ? cJSON_CreateNull() : point_json(p.centroid));
    add_box(node, p.box);
    add(node, "exact", cJSON_CreateBool(p.exact));
}

static void describe_annotation(cJSON *node, const lam_object *object) {
    const lam_pmi_desc *pmi = lam_pmi_get(object);
    add_text(node, "name", lam_object_name(object));
    add_text(node, "kind", lam_pmi_kind_name(pmi->kind));
    add_text(node, "type", pmi->type);
    add_text(node, "text", pmi->text);
    if (pmi->has_value) {
        add(node, "value", cJSON_CreateNumber(pmi->value));
        add(node, "upper", cJSON_CreateNumber(pmi->upper + 0.0));
        add(node, "lower", cJSON_CreateNumber(pmi->lower + 0.0));
    }
    add_count(node, "targets", pmi->target_count);
}

static void describe_pmi(cJSON *json, const assembly *model) {
    add_count(json, "pmi", model->info.annotations);
    cJSON *list = add(json, "views", cJSON_CreateArray());
    for (size_t i = 0; assembly_saved_view(model, i); i++)
        add_text(list, NULL, lam_saved_view_get(assembly_saved_view(model, i))->name);
    list = add(json, "layers", cJSON_CreateArray());
    for (size_t i = 0; assembly_layer(model, i); i++)
        add_text(list, NULL, assembly_layer(model, i)->name);
    list = model->info.annotations ? add(json, "annotations", cJSON_CreateArray()) : NULL;
    for (const lam_object *o = model->root; list && o; o = lam_object_next(o, model->root))
        if (lam_pmi_get(o))
            describe_annotation(add(list, NULL, cJSON_CreateObject()), o);
}

/* The readers limit how deep a tree is. */
static void describe_tree(cJSON *node, const lam_object *object, bool has_properties) {
    add_text(node, "name", lam_object_name(object));
    if (lam_object_starts_erased(object))
        add(node, "hidden", cJSON_CreateTrue());
    if (lam_object_shape(object))
        add_count(node, "triangles", lam_shape_triangle_count(lam_object_shape(object)));
    if (has_properties)
        add_properties(node, object);
    cJSON *children = NULL;
    for (const lam_object *child = lam_object_first_child(object); child;
         child = lam_object_next_sibling(child)) {
        if (lam_object_is_annotation(child))
            continue;
        children = children ? children : add(node, "children", cJSON_CreateArray());
        describe_tree(add(children, NULL, cJSON_CreateObject()), child, has_properties);
    }
}

static lam_status list_changed_faces(cJSON *list, const lam_change *change) {
    const lam_topology *topology;
    TRY(lam_shape_get_topology(lam_object_shape(change->after), &topology));
    for (uint32_t i = 0; i < topology->face_count; i++)
        if (change->faces_after[i] != LAM_FACE_SAME)
            add_count(list, NULL, i);
    return LAM_OK;
}

static void describe_changes(cJSON *list, const lam_comparison *comparison) {
    for (size_t i = 0; i < lam_comparison_count(comparison); i++) {
        const lam_change *change = lam_comparison_change(comparison, i);
        cJSON *node = add(list, NULL, cJSON_CreateObject());
        add_text(node, "name", lam_object_name(change->after ? change->after : change->before));
        add_text(node, "change", lam_change_name(change->kind));
        if (change->faces_after)
            is_incomplete |=
                list_changed_faces(add(node, "faces", cJSON_CreateArray()), change) != LAM_OK;
    }
}

lam_status report_info(const assembly *model, bool has_properties) {
    const lam_model_info *info = &model->info;
    cJSON *json = cJSON_CreateObject();
    add_text(json, "format", info->format);
    add(json, "unit", info->unit > 0 ? cJSON_CreateNumber(info->unit) : cJSON_CreateNull());
    add_text(json, "up", info->up == LAM_UP_Y ? "y" : "z");
    add_count(json, "objects", info->objects);
    add_count(json, "shapes", info->shapes);
    add_count(json, "solids", info->solids);
    add_count(json, "faces", info->faces);
    add_count(json, "triangles", info->triangles);
    add_count(json, "lines", info->lines);
    add_count(json, "points", info->points);
    add_box(json, info->box);
    describe_pmi(json, model);
    if (model->former) /* What only the earlier revision had is no part of the model. */
        is_incomplete |= lam_object_detach(model->former) != LAM_OK;
    describe_tree(add(json, "tree", cJSON_CreateObject()), model->root, has_properties);
    if (model->former)
        is_incomplete |= lam_object_add_child(model->root, model->former) != LAM_OK;
    if (model->changes)
        describe_changes(add(json, "changes", cJSON_CreateArray()), model->changes);
    return print_and_delete(json);
}

static void add_ancestry(cJSON *names, const lam_object *object) {
    if (lam_object_parent(object))
        add_ancestry(names, lam_object_parent(object));
    add_text(names, NULL, lam_object_name(object));
}

static void describe_pair(cJSON *node, const lam_part_pair *pair) {
    add_text(node, "a", lam_object_name(pair->a));
    add_text(node, "b", lam_object_name(pair->b));
    add(node, "distance", cJSON_CreateNumber(pair->distance.value));
    add(node, "overlap", cJSON_CreateBool(pair->overlap));
    add(node, "exact", cJSON_CreateBool(pair->distance.is_exact));
    add(node, "error", cJSON_CreateNumber(pair->distance.error));
    add(node, "from", point_json(pair->distance.from));
    add(node, "to", point_json(pair->distance.to));
    add_ancestry(add(node, "a_path", cJSON_CreateArray()), pair->a);
    add_ancestry(add(node, "b_path", cJSON_CreateArray()), pair->b);
}

lam_status report_clearance(const assembly *model, double distance) {
    lam_clearance *clearance;
    if (model->former) /* What only the earlier revision had is no part of the model. */
        TRY(lam_object_detach(model->former));
    const lam_status status = lam_clearance_create(
        model->root, LAM_DESC(lam_clearance_desc, .distance = distance), &clearance);
    if (model->former)
        is_incomplete |= lam_object_add_child(model->root, model->former) != LAM_OK;
    TRY(status);
    cJSON *json = cJSON_CreateObject();
    cJSON *pairs = add(json, "pairs", cJSON_CreateArray());
    for (size_t i = 0; i < lam_clearance_count(clearance); i++)
        describe_pair(add(pairs, NULL, cJSON_CreateObject()), lam_clearance_pair(clearance, i));
    lam_clearance_destroy(clearance);
    return print_and_delete(json);
}

lam_status report_pick(const assembly_view *s, int x, int y) {
    lam_hit hit = LAM_INIT(lam_hit);
    TRY(lam_view_refine(s->view));
    TRY(lam_context_pick(s->context, s->view, x, y, NULL, &hit));
    cJSON *json = cJSON_CreateObject();
    add(json, "hit", cJSON_CreateBool(hit.object != NULL));
    if (hit.object) {
        add_text(json, "name", lam_object_name(hit.object));
        add_ancestry(add(json, "path", cJSON_CreateArray()), hit.object);
        add(json, "index",
            hit.index == LAM_NONE ? cJSON_CreateNull() : cJSON_CreateNumber(hit.index));
        add(json, "point", point_json(hit.point));
        add(json, "normal", point_json(hit.normal));
    }
    return print_and_delete(json);
}
