/* The life of a view, its place in a target, and its staleness. */
#include "graphic3d/view/view.h"

#include "base/float_mode.h"

#include <lamina/environment.h>
#include <lamina/image.h>

static void camera_changed(void *view) {
    lam_view_invalidate(view);
}

lam_status lami_view_check(const lam_view *view) {
    LAMI_REQUIRE(view, "the view is NULL");
    if (view->scene)
        return LAM_OK;
    lam_fail(LAM_ERROR_STATE, "the view's scene has been destroyed");
    return LAM_ERROR_STATE;
}

lam_status lam_view_create(lam_scene *scene, lam_target *target, lam_view **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(scene);
    lam_view *view = lam_alloc(1, sizeof *view);
    if (!view || LAMI_PUSH(scene->views, view) != LAM_OK) {
        lam_free(view);
        return LAM_ERROR_MEMORY;
    }
    view->scene = scene;
    view->pixel_ratio = 1;
    view->stale = view->kept_stale = true;
    view->target = target; /* Only so that the defaults suit its driver. */
    lami_view_init_settings(view);
    view->target = NULL;
    lami_view_init_lights(view);
    lami_camera_init(&view->camera);
    view->camera.changed = camera_changed;
    view->camera.owner = view;
    const lam_status status = lam_view_set_target(view, target);
    if (status != LAM_OK) {
        lam_view_destroy(view);
        return status;
    }
    *out = view;
    return LAM_OK;
}

void lami_view_leave_target(lam_view *view) {
    if (!view->target)
        return;
    lam_view **place = &view->target->views;
    while (*place != view)
        place = &(*place)->next_of_target;
    *place = view->next_of_target;
    lami_driver_unlink(view->target->driver, view->scene_link, view->view_link);
    view->target = NULL;
    view->scene_link = NULL;
    view->view_link = NULL;
}

void lami_view_leave_scene(lam_view *view) {
    lam_scene *scene = view->scene;
    if (!scene)
        return;
    view->stale_callback = NULL;
    for (size_t i = 0; i < scene->hooks.count; i++)
        if (scene->hooks.data[i].forget)
            scene->hooks.data[i].forget(scene->hooks.data[i].user, view);
    lam_structure_erase(view->ground);
    lam_structure_unref(view->ground);
    for (uint32_t slot = 0; scene->extras_count > 0 && slot < scene->instances.count; slot++) {
        lam_structure *structure = lami_instance_at(scene, slot)->structure;
        if (lam_structure_view(structure) == view)
            structure->extras->view = NULL;
    }
    lami_texture_release(scene, view->background_texture);
    lami_view_leave_target(view);
    lami_view_free_layers(view);
    size_t kept = 0;
    for (size_t i = 0; i < scene->views.count; i++)
        if (scene->views.data[i] != view)
            scene->views.data[kept++] = scene->views.data[i];
    scene->views.count = kept;
    view->scene = NULL;
}

void lam_view_destroy(lam_view *view) {
    if (!view)
        return;
    lami_view_leave_scene(view);
    lam_environment_unref(view->effects.environment);
    lam_image_unref(view->background.image);
    LAMI_FREE_VECTOR(view->hidden);
    LAMI_FREE_VECTOR(view->passes);
    lam_free(view);
}

lam_scene *lam_view_scene(const lam_view *view) {
    return view ? view->scene : NULL;
}

lam_camera *lam_view_camera(lam_view *view) {
    return view ? &view->camera : NULL;
}

void lami_view_resized(lam_view *view) {
    const lam_rect viewport = lam_view_viewport(view);
    if (!lami_rect_is_empty(viewport) &&
        lam_camera_set_viewport(&view->camera, viewport.width, viewport.height) == LAM_OK)
        lam_view_invalidate(view);
}

