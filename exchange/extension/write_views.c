#include "exchange/extension/write_views.h"

#include <lamina/capping.h>

/* Objects that are no longer in the tree are passed by. */
static lam_status put_objects(lami_extension_writer *out, cJSON *json,
                              const lami_table_layout *table, lam_object *const *objects,
                              size_t count) {
    uint32_t *rows = lam_alloc(count + 1, sizeof *rows);
    if (!rows)
        return LAM_ERROR_MEMORY;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        rows[kept] = lami_entry_of(out->writer, objects[i]);
        kept += rows[kept] != LAM_NONE;
    }
    const lam_status status = lami_put_table(out, json, table, rows, kept);
    lam_free(rows);
    return status;
}

static lam_status put_view(lami_extension_writer *out, const lam_saved_view *saved) {
    LAMI_REQUIRE(saved, "one of the views to save is NULL");
    lami_glb *glb = out->glb;
    const lam_saved_view_desc *view = lam_saved_view_get(saved);
    const uint32_t root = lami_entry_of(out->writer, view->root);
    if (root == LAM_NONE)
        return LAMI_REPORT(out->writer, "the view \"%.200s\" is left out: it is of another tree",
                           view->name);
    cJSON *json = lami_put_object(glb, lami_list_in(glb, out->json, "views"), NULL);
    lami_put_record(glb, json, lami_view_fields, view);
    lami_put_number(glb, json, "root", root);
    lami_put_record(glb, lami_put_object(glb, json, "camera"), lami_camera_fields, view);
    lami_put_planes(glb, json, view->planes, view->plane_count);
    LAMI_TRY(put_objects(out, json, &lami_shown_table, view->annotations, view->annotation_count));
    return put_objects(out, json, &lami_hidden_table, view->hidden, view->hidden_count);
}

static lam_status put_layer(lami_extension_writer *out, const lam_model_layer *given) {
    lam_model_layer layer;
    LAMI_TRY(LAMI_READ_DESC(layer, given));
    LAMI_REQUIRE(layer.name && (layer.members || layer.member_count == 0),
                 "a layer to save has no name, or its members are NULL");
    lami_owner_row *rows = lam_alloc(layer.member_count + 1, sizeof *rows);
    if (!rows)
        return LAM_ERROR_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < layer.member_count; i++) {
        const lam_layer_member *member = &layer.members[i];
        rows[count] =
            (lami_owner_row){lami_entry_of(out->writer, member->object), member->kind, member->id};
        count += rows[count].object != LAM_NONE;
    }
    cJSON *json = lami_put_object(out->glb, lami_list_in(out->glb, out->json, "layers"), NULL);
    lami_put_text(out->glb, json, "name", layer.name);
    const lam_status status = lami_put_table(out, json, &lami_member_table, rows, count);
    lam_free(rows);
    return status;
}

static lam_status put_catalog(lami_extension_writer *out, const lam_model *model) {
    for (size_t i = 0; i < lam_model_view_count(model); i++)
        LAMI_TRY(put_view(out, lam_model_view(model, i)));
    for (size_t i = 0; i < lam_model_layer_count(model); i++)
        LAMI_TRY(put_layer(out, lam_model_get_layer(model, i)));
    return LAM_OK;
}

lam_status lami_put_views_and_layers(lami_extension_writer *out) {
    const lam_save_desc *options = &out->writer->options;
    for (size_t i = 0; i < options->model_count; i++)
        LAMI_TRY(put_catalog(out, options->models[i]));
    for (size_t i = 0; i < options->view_count; i++)
        LAMI_TRY(put_view(out, options->views[i]));
    for (size_t i = 0; i < options->layer_count; i++)
        LAMI_TRY(put_layer(out, options->layers[i]));
    return LAM_OK;
}

static lam_status put_camera_and_section(lami_extension_writer *out, cJSON *state, lam_view *view,
                                         uint32_t parts) {
    lami_glb *glb = out->glb;
    lam_saved_view *captured;
    LAMI_TRY(lam_saved_view_capture(view, out->writer->entries.data[0].object, "", &captured));
    const lam_saved_view_desc *now = lam_saved_view_get(captured);
    if (parts & LAM_STATE_CAMERA) {
        cJSON *camera = lami_put_object(glb, state, "camera");
        const lam_up_axis up = lam_camera_up_axis(lam_view_camera(view));
        lami_put_record(glb, camera, lami_camera_fields, now);
        lami_put_field(glb, camera, &lami_up_axis_field, &up);
    }
    if ((parts & LAM_STATE_SECTION) && now->plane_count > 0) {
        lami_put_planes(glb, state, now->planes, now->plane_count);
        lami_put(glb, state, "uncapped", cJSON_CreateBool(now->uncapped));
    }
    lam_saved_view_unref(captured);
    return LAM_OK;
}

