#include "exchange/extension/state.h"

#include "exchange/core/reader.h"
#include "exchange/extension/style.h"

void lami_state_finish(lami_state *state) {
    lam_saved_view_unref(state->view);
    lam_object_unref(state->defaults);
    for (size_t i = 0; i < state->measurements.count; i++) {
        lam_object_unref(state->measurements.data[i].desc.first.object);
        lam_object_unref(state->measurements.data[i].desc.second.object);
        lam_object_unref(state->measurements.data[i].look);
    }
    lam_free(state->measurements.data);
}

/* A saved view also says what shows. So it starts from what shows now, and only the camera and the
 * planes are the file's. */
static lam_status restore_view(const lami_state *state, lam_view *view, uint32_t parts) {
    const lam_saved_view_desc *saved = lam_saved_view_get(state->view);
    lam_saved_view *now, *wanted;
    LAMI_TRY(lam_saved_view_capture(view, saved->root, "", &now));
    lam_saved_view_desc desc = *lam_saved_view_get(now);
    if (parts & LAM_STATE_CAMERA) {
        desc.eye = saved->eye;
        desc.target = saved->target;
        desc.up = saved->up;
        desc.height = saved->height;
        desc.fov = saved->fov;
    }
    if (parts & LAM_STATE_SECTION) {
        desc.planes = saved->planes;
        desc.plane_count = saved->plane_count;
        desc.uncapped = saved->uncapped;
    }
    lam_status status = lam_saved_view_create(&desc, &wanted);
    if (status == LAM_OK)
        status = lam_saved_view_apply(wanted, view);
    lam_saved_view_unref(wanted);
    lam_saved_view_unref(now);
    if (status == LAM_OK && (parts & LAM_STATE_CAMERA))
        status = lam_camera_set_up_axis(lam_view_camera(view), state->up);
    return status;
}

static lam_status copy_style(const lam_object *from, lam_object *to) {
    lami_saved_style style;
    LAMI_TRY(lami_style_take(from, lami_own_attributes(from), &style));
    return lami_style_apply(&style, to);
}

static lam_status show_measurement(const lami_kept_measurement *kept, lam_context *context,
                                   lam_object *object) {
    LAMI_TRY(lam_object_set_name(object, lam_object_name(kept->look)));
    LAMI_TRY(copy_style(kept->look, object));
    LAMI_TRY(lam_context_display(context, object));
    return kept->is_hidden ? lam_context_erase(context, object) : LAM_OK;
}

static lam_status restore(const lami_state *state, lam_view *view, uint32_t parts) {
    lam_context *context = lam_view_context(view);
    for (size_t i = 0; (parts & LAM_STATE_MEASUREMENTS) && i < state->measurements.count; i++) {
        lam_object *object;
        LAMI_TRY_AT(lam_measurement_create(&state->measurements.data[i].desc, &object),
                    "saved measurement %zu", i);
        const lam_status status = show_measurement(&state->measurements.data[i], context, object);
        lam_object_unref(object);
        LAMI_TRY(status);
    }
    if (parts & LAM_STATE_STYLE)
        LAMI_TRY(copy_style(state->defaults, lam_context_defaults(context)));
    if ((parts & LAM_STATE_STYLE) && state->caps.struct_size)
        LAMI_TRY(lam_context_set_section_style(context, &state->caps));
    return parts & (LAM_STATE_CAMERA | LAM_STATE_SECTION) ? restore_view(state, view, parts)
                                                          : LAM_OK;
}

/* What a context had before. The view needs no note, since it is changed last. */
typedef struct undo {
    lam_object *defaults;
    lam_section_style caps;
    size_t measurement_count;
} undo;

static void go_back(const undo *before, lam_context *context) {
    for (size_t i = lam_context_measurement_count(context); i-- > before->measurement_count;)
        (void)!lam_context_remove(context, lam_context_measurement(context, i));
    lam_object *defaults = lam_context_defaults(context);
    const uint32_t added = lami_own_attributes(defaults) & ~lami_own_attributes(before->defaults);
    (void)!lam_object_unset(defaults, added);
    (void)!lam_context_set_section_style(context, &before->caps);
    (void)copy_style(before->defaults, defaults);
}

lam_status lami_state_restore(const lami_state *state, lam_view *view, uint32_t parts) {
    lam_context *context = lam_view_context(view);
    undo before = {NULL, LAM_INIT(lam_section_style), lam_context_measurement_count(context)};
    LAMI_TRY(lam_context_get_section_style(context, &before.caps));
    LAMI_TRY(lam_object_create_group(&before.defaults));
    lam_status status = copy_style(lam_context_defaults(context), before.defaults);
    if (status == LAM_OK) {
        status = restore(state, view, parts);
        if (status != LAM_OK)
            go_back(&before, context);
    }
    lam_object_unref(before.defaults);
    return status;
}