lam_status lam_view_set_target(lam_view *view, lam_target *target) {
    LAMI_TRY(lami_view_check(view));
    if (target == view->target)
        return LAM_OK;
    lami_scene_link *scene_link = NULL;
    lami_view_link *view_link = NULL;
    if (target) {
        LAMI_TRY(lami_target_check(target));
        LAMI_TRY(lami_view_check_capabilities(view, target->driver->capabilities));
        LAMI_TRY(lami_driver_link(target->driver, view->scene, &scene_link, &view_link));
    }
    lami_view_leave_target(view);
    if (target) {
        view->next_of_target = target->views;
        target->views = view;
    }
    view->target = target;
    view->scene_link = scene_link;
    view->view_link = view_link;
    view->layers_seen = 0; /* Another driver is sent other items. */
    lami_view_resized(view);
    return LAM_OK;
}

lam_target *lam_view_target(const lam_view *view) {
    return view ? view->target : NULL;
}

uint64_t lami_view_capabilities(const lam_view *view) {
    return view->target && view->target->driver ? view->target->driver->capabilities
                                                : ~(uint64_t)LAM_CAN_TEXT_RUNS;
}

lam_status lam_view_set_viewport(lam_view *view, lam_rect viewport) {
    LAMI_NOT_NULL(view);
    LAMI_REQUIRE(viewport.x >= 0 && viewport.y >= 0 && viewport.width >= 0 &&
                     viewport.height >= 0 && viewport.width <= LAMI_MAX_SIDE - viewport.x &&
                     viewport.height <= LAMI_MAX_SIDE - viewport.y,
                 "a viewport lies between 0 and %d pixels", LAMI_MAX_SIDE);
    view->viewport = viewport;
    lami_view_resized(view);
    return LAM_OK;
}

lam_rect lam_view_viewport(const lam_view *view) {
    if (!view)
        return (lam_rect){0};
    return lami_rect_is_empty(view->viewport) ? lam_target_rect(view->target) : view->viewport;
}

lam_status lam_view_set_pixel_ratio(lam_view *view, double ratio) {
    LAMI_NOT_NULL(view);
    LAMI_REQUIRE(ratio >= 0.25 && ratio <= 16, "a pixel ratio is from 0.25 to 16");
    if (ratio != view->pixel_ratio) {
        view->pixel_ratio = ratio;
        lami_camera_changed(&view->camera);
    }
    return LAM_OK;
}

double lam_view_pixel_ratio(const lam_view *view) {
    return view ? view->pixel_ratio : 0;
}

lam_status lami_view_hide(lam_view *view, uint32_t slot, bool hidden) {
    if (hidden)
        LAMI_TRY(LAMI_RESERVE(view->hidden, (size_t)slot + 1));
    while (hidden && view->hidden.count <= slot)
        view->hidden.data[view->hidden.count++] = false;
    if (slot < view->hidden.count)
        view->hidden.data[slot] = hidden;
    return LAM_OK;
}

static void announce(lam_view *view) {
    if (view->stale_callback && view->scene && !view->inactive)
        LAMI_CALL_HOST(view->stale_callback(&(lam_stale_event){sizeof(lam_stale_event), view},
                                            view->stale_user));
}

void lami_view_request_update(lam_view *view) {
    if (view->stale)
        return;
    view->stale = true;
    announce(view);
}

void lam_view_invalidate(lam_view *view) {
    if (!view)
        return;
    view->kept_stale = true;
    lami_view_request_update(view);
}

bool lam_view_is_stale(const lam_view *view) {
    return view && view->scene && !view->inactive &&
           (view->stale || lami_scene_arrays_changed(view->scene));
}

void lam_view_set_stale_callback(lam_view *view, lam_stale_callback *callback, void *user) {
    if (!view)
        return;
    view->stale_callback = callback;
    view->stale_user = user;
}

void lam_view_set_active(lam_view *view, bool active) {
    if (!view || view->inactive != active)
        return;
    view->inactive = !active;
    view->stale = view->kept_stale = true;
    announce(view);
}

bool lam_view_is_active(const lam_view *view) {
    return view && !view->inactive;
}

void lam_view_set_moving(lam_view *view, bool moving) {
    if (!view || view->moving == moving)
        return;
    view->moving = moving;
    lami_view_request_update(view);
}

bool lam_view_is_moving(const lam_view *view) {
    return view && view->moving;
}

lam_status lam_view_get_stats(const lam_view *view, lam_frame_stats *out) {
    LAMI_NOT_NULL(view);
    return LAMI_WRITE_DESC(out, view->stats);
}
