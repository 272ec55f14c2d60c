/* When refinement happens. A change of a camera, a plane or an object makes a survey due a moment
 * later, or when the host says that the camera has stopped. The survey makes a plan, the background
 * carries it out, and the next redraw shows all of it at once. Until then the last plan's shapes
 * stay, so a close-up does not turn coarse when it moves. The background wakes no one: views ask.
 */
#include "ais/context/context.h"

#include "ais/refinement/survey.h"
#include "graphic3d/services.h"
#include "prsmgr/refresh.h"
#include "prsmgr/stale.h"
#include "shape/mesh.h"

#include <lamina/refinement.h>
#include <lamina/target.h>

#define DEFAULT_TOLERANCE 0.5
#define DEFAULT_MAX_TRIANGLES 2000000

/* For hosts that move the camera without saying so. In seconds, as is the next. */
#define QUIET_TIME 0.1
#define POLL_TIME 0.015

typedef struct lami_refining {
    lami_manager *manager;
    lam_refinement_settings settings;
    lami_survey survey;
    lami_fine_plan *shown, *pending; /* Either may be NULL. */
    uint64_t views_hash;
    double due; /* Of the next survey; infinity if none is needed, and NaN after an edit. */
    bool was_moving, is_showing;
} refining;

static uint64_t hash_views(const lam_scene *scene) {
    uint64_t hash = 0;
    for (size_t i = 0; i < lam_scene_view_count(scene); i++) {
        lam_view *view = lam_scene_view(scene, i);
        if (!lami_is_surveyed(view))
            continue;
        const lam_clip_plane *planes = NULL;
        const size_t count = lam_view_clip_planes(view, &planes);
        hash = lami_hash_side(hash + (uintptr_t)view, lam_camera_revision(lam_view_camera(view)));
        hash = lami_hash_planes(hash, planes, count);
    }
    return hash;
}

static bool is_any_moving(const lam_scene *scene) {
    for (size_t i = 0; i < lam_scene_view_count(scene); i++)
        if (lam_view_is_moving(lam_scene_view(scene, i)) &&
            lami_is_surveyed(lam_scene_view(scene, i)))
            return true;
    return false;
}

/* If it cannot be shown now, it is queued as any stale object is. */
static void draw_from(lami_manager *manager, uint32_t slot, lam_shape *fine) {
    if (slot >= manager->fine_shapes.count || manager->fine_shapes.data[slot] == fine)
        return;
    lam_object *object = manager->objects.data[slot];
    manager->fine_shapes.data[slot] = fine;
    lami_presentations_invalidate(object);
    if (lami_refresh_one(object) != LAM_OK)
        lami_manager_enqueue(object);
    lami_notify(object, LAMI_EVENT_REFINED);
}

/* NULL if the object has since gone, or been given another shape. */
static lam_shape *fine_shape_of(const lami_manager *manager, const lami_fine_plan *plan,
                                const lami_fine_use *use) {
    const lam_object *object = manager->objects.data[use->slot];
    const lami_fine_task *task = &plan->tasks.data[use->task];
    return object && object->serial == use->serial && lam_object_shape(object) == task->shape
               ? task->fine
               : NULL;
}

/* Goes through the slots of both plans in order, and calls `visit` for those that change. Returns
 * whether there are any. */
static bool compare_plans(const refining *all,
                          void (*visit)(lami_manager *manager, uint32_t slot, lam_shape *fine)) {
    const lami_fine_plan *plan = all->pending;
    const size_t old_count = all->shown ? all->shown->uses.count : 0;
    bool differs = false;
    for (size_t i = 0, k = 0; i < plan->uses.count || k < old_count;) {
        const uint32_t new_slot = i < plan->uses.count ? plan->uses.data[i].slot : LAM_NONE;
        const uint32_t old_slot = k < old_count ? all->shown->uses.data[k].slot : LAM_NONE;
        const uint32_t slot = LAMI_MIN(new_slot, old_slot);
        lam_shape *fine =
            slot == new_slot ? fine_shape_of(all->manager, plan, &plan->uses.data[i++]) : NULL;
        k += slot == old_slot;
        if (fine == all->manager->fine_shapes.data[slot])
            continue;
        differs = true;
        if (visit)
            visit(all->manager, slot, fine);
    }
    return differs;
}

