/* Sections, the explosion and measuring. */
#include "viewer.h"

#include <lamina/section.h>

/* Measurements are numbered from here, beyond the ids that a file's objects are likely to have. */
static uint64_t last_id = UINT64_C(1) << 52;

/* Each plane is four numbers. */
WEB_EXPORT(lam_status, web_set_sections, const double *numbers, size_t count) {
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    if (count > LAM_MAX_CLIP_PLANES)
        return lam_fail(LAM_ERROR_LIMIT, "there can be at most %d sections", LAM_MAX_CLIP_PLANES);
    for (size_t i = 0; i < count; i++, numbers += 4)
        planes[i] = (lam_clip_plane){.plane = {numbers[0], numbers[1], numbers[2], numbers[3]}};
    web.changes |= CHANGED_TOOLS;
    return lam_context_set_section(web.document.context, web.document.view, planes, count);
}

WEB_EXPORT(lam_status, web_explode, double factor) {
    lam_object *root;
    TRY(find_part(0, &root));
    web.changes |= CHANGED_TOOLS;
    return lam_object_set_explosion(root, factor);
}

static lam_value_format value_format(void) {
    const lam_model *model = web.document.model;
    return (lam_value_format){.model_unit = model ? lam_model_get_info(model)->unit : 0};
}

static lam_status describe_values(cJSON *json, const lam_measures *measures,
                                  const lam_value_format *format) {
    for (lam_quantity q = LAM_QUANTITY_DISTANCE; lam_quantity_name(q); q++) {
        if (!measures->values[q].is_known)
            continue;
        char text[LAM_VALUE_TEXT_SIZE];
        TRY(lam_measures_write(measures, q, format, text));
        cJSON *value = put(json, NULL, cJSON_CreateObject());
        put_number(value, "quantity", q);
        put_text(value, "name", lam_quantity_name(q));
        put_text(value, "text", text);
        put_number(value, "value", measures->values[q].value);
        put(value, "exact", cJSON_CreateBool(measures->values[q].is_exact));
    }
    return LAM_OK;
}

static lam_status describe_measurement(cJSON *json, lam_object *measurement) {
    lam_measurement_desc desc = LAM_INIT(lam_measurement_desc);
    lam_measures measures = LAM_INIT(lam_measures);
    TRY(lam_measurement_get(measurement, &desc));
    TRY(lam_measurement_get_measures(measurement, &measures));
    if (lam_object_id(measurement) == 0)
        TRY(lam_object_set_id(measurement, ++last_id));
    put_number(json, "id", (double)(lam_object_id(measurement) & UINT32_MAX));
    put_number(json, "main", desc.quantity ? desc.quantity : measures.main);
    put(json, "overlap", cJSON_CreateBool(measures.overlap));
    return describe_values(put(json, "values", cJSON_CreateArray()), &measures, &desc.format);
}

static lam_status describe_measurements(cJSON *json) {
    const document *d = &web.document;
    cJSON *list = put(json, "measurements", cJSON_CreateArray());
    for (size_t i = 0; i < lam_context_measurement_count(d->context); i++)
        TRY(describe_measurement(put(list, NULL, cJSON_CreateObject()),
                                 lam_context_measurement(d->context, i)));
    lam_object *pending = d->caliper ? lam_caliper_pending(d->caliper) : NULL;
    cJSON *first = put(json, "pending", pending ? cJSON_CreateObject() : cJSON_CreateNull());
    return pending ? describe_measurement(first, pending) : LAM_OK;
}

WEB_EXPORT(lam_status, web_get_tools, void) {
    const document *d = &web.document;
    cJSON *json = cJSON_CreateObject();
    const lam_clip_plane *planes;
    const size_t count = lam_view_clip_planes(d->view, &planes);
    cJSON *sections = put(json, "sections", cJSON_CreateArray());
    for (size_t i = 0; i < count; i++) {
        const lam_plane p = planes[i].plane;
        put(sections, NULL, cJSON_CreateDoubleArray((double[]){p.a, p.b, p.c, p.d}, 4));
    }
    cJSON *views = put(json, "views", cJSON_CreateArray());
    for (size_t i = 0; i < d->view_count; i++)
        put_text(views, NULL, lam_saved_view_get(d->views[i])->name);
    put_number(json, "explosion", d->model ? lam_object_explosion(d->parts[0]) : 0);
    put_number(json, "mode", lam_context_display_mode(d->context, NULL));
    const lam_projection projection = lam_camera_projection(lam_view_camera(d->view));
    put(json, "perspective", cJSON_CreateBool(projection == LAM_PERSPECTIVE));
    const lam_status status = describe_measurements(json);
    const lam_status answered = answer(json);
    return status == LAM_OK ? answered : status;
}

