#include "exchange/extension/state.h"

#include "exchange/extension/style.h"

void lami_state_finish(lami_state *state) {
    lam_saved_view_unref(state->view);
    lam_object_unref(state->defaults);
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
    lami_style style;
    LAMI_TRY(lami_style_take(from, lami_own_attributes(from), &style));
    return lami_style_apply(&style, to);
}

static lam_status restore(const lami_state *state, lam_view *view, uint32_t parts) {
    lam_context *context = lam_view_context(view);
    if (parts & LAM_STATE_STYLE)
        LAMI_TRY(copy_style(state->defaults, lam_context_defaults(context)));
    if ((parts & LAM_STATE_STYLE) && state->caps.struct_size)
        LAMI_TRY(lam_context_set_section_style(context, &state->caps));
    return parts & (LAM_STATE_CAMERA | LAM_STATE_SECTION) ? restore_view(state, view, parts)
                                                          : LAM_OK;
}

lam_status lami_state_restore(const lami_state *state, lam_view *view, uint32_t parts) {
    lam_context *context = lam_view_context(view);
    lam_object *defaults = lam_context_defaults(context), *before;
    lam_section_style caps = LAM_INIT(lam_section_style);
    LAMI_TRY(lam_context_get_section_style(context, &caps));
    LAMI_TRY(lam_object_create_group(&before));
    lam_status status = copy_style(defaults, before);
    if (status == LAM_OK && (status = restore(state, view, parts)) != LAM_OK &&
        (parts & LAM_STATE_STYLE)) {
        const uint32_t added = lami_own_attributes(defaults) & ~lami_own_attributes(before);
        (void)!lam_object_unset(defaults, added);
        (void)!lam_context_set_section_style(context, &caps);
        (void)copy_style(before, defaults);
    }
    lam_object_unref(before);
    return status;
}