static lam_status show_pending(refining *all, bool *has_changed) {
    lami_manager *manager = all->manager;
    const lami_fine_plan *plan = all->pending;
    const size_t end =
        plan->uses.count ? (size_t)plan->uses.data[plan->uses.count - 1].slot + 1 : 0;
    LAMI_TRY(LAMI_RESERVE(manager->fine_shapes, end));
    while (manager->fine_shapes.count < end)
        manager->fine_shapes.data[manager->fine_shapes.count++] = NULL;
    *has_changed = compare_plans(all, NULL);
    if (*has_changed) {
        LAMI_TRY(lami_begin_edit(manager));
        all->is_showing = true;
        compare_plans(all, draw_from);
        all->is_showing = false;
    }
    lami_fine_plan *old = all->shown;
    all->shown = all->pending;
    all->pending = NULL;
    const lam_status status = *has_changed ? lami_end_edit(manager, LAM_OK) : LAM_OK;
    lami_fine_plan_destroy(old);
    return status;
}

/* Replaces the pending plan, which must not be running. */
static lam_status make_plan(refining *all, const lam_view *also) {
    lami_fine_plan *plan = NULL;
    LAMI_TRY(lami_fine_plan_create(&plan));
    lam_status status =
        all->settings.disabled ? LAM_OK : lami_survey_plan(&all->survey, also, plan);
    if (status == LAM_OK) {
        lami_fine_plan_inherit(plan, all->shown);
        lami_fine_plan_inherit(plan, all->pending);
        status = lami_fine_plan_allot(plan, all->settings.max_triangles);
    }
    if (status != LAM_OK) {
        lami_fine_plan_destroy(plan);
        return status;
    }
    lami_fine_plan_destroy(all->pending);
    all->pending = plan;
    all->due = HUGE_VAL;
    return LAM_OK;
}

static bool is_running(const refining *all) {
    return all->pending && lami_background_is_running(&all->pending->background);
}

/* Whether there is a pending plan that no change has overtaken. */
static bool is_wanted(const refining *all) {
    return all->pending && !atomic_load(&all->pending->background.is_cancelled);
}

static bool holds_shapes(const refining *all) {
    return all->pending || (all->shown && all->shown->tasks.count > 0);
}

/* Sets when the next survey is due. An edit does not put that off, or an animation would. */
static lam_status follow_changes(refining *all) {
    const bool is_moving = is_any_moving(all->manager->scene);
    const uint64_t hash = hash_views(all->manager->scene);
    const bool has_moved = hash != all->views_hash;
    const bool has_stopped = all->was_moving && !is_moving;
    if (has_moved && all->pending)
        atomic_store(&all->pending->background.is_cancelled, true);
    if (has_moved || isnan(all->due)) {
        bool is_needed = holds_shapes(all) || is_moving;
        if (!is_needed && !all->settings.disabled)
            LAMI_TRY(lami_survey_glance(&all->survey, &is_needed));
        all->due = is_needed ? lam_clock() + QUIET_TIME : HUGE_VAL;
    }
    if (has_stopped && isfinite(all->due))
        all->due = 0;
    all->views_hash = hash;
    all->was_moving = is_moving;
    return LAM_OK;
}

static lam_status finish(void *user, lam_view *view, bool *has_changed) {
    refining *all = user;
    if (all->survey.largest_error == 0)
        return LAM_OK;
    LAMI_TRY(lami_manager_update(all->manager));
    if (all->pending) {
        lami_background_cancel(&all->pending->background);
        all->due = 0;
    }
    LAMI_TRY(make_plan(all, view));
    all->views_hash = hash_views(all->manager->scene);
    lami_fine_plan_run(all->pending);
    lam_status status = LAM_OK;
    for (size_t i = 0; i < all->pending->tasks.count && status == LAM_OK; i++)
        status = all->pending->tasks.data[i].status;
    if (status != LAM_OK) /* Its message may be on another thread. */
        return lam_fail(status, "Cannot refine a shape: out of memory");
    return show_pending(all, has_changed);
}

static lam_status update(void *user, lam_view *view) {
    refining *all = user;
    if (all->survey.largest_error == 0)
        return LAM_OK;
    LAMI_TRY(follow_changes(all));
    bool has_changed = false;
    const bool is_drawing = !(lami_view_capabilities(view) & LAM_CAN_DEPTH);
    if (is_drawing && !lam_view_is_moving(view) && (all->pending || isfinite(all->due)))
        return finish(all, view, &has_changed); /* A document is not drawn again later. */
    if (all->was_moving || is_running(all))
        return LAM_OK;
    if (!is_wanted(all) && lam_clock() >= all->due)
        LAMI_TRY(make_plan(all, NULL));
    if (!is_wanted(all))
        return LAM_OK;
    if (!lami_fine_plan_is_done(all->pending)) {
        if (lami_background_start(&all->pending->background) || !lami_background_lacks_thread())
            return LAM_OK;
        lami_fine_plan_run(all->pending); /* Or the view would wait for it for ever. */
    }
    return show_pending(all, &has_changed);
}

