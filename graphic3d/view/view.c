/* The life of a view, and its place in a target. */
#include "graphic3d/scene/groups.h"
#include "graphic3d/scene/texture.h"
#include "graphic3d/view/crowd.h"
#include "graphic3d/view/lights.h"
#include "graphic3d/view/settings.h"

#include <lamina/environment.h>
#include <lamina/image.h>

static void camera_changed(void *view) {
    lam_view_invalidate(view);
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
    view->coarsening = lami_coarsening_at(0);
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
    lami_view_free_crowds(view);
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
        LAMI_TRY(lami_scene_adapt_texts(view->scene, target));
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
    if (view->target && lami_rect_is_empty(view->viewport))
        return (lam_rect){0, 0, view->target->width, view->target->height};
    return lami_rect_is_empty(view->viewport) ? (lam_rect){0} : view->viewport;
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

lam_status lam_view_get_stats(const lam_view *view, lam_frame_stats *out) {
    LAMI_NOT_NULL(view);
    return LAMI_WRITE_DESC(out, view->stats);
}
