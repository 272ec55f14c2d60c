/* What two clicks mean. */
#include "ais/measure/format.h"
#include "ais/measure/measurements.h"

#include <lamina/annotation.h>
#include <lamina/context.h>
#include <lamina/owner.h>

#define MARK_COLOR 0xE8590C /* Of the marker, and of the measurement that is not finished. */
#define MARK_SIZE 11

/* It holds a reference to both objects, which the application may remove at any time. */
struct lam_caliper {
    lam_context *context;
    lam_caliper_desc desc;
    lam_object *marker, *pending;
};

static lam_status take_away(lam_caliper *caliper, lam_object **spot) {
    if (*spot && lam_object_context(*spot) == caliper->context)
        LAMI_TRY(lam_context_remove(caliper->context, *spot));
    lam_object_unref(*spot);
    *spot = NULL;
    return LAM_OK;
}

/* Takes over the reference. */
static lam_status show_mark(lam_caliper *caliper, lam_object *object, lam_object **spot) {
    lam_object_set_selection_modes(object, LAM_SELECT_NOTHING);
    lam_status status = lam_object_set_color(object, lam_rgb(MARK_COLOR));
    if (status == LAM_OK && spot == &caliper->marker)
        status = lam_object_set_layer(object, LAM_LAYER_TOPMOST);
    if (status == LAM_OK)
        status = lam_context_display(caliper->context, object);
    if (status == LAM_OK)
        *spot = object;
    else
        lam_object_unref(object);
    return status;
}

lam_status lam_caliper_create(lam_context *context, const lam_caliper_desc *desc,
                              lam_caliper **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(context);
    lam_caliper caliper = {context};
    LAMI_TRY(lam_caliper_set(&caliper, desc));
    *out = lami_copy(&caliper, 1, sizeof caliper);
    return *out ? LAM_OK : LAM_ERROR_MEMORY;
}

void lam_caliper_destroy(lam_caliper *caliper) {
    if (!caliper)
        return;
    if (take_away(caliper, &caliper->marker) != LAM_OK)
        lam_object_unref(caliper->marker);
    if (take_away(caliper, &caliper->pending) != LAM_OK)
        lam_object_unref(caliper->pending);
    lam_free(caliper);
}

lam_status lam_caliper_set(lam_caliper *caliper, const lam_caliper_desc *desc) {
    LAMI_NOT_NULL(caliper);
    lam_caliper_desc options;
    LAMI_TRY(LAMI_READ_DESC(options, desc));
    LAMI_TRY(lami_check_format(&options.format));
    LAMI_REQUIRE((unsigned)options.choice <= LAM_CHOOSE_PARTS, "the choice of features is unknown");
    if (lam_caliper_pending(caliper)) {
        lam_measurement_desc pending = {sizeof pending};
        LAMI_TRY(lam_measurement_get(caliper->pending, &pending));
        pending.format = options.format;
        LAMI_TRY(lam_measurement_set(caliper->pending, &pending));
    }
    caliper->desc = options;
    return LAM_OK;
}

lam_status lam_caliper_get(const lam_caliper *caliper, lam_caliper_desc *out) {
    LAMI_NOT_NULL(caliper);
    return LAMI_WRITE_DESC(out, caliper->desc);
}

lam_status lam_caliper_hover(lam_caliper *caliper, lam_view *view, int x, int y) {
    LAMI_NOT_NULL(caliper);
    lam_feature found = {0};
    if (view)
        LAMI_TRY(
            lam_context_pick_feature(caliper->context, view, x, y, caliper->desc.choice, &found));
    const bool is_point = found.kind == LAM_FEATURE_POINT || found.kind == LAM_FEATURE_VERTEX;
    if (!is_point && found.kind != LAM_FEATURE_OUTLINE)
        return take_away(caliper, &caliper->marker);
    const lam_point_desc mark = {
        sizeof mark, lam_transform_point(lam_object_world_transform(found.object), found.point),
        is_point ? LAM_MARKER_DISC : LAM_MARKER_PLUS, MARK_SIZE};
    if (lam_context_status(caliper->context, caliper->marker) == LAM_OBJECT_DISPLAYED)
        return lam_point_set(caliper->marker, &mark);
    lam_object *marker;
    LAMI_TRY(take_away(caliper, &caliper->marker));
    LAMI_TRY(lam_point_create(&mark, &marker));
    return show_mark(caliper, marker, &caliper->marker);
}

lam_object *lam_caliper_pending(const lam_caliper *caliper) {
    return caliper && lam_object_context(caliper->pending) == caliper->context ? caliper->pending
                                                                               : NULL;
}

lam_status lam_caliper_cancel(lam_caliper *caliper) {
    LAMI_NOT_NULL(caliper);
    return take_away(caliper, &caliper->pending);
}

static lam_status begin(lam_caliper *caliper, const lam_feature *first) {
    lam_object *pending;
    LAMI_TRY(take_away(caliper, &caliper->pending));
    LAMI_TRY(lam_measurement_create(
        LAM_DESC(lam_measurement_desc, .first = *first, .format = caliper->desc.format), &pending));
    lami_measurement_set_pending(pending, true);
    return show_mark(caliper, pending, &caliper->pending);
}

/* Points and outlines have no index, so they are told by their place and length. */
static lam_status is_same(const lam_feature *a, const lam_feature *b, bool *out) {
    static const lam_quantity marks[] = {LAM_QUANTITY_X, LAM_QUANTITY_Y, LAM_QUANTITY_Z,
                                         LAM_QUANTITY_LENGTH};
    *out = a->object == b->object && a->kind == b->kind && a->index == b->index;
    if (!*out || (a->kind != LAM_FEATURE_POINT && a->kind != LAM_FEATURE_OUTLINE))
        return LAM_OK;
    lam_measures of[] = {{sizeof(lam_measures)}, {sizeof(lam_measures)}};
    LAMI_TRY(lam_measure(a, NULL, &of[0]));
    LAMI_TRY(lam_measure(b, NULL, &of[1]));
    for (size_t i = 0; i < LAMI_COUNT(marks); i++) {
        const lam_value *value = &of[0].values[marks[i]];
        *out &= fabs(value->value - of[1].values[marks[i]].value) <=
                value->error + 1e-6 * of[0].values[LAM_QUANTITY_LENGTH].value;
    }
    return LAM_OK;
}

static lam_status finish(lam_caliper *caliper, const lam_feature *second, lam_object **out) {
    lam_measurement_desc desc = {sizeof desc};
    bool is_alone;
    LAMI_TRY(lam_measurement_get(caliper->pending, &desc));
    LAMI_TRY(is_same(&desc.first, second, &is_alone));
    desc.second = is_alone ? desc.second : *second;
    lam_object *made;
    LAMI_TRY(lam_measurement_create(&desc, &made));
    const lam_status status = lam_context_display(caliper->context, made);
    lam_object_unref(made);
    LAMI_TRY(status);
    *out = made;
    return take_away(caliper, &caliper->pending);
}

lam_status lam_caliper_click(lam_caliper *caliper, lam_view *view, int x, int y,
                             lam_object **finished) {
    lam_object *unasked;
    finished = finished ? finished : &unasked;
    *finished = NULL;
    LAMI_NOT_NULL(caliper);
    lam_feature found;
    LAMI_TRY(lam_context_pick_feature(caliper->context, view, x, y, caliper->desc.choice, &found));
    if (lam_caliper_pending(caliper))
        return finish(caliper, &found, finished);
    return found.kind == LAM_FEATURE_NONE ? LAM_OK : begin(caliper, &found);
}