static lam_status read_feature(const int32_t owner[3], lam_feature *out) {
    static const lam_feature_kind kinds[] = {LAM_FEATURE_PART, LAM_FEATURE_SOLID, LAM_FEATURE_FACE,
                                             LAM_FEATURE_EDGE, LAM_FEATURE_VERTEX};
    if ((uint32_t)owner[1] > LAM_OWNER_VERTEX)
        return lam_fail(LAM_ERROR_ARGUMENT, "that is no kind of item");
    *out = (lam_feature){.kind = kinds[owner[1]], .index = (uint32_t)owner[2]};
    TRY(find_part(owner[0], &out->object));
    const lam_shape *shape = lam_object_shape(out->object);
    out->point = lam_box_center(shape ? lam_shape_box(shape) : lam_object_box(out->object));
    return LAM_OK;
}

/* Adds a measurement of one owner, or between two. */
WEB_EXPORT(lam_status, web_measure, const int32_t *owners, size_t count) {
    lam_measurement_desc desc = {.struct_size = sizeof desc, .format = value_format()};
    TRY(read_feature(owners, &desc.first));
    if (count > 1)
        TRY(read_feature(owners + 3, &desc.second));
    lam_object *measurement;
    TRY(lam_measurement_create(&desc, &measurement));
    const lam_status status = lam_context_display(web.document.context, measurement);
    lam_object_unref(measurement);
    web.changes |= CHANGED_TOOLS;
    return status;
}

WEB_EXPORT(lam_status, web_remove_measurement, uint32_t id) {
    lam_context *context = web.document.context;
    web.changes |= CHANGED_TOOLS;
    for (size_t i = 0; i < lam_context_measurement_count(context); i++)
        if ((lam_object_id(lam_context_measurement(context, i)) & UINT32_MAX) == id)
            return lam_context_remove(context, lam_context_measurement(context, i));
    return LAM_OK;
}

/* Drags still navigate, and the view cube still turns the view. A click that measures nothing is
 * not worth a message. */
static bool on_pointer(const lam_pointer_event *event, void *user) {
    lam_caliper *caliper = user;
    const int x = (int)event->x;
    const int y = (int)event->y;
    if (event->action == LAM_POINTER_MOVE || event->action == LAM_POINTER_LEAVE) {
        lam_view *view = event->action == LAM_POINTER_MOVE ? event->view : NULL;
        (void)lam_caliper_hover(caliper, view, x, y);
    }
    if (event->action != LAM_POINTER_CLICK || event->button != LAM_BUTTON_LEFT ||
        event->hit->object == web.document.cube)
        return false;
    web.changes |= CHANGED_TOOLS;
    (void)lam_caliper_click(caliper, event->view, x, y, NULL);
    return true;
}

static bool on_key(const lam_key_event *event, void *user) {
    if (event->key != LAM_KEY_ESCAPE || !lam_caliper_pending(user))
        return false;
    web.changes |= CHANGED_TOOLS;
    return lam_caliper_cancel(user) == LAM_OK;
}

/* Clicks measure by a lam_feature_choice, or if that is negative select owners of this kind. */
WEB_EXPORT(lam_status, web_set_clicks, int choice, unsigned kind) {
    static const uint32_t hovered[] = {LAM_SELECT_FACES | LAM_SELECT_EDGES, LAM_SELECT_FACES,
                                       LAM_SELECT_OBJECTS};
    document *d = &web.document;
    lam_context_set_selection_modes(d->context, choice < 0 ? 1U << kind : hovered[choice]);
    lam_controller_remove_tool(d->controller, d->caliper);
    lam_caliper_destroy(d->caliper);
    d->caliper = NULL;
    web.changes |= CHANGED_TOOLS;
    if (choice < 0)
        return LAM_OK;
    TRY(lam_caliper_create(
        d->context,
        LAM_DESC(lam_caliper_desc, .format = value_format(), .choice = (lam_feature_choice)choice),
        &d->caliper));
    return lam_controller_add_tool(d->controller, LAM_DESC(lam_tool, .pointer = on_pointer,
                                                           .key = on_key, .user = d->caliper));
}
