#include "exchange/extension/read_views.h"

#include "exchange/core/model.h"

static lam_status get_objects(lami_extension_reader *in, const cJSON *json,
                              const lami_table_layout *table, lam_object *const **out,
                              size_t *count) {
    const uint32_t *rows;
    size_t row_count;
    LAMI_GET_TABLE(in, json, *table, rows, row_count);
    *count = row_count;
    lam_object **objects = (lam_object **)lami_scratch(in, *count, sizeof(lam_object *));
    if (!objects)
        return LAM_ERROR_MEMORY;
    *out = objects;
    for (size_t i = 0; i < *count; i++)
        LAMI_TRY(lami_find_object(in, rows[i], &objects[i]));
    return LAM_OK;
}

lam_status lami_get_view(lami_extension_reader *in, const cJSON *json) {
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    lam_saved_view_desc view = {sizeof view, "", .planes = planes};
    size_t root = 0;
    LAMI_TRY(lami_get_record(json, lami_view_fields, &view));
    LAMI_TRY(lami_get_record(lami_gltf_member(json, "camera"), lami_camera_fields, &view));
    LAMI_TRY(lami_gltf_size(json, "root", &root));
    LAMI_TRY(lami_find_object(in, root, &view.root));
    LAMI_TRY(lami_get_planes(json, planes, &view.plane_count));
    LAMI_TRY(get_objects(in, json, &lami_shown_table, &view.annotations, &view.annotation_count));
    LAMI_TRY(get_objects(in, json, &lami_hidden_table, &view.hidden, &view.hidden_count));
    lami_catalog *catalog = &in->reader->model->catalog;
    LAMI_TRY(LAMI_RESERVE(catalog->views, catalog->views.count + 1));
    LAMI_TRY(lam_saved_view_create(&view, &catalog->views.data[catalog->views.count]));
    catalog->views.count++;
    return LAM_OK;
}

lam_status lami_get_layer(lami_extension_reader *in, const cJSON *json) {
    const char *name = "";
    const lami_owner_row *rows;
    size_t count;
    LAMI_TRY(lami_get_field(json, &(lami_field){"name", 0, LAMI_TEXT, 1}, (void *)&name));
    LAMI_GET_TABLE(in, json, lami_member_table, rows, count);
    lam_layer_member *members = lami_scratch(in, count, sizeof *members);
    if (!members)
        return LAM_ERROR_MEMORY;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        members[kept] = (lam_layer_member){.id = rows[i].id, .kind = rows[i].kind};
        LAMI_TRY(lami_find_object(in, rows[i].object, &members[kept].object));
        kept += !in->reader->options.no_pmi || !lam_object_is_annotation(members[kept].object);
    }
    return lami_catalog_add_layer(&in->reader->model->catalog, name, members, kept);
}

/* Making a saved view of them checks them now, and not when they are restored. */
static lam_status get_camera_and_section(const cJSON *json, lam_object *root, lami_state *state) {
    const cJSON *camera = lami_gltf_member(json, "camera");
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    lam_saved_view_desc view = {sizeof view, "", root, .eye = {0, camera ? 0 : -1, 0},
                                .planes = planes};
    LAMI_TRY(lami_get_record(camera, lami_camera_fields, &view));
    LAMI_TRY(lami_get_field(camera, &lami_up_axis_field, &state->up));
    LAMI_TRY(lami_get_planes(json, planes, &view.plane_count));
    LAMI_TRY(lami_get_field(json, &(lami_field){"uncapped", 0, LAMI_FLAG, 1}, &view.uncapped));
    state->parts |= (camera ? LAM_STATE_CAMERA : 0U) | (view.plane_count ? LAM_STATE_SECTION : 0U);
    return lam_saved_view_create(&view, &state->view);
}

static lam_status get_defaults(lami_extension_reader *in, const cJSON *json, lami_state *state) {
    const cJSON *caps = lami_gltf_member(json, "sectionStyle");
    size_t style = LAM_NONE;
    LAMI_TRY(lami_gltf_size(json, "style", &style));
    if (!caps && style == LAM_NONE)
        return LAM_OK;
    state->parts |= LAM_STATE_STYLE;
    state->caps.struct_size = caps ? sizeof state->caps : 0;
    LAMI_TRY(lami_get_record(caps, lami_section_style_fields, &state->caps));
    LAMI_TRY(lam_object_create_group(&state->defaults));
    return lami_give_style(in, style, state->defaults);
}

static lam_status get_feature(const lami_extension_reader *in, const cJSON *json,
                              lam_feature *feature) {
    size_t object = LAM_NONE;
    LAMI_TRY(lami_get_record(json, lami_feature_fields, feature));
    LAMI_TRY(lami_gltf_size(json, "object", &object));
    return object == LAM_NONE ? LAM_OK : lami_find_object(in, object, &feature->object);
}

/* Measuring can be slow, so it waits until the state is restored. */
static lam_status get_measurement(lami_extension_reader *in, const cJSON *json) {
    lami_state *state = &in->reader->model->state;
    lami_kept_measurement kept = {LAM_INIT(lam_measurement_desc)};
    const char *name = "";
    size_t style = LAM_NONE;
    LAMI_TRY(get_feature(in, lami_gltf_member(json, "first"), &kept.desc.first));
    LAMI_TRY(get_feature(in, lami_gltf_member(json, "second"), &kept.desc.second));
    LAMI_TRY(lami_get_record(json, lami_measurement_fields, &kept.desc));
    LAMI_TRY(lami_get_field(json, &(lami_field){"name", 0, LAMI_TEXT, 1}, (void *)&name));
    LAMI_TRY(lami_get_field(json, &(lami_field){"hidden", 0, LAMI_FLAG, 1}, &kept.is_hidden));
    LAMI_TRY(lami_gltf_size(json, "style", &style));
    LAMI_TRY(LAMI_RESERVE(state->measurements, state->measurements.count + 1));
    LAMI_TRY(lam_object_create_group(&kept.look));
    lam_object_ref(kept.desc.first.object);
    lam_object_ref(kept.desc.second.object);
    state->measurements.data[state->measurements.count++] = kept;
    state->parts |= LAM_STATE_MEASUREMENTS;
    LAMI_TRY(lam_object_set_name(kept.look, name));
    return lami_give_style(in, style, kept.look);
}

lam_status lami_get_state(lami_extension_reader *in, const cJSON *json) {
    lami_state *state = &in->reader->model->state;
    if (!json)
        return LAM_OK;
    LAMI_TRY(get_camera_and_section(json, in->objects.data[0], state));
    LAMI_TRY(get_defaults(in, json, state));
    return lami_get_each(in, json, "measurements", get_measurement);
}
