/* The application's own passes. */
#include "graphic3d/scene/layers.h"
#include "graphic3d/view/frame.h"
#include "graphic3d/view/settings.h"

lam_status lam_view_add_pass(lam_view *view, const lam_pass_desc *desc, uint32_t *id) {
    LAMI_TRY(lami_view_check(view));
    lami_pass pass = {.id = view->last_pass_id + 1};
    LAMI_TRY(LAMI_READ_DESC(pass.desc, desc));
    const lam_pass_point point = pass.desc.point;
    LAMI_REQUIRE(pass.desc.draw && (unsigned)point <= LAM_PASS_INSTEAD,
                 "a pass needs a draw function and a known point");
    lami_layer *layer;
    if (point == LAM_PASS_BEFORE_LAYER || point == LAM_PASS_AFTER_LAYER)
        LAMI_TRY(lami_scene_find_layer(view->scene, pass.desc.which, &layer));
    else if (point == LAM_PASS_BEFORE_STAGE || point == LAM_PASS_AFTER_STAGE)
        LAMI_REQUIRE((unsigned)pass.desc.which < LAM_STAGE_CUSTOM, "unknown stage %d",
                     pass.desc.which);
    else
        pass.desc.which = 0;
    LAMI_TRY(lami_view_require(view, LAM_CAN_PASSES, "custom passes"));
    LAMI_TRY(LAMI_PUSH(view->passes, pass));
    view->last_pass_id = pass.id;
    if (id)
        *id = pass.id;
    lam_view_invalidate(view);
    return LAM_OK;
}

lam_status lam_view_remove_pass(lam_view *view, uint32_t id) {
    LAMI_NOT_NULL(view);
    size_t kept = 0;
    for (size_t i = 0; i < view->passes.count; i++)
        if (view->passes.data[i].id != id)
            view->passes.data[kept++] = view->passes.data[i];
    LAMI_REQUIRE(kept < view->passes.count, "the view has no pass %u", id);
    view->passes.count = kept;
    lam_view_invalidate(view);
    return LAM_OK;
}

static bool runs_at(const lami_pass *pass, lam_pass_point point, int32_t which) {
    return pass->desc.point == point && pass->desc.which == which;
}

bool lam_frame_has_passes(const lam_frame *frame, lam_pass_point point, int32_t which) {
    const lam_view *view = frame ? ((const lami_frame_data *)frame)->view : NULL;
    for (size_t i = 0; view && i < view->passes.count; i++)
        if (runs_at(&view->passes.data[i], point, which))
            return true;
    return false;
}

lam_status lam_frame_run_passes(const lam_frame *frame, lam_pass_point point, int32_t which,
                                const char *surface_name, const void *surface) {
    LAMI_NOT_NULL(frame);
    lam_view *view = ((const lami_frame_data *)frame)->view;
    const lam_transform world_to_eye = lami_viewpoint_world_to_eye(frame->viewpoint);
    const lam_pass_event event = {
        .struct_size = sizeof event,
        .view = view,
        .world_to_clip = lami_matrix_times(&frame->viewpoint->projection, &world_to_eye),
        .camera = &view->camera,
        .surface_name = surface_name,
        .surface = surface,
    };
    for (size_t i = 0; i < view->passes.count; i++)
        if (runs_at(&view->passes.data[i], point, which))
            LAMI_TRY(view->passes.data[i].desc.draw(&event, view->passes.data[i].desc.user));
    return LAM_OK;
}

const void *lam_pass_surface(const lam_pass_event *event, const char *name) {
    const bool match = event && name && event->surface_name && !strcmp(name, event->surface_name);
    return match ? event->surface : NULL;
}