static double timeout(void *user) {
    refining *all = user;
    if (all->was_moving)
        return HUGE_VAL;
    if (is_running(all))
        return POLL_TIME;
    if (!is_wanted(all))
        return isfinite(all->due) ? lami_max(all->due - lam_clock(), 0) : HUGE_VAL;
    if (lami_fine_plan_is_done(all->pending))
        return 0;
    /* Another task had the thread, or there is none and the next update does the work. */
    const bool has_started = lami_background_start(&all->pending->background);
    return has_started || !lami_background_lacks_thread() ? POLL_TIME : 0;
}

static void forget(void *user, lam_view *view) {
    (void)view;
    ((refining *)user)->views_hash = 0;
}

static void destroy(refining *all) {
    lami_scene_remove_hooks(all->manager->scene, all);
    LAMI_FREE_VECTOR(all->manager->fine_shapes);
    lami_fine_plan_destroy(all->pending);
    lami_fine_plan_destroy(all->shown);
    lam_free(all);
}

static void on_event(void *user, const lami_event *event) {
    refining *all = user;
    if (event->kind == LAMI_EVENT_DESTROY)
        destroy(all);
    if (!event->object || all->is_showing)
        return;
    const uint32_t slot = event->object->slot;
    const bool is_gone = event->kind == LAMI_EVENT_REMOVED || event->kind == LAMI_EVENT_RESHAPED;
    if (is_gone && slot < all->manager->fine_shapes.count)
        all->manager->fine_shapes.data[slot] = NULL;
    if ((lami_survey_note(&all->survey, event->object) || (is_gone && holds_shapes(all))) &&
        isinf(all->due))
        all->due = (double)NAN;
}

lam_status lami_refining_install(lam_context *context) {
    refining *all = lam_alloc(1, sizeof(*all));
    if (!all)
        return LAM_ERROR_MEMORY;
    *all = (refining){
        .manager = &context->manager,
        .settings = {sizeof(lam_refinement_settings), DEFAULT_TOLERANCE, DEFAULT_MAX_TRIANGLES},
        .survey = {&context->manager, DEFAULT_TOLERANCE},
        .due = HUGE_VAL};
    const lam_status status =
        lami_manager_listen(all->manager, &(lami_listener){.notify = on_event, .user = all});
    if (status != LAM_OK) {
        lam_free(all);
        return status;
    }
    context->refining = all;
    return lami_scene_add_hook(
        all->manager->scene,
        &(lami_view_hook){
            .update = update, .forget = forget, .user = all, .timeout = timeout, .finish = finish});
}

uint64_t lami_refining_work(const lam_context *context) {
    return context->refining->survey.work;
}

/* What was made under other settings stays on the screen, but is not used again. */
static void outdate(lami_fine_plan *plan) {
    if (!plan)
        return;
    lami_background_cancel(&plan->background);
    lami_map_finish(&plan->tasks_by_key);
}

lam_status lam_context_set_refinement(lam_context *context,
                                      const lam_refinement_settings *settings) {
    LAMI_NOT_NULL(context);
    lam_refinement_settings read;
    LAMI_TRY(LAMI_READ_DESC(read, settings));
    read.struct_size = sizeof read;
    read.tolerance = read.tolerance != 0 ? read.tolerance : DEFAULT_TOLERANCE;
    read.max_triangles = read.max_triangles ? read.max_triangles : DEFAULT_MAX_TRIANGLES;
    LAMI_REQUIRE(read.tolerance >= 0.05 && read.tolerance <= 1000,
                 "The tolerance of refinement must be from 0.05 to 1000 pixels");
    LAMI_TRY(lami_begin_edit(&context->manager));
    refining *all = context->refining;
    all->settings = read;
    all->survey.tolerance = read.tolerance;
    outdate(all->pending);
    outdate(all->shown);
    all->due = all->survey.largest_error > 0 ? 0 : HUGE_VAL;
    lami_scene_request_update(context->manager.scene);
    return lami_end_edit(&context->manager, LAM_OK);
}

lam_status lam_context_get_refinement(const lam_context *context, lam_refinement_settings *out) {
    LAMI_NOT_NULL(context);
    return LAMI_WRITE_DESC(out, context->refining->settings);
}

lam_refinement_state lam_context_refinement_state(const lam_context *context) {
    const refining *all = context ? context->refining : NULL;
    if (!all || all->survey.largest_error == 0 || (all->settings.disabled && !holds_shapes(all)))
        return LAM_REFINEMENT_DONE;
    if (all->pending || !isinf(all->due) || hash_views(all->manager->scene) != all->views_hash)
        return LAM_REFINEMENT_PENDING;
    return all->shown && lami_fine_plan_is_limited(all->shown) ? LAM_REFINEMENT_LIMITED
                                                               : LAM_REFINEMENT_DONE;
}
