/* Whether a view needs a redraw, and telling its host when it does. */
#include "graphic3d/view/stale.h"

#include "base/float_mode.h"
#include "graphic3d/view/view.h"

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

void lami_scene_invalidate(lam_scene *scene) {
    for (size_t i = 0; i < scene->views.count; i++)
        lam_view_invalidate(scene->views.data[i]);
}

void lami_scene_request_update(lam_scene *scene) {
    for (size_t i = 0; i < scene->views.count; i++)
        lami_view_request_update(scene->views.data[i]);
}

uint32_t lami_sum_revisions(const lam_structure *structure) {
    uint32_t sum = 0;
    for (uint32_t i = 0; i < structure->item_count; i++)
        sum += lami_geometry_at(structure->scene, structure->items[i].geometry)->row.data->revision;
    return sum;
}

static bool arrays_changed(const lam_scene *scene) {
    /* Until the graph is updated, borrowed items may name free rows. Views are stale then anyway.
     */
    for (size_t i = 0; scene->edited.count == 0 && i < scene->watched.count; i++) {
        const lam_structure *structure = scene->watched.data[i];
        if (structure->displayed &&
            lami_sum_revisions(structure) != structure->extras->watched_revisions)
            return true;
    }
    return false;
}

double lami_view_timeout(const lam_view *view) {
    double least = HUGE_VAL;
    if (!view || !view->scene || view->inactive || view->stale || view->scene->busy)
        return least;
    for (size_t i = 0; i < view->scene->hooks.count; i++) {
        const lami_view_hook *hook = &view->scene->hooks.data[i];
        least = hook->timeout ? lami_min(least, hook->timeout(hook->user)) : least;
    }
    return least;
}

bool lam_view_is_stale(const lam_view *view) {
    return view && view->scene && !view->inactive &&
           (view->stale || arrays_changed(view->scene) || lami_view_timeout(view) == 0);
}

double lam_view_poll(lam_view *view) {
    const double seconds = lami_view_timeout(view);
    if (seconds > 0)
        return seconds;
    lami_view_request_update(view);
    return HUGE_VAL;
}

lam_status lami_view_finish_hooks(lam_view *view, bool *has_changed) {
    lam_scene *scene = view->scene;
    if (scene->busy)
        return lam_fail(LAM_ERROR_STATE, "a view cannot be drawn or refined from within a redraw");
    scene->busy = true;
    lam_status status = LAM_OK;
    for (size_t i = 0; status == LAM_OK && i < scene->hooks.count; i++)
        if (scene->hooks.data[i].finish)
            status = scene->hooks.data[i].finish(scene->hooks.data[i].user, view, has_changed);
    scene->busy = false;
    return status;
}

lam_status lam_view_refine(lam_view *view) {
    LAMI_NOT_NULL(view);
    if (!view->scene)
        return lam_fail(LAM_ERROR_STATE, "the view's scene has been destroyed");
    bool has_changed = false;
    return lami_view_finish_hooks(view, &has_changed);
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
    view->kept_stale |= !moving && view->kept_step > 0;
    lami_view_request_update(view);
}

bool lam_view_is_moving(const lam_view *view) {
    return view && view->moving;
}