static lam_status put_style_key(lami_extension_writer *out, cJSON *json, const lam_object *object,
                                lami_saved_style *style) {
    uint32_t index;
    LAMI_TRY(lami_put_style(out, object, style, &index));
    if (index != LAM_NONE)
        lami_put_number(out->glb, json, "style", index);
    return LAM_OK;
}

static lam_status put_defaults(lami_extension_writer *out, cJSON *state, const lam_view *view) {
    const lam_context *context = lam_view_context(view);
    const lam_object *defaults = lam_context_defaults(context);
    const uint32_t own = lami_own_attributes(defaults) & ~(uint32_t)LAM_ATTRIBUTE_DISPLAY_MODE;
    lami_saved_style style;
    LAMI_TRY(lami_style_take(defaults, own, &style));
    style.mode = lam_context_display_mode(context, view);
    style.set |= style.mode != LAM_DISPLAY_SHADED_EDGES ? LAM_ATTRIBUTE_DISPLAY_MODE : 0U;
    LAMI_TRY(put_style_key(out, state, defaults, &style));

    lam_section_style caps = LAM_INIT(lam_section_style);
    LAMI_TRY(lam_context_get_section_style(context, &caps));
    cJSON *json = lami_put_object(out->glb, state, "sectionStyle");
    lami_put_record(out->glb, json, lami_section_style_fields, &caps);
    if (json && !json->child)
        cJSON_Delete(cJSON_DetachItemViaPointer(state, json));
    return LAM_OK;
}

static bool is_in_tree(const lami_extension_writer *out, const lam_feature *feature) {
    return !feature->object || lami_entry_of(out->writer, feature->object) != LAM_NONE;
}

static void put_feature(lami_extension_writer *out, cJSON *json, const char *key,
                        const lam_feature *feature) {
    if (feature->kind == LAM_FEATURE_NONE)
        return;
    json = lami_put_object(out->glb, json, key);
    lami_put_record(out->glb, json, lami_feature_fields, feature);
    if (feature->object)
        lami_put_number(out->glb, json, "object", lami_entry_of(out->writer, feature->object));
}

static lam_status put_measurement(lami_extension_writer *out, cJSON *state,
                                  const lam_object *object) {
    lami_glb *glb = out->glb;
    lam_measurement_desc desc = LAM_INIT(lam_measurement_desc);
    LAMI_TRY(lam_measurement_get(object, &desc));
    if (!is_in_tree(out, &desc.first) || !is_in_tree(out, &desc.second))
        return lami_report_object(out->writer, object, "is left out: it is of another tree");
    cJSON *json = lami_put_object(glb, lami_list_in(glb, state, "measurements"), NULL);
    put_feature(out, json, "first", &desc.first);
    put_feature(out, json, "second", &desc.second);
    lami_put_record(glb, json, lami_measurement_fields, &desc);
    if (lam_object_name(object)[0])
        lami_put_text(glb, json, "name", lam_object_name(object));
    if (lam_object_stays_erased(object))
        lami_put(glb, json, "hidden", cJSON_CreateTrue());
    lami_saved_style style;
    LAMI_TRY(lami_style_take(object, lami_own_attributes(object), &style));
    return put_style_key(out, json, object, &style);
}

lam_status lami_put_state(lami_extension_writer *out) {
    lam_view *view = out->writer->options.view;
    const uint32_t parts = ~out->writer->options.omitted;
    if (!view)
        return LAM_OK;
    cJSON *state = lami_put_object(out->glb, out->json, "state");
    if (parts & (LAM_STATE_CAMERA | LAM_STATE_SECTION))
        LAMI_TRY(put_camera_and_section(out, state, view, parts));
    const lam_context *context = lam_view_context(view);
    const size_t count =
        parts & LAM_STATE_MEASUREMENTS ? lam_context_measurement_count(context) : 0;
    for (size_t i = 0; i < count; i++)
        LAMI_TRY(put_measurement(out, state, lam_context_measurement(context, i)));
    return parts & LAM_STATE_STYLE ? put_defaults(out, state, view) : LAM_OK;
}
