/* The bounds of all such objects are in one tree. When a view's camera changes, the tree is
 * searched: what is in sight is computed, and what has left it loses its presentation, which was
 * sized for another zoom. While the camera stays, only the objects in a log of changes are looked
 * at, so a hover or an edit does not pass over the others. */
#include "prsmgr/in_sight.h"

#include "graphic3d/services.h"
#include "graphic3d/view/footprint.h"
#include "prsmgr/compute.h"

#include <lamina/effects.h>

#include <stdlib.h>

/* Each eye sees somewhat more than the camera between them. */
#define STEREO_SPREAD 2

/* All that decides what a view has in sight, and what is computed for it. */
typedef struct conditions {
    uint64_t camera_revision;
    double pixel_ratio;
    double spread; /* 0 if the view culls nothing. */
    bool is_moving;
} conditions;

typedef struct watcher {
    lam_view *view;
    bool is_current; /* `slots` and their presentations are right for `seen` and `log_place`. */
    conditions seen;
    uint64_t log_place;
    LAMI_VECTOR(uint32_t) slots; /* All that may have a presentation for the view. Some repeat. */
} watcher;

typedef struct sight_index {
    lami_manager *manager;
    lami_bvh tree; /* By slot. */
    lami_slot_log changes;
    LAMI_VECTOR(watcher) watchers;
    bool lacks_some; /* There was no memory to note an object. */
    bool is_updating;
} sight_index;

/* NULL unless the slot holds a displayed object with a bound. */
static lam_object *member_at(const sight_index *index, uint32_t slot) {
    lam_object *object = index->manager->objects.data[slot];
    return object && lami_object_is_shown(object) && lami_object_has_view_bound(object) ? object
                                                                                        : NULL;
}

static lam_status note(sight_index *index, uint32_t slot) {
    LAMI_TRY(lami_bvh_reserve(&index->tree, (size_t)slot + 1));
    lami_bvh_touch(&index->tree, slot);
    lami_slot_log_add(&index->changes, slot);
    return LAM_OK;
}

typedef struct new_bounds {
    LAMI_VECTOR(lam_box) boxes;
    lami_map places; /* From a slot to its box. */
} new_bounds;

static bool new_box(void *user, uint32_t slot, lam_box *box) {
    const new_bounds *bounds = user;
    const uint32_t place = lami_map_find(&bounds->places, slot);
    if (place != LAM_NONE)
        *box = bounds->boxes.data[place];
    return place != LAM_NONE;
}

/* Classes are asked beforehand, because a tree reads its boxes on several threads. */
static lam_status ask_for_bounds(sight_index *index, new_bounds *bounds) {
    for (uint32_t i = 0; i < index->tree.pending_count; i++) {
        const uint32_t slot = index->tree.pending[i];
        const lam_object *object = member_at(index, slot);
        if (!object)
            continue;
        lam_box box;
        lami_bvh_set_reach(&index->tree, slot,
                           lami_bvh_reach(lami_object_bound_view(object, &box)));
        LAMI_TRY(lami_map_insert(&bounds->places, slot, (uint32_t)bounds->boxes.count));
        LAMI_TRY(LAMI_PUSH(bounds->boxes, lam_box_is_empty(box) ? (lam_box){0} : box));
    }
    return LAM_OK;
}

static lam_status update_tree(sight_index *index) {
    for (uint32_t slot = 0; index->lacks_some && slot < index->manager->objects.count; slot++)
        if (member_at(index, slot))
            LAMI_TRY(note(index, slot));
    index->lacks_some = false;
    new_bounds bounds = {0};
    lam_status status = ask_for_bounds(index, &bounds);
    if (status == LAM_OK)
        status = lami_bvh_update(&index->tree, new_box, &bounds);
    LAMI_FREE_VECTOR(bounds.boxes);
    lami_map_finish(&bounds.places);
    return status;
}

static conditions conditions_of(lam_view *view) {
    lam_view_options options = LAM_INIT(lam_view_options);
    lam_effects effects = LAM_INIT(lam_effects);
    const bool culls = lam_view_get_options(view, &options) == LAM_OK &&
                       lam_view_get_effects(view, &effects) == LAM_OK && !options.no_culling;
    const double spread = effects.stereo == LAM_STEREO_NONE ? 1 : STEREO_SPREAD;
    return (conditions){lam_camera_revision(lam_view_camera(view)), lam_view_pixel_ratio(view),
                        culls ? spread : 0, lam_view_is_moving(view)};
}

static bool are_same(const conditions *a, const conditions *b) {
    return a->camera_revision == b->camera_revision && a->pixel_ratio == b->pixel_ratio &&
           a->spread == b->spread && a->is_moving == b->is_moving;
}

static bool is_in_sight(const sight_index *index, const lami_mark_outlook *outlook, uint32_t slot) {
    const uint32_t leaf = index->tree.leaf_of_key[slot];
    return leaf != LAM_NONE && lami_outlook_meets(outlook, &index->tree.nodes.data[leaf]);
}

static bool is_computed_for(const lam_object *object, const lam_view *view) {
    const lami_presentation *p = object ? object->presentations : NULL;
    while (p && !((p->flags & LAMI_PRESENTATION_COMPUTED) && lami_presentation_view(p) == view))
        p = p->next;
    return p != NULL;
}

static void let_go(const sight_index *index, const lam_view *view, uint32_t slot) {
    lam_object *object = member_at(index, slot);
    if (is_computed_for(object, view)) {
        lami_presentations_drop(object, view, LAMI_PRESENTATION_COMPUTED);
        lami_notify(object, LAMI_EVENT_CHANGED);
    }
}

static lam_status list_slot(void *user, uint32_t slot) {
    watcher *w = user;
    w->slots.data[w->slots.count++] = slot;
    return LAM_OK;
}

static int by_slot(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static lam_status follow_camera(const sight_index *index, watcher *w,
                                const lami_mark_outlook *outlook) {
    LAMI_TRY(LAMI_RESERVE(w->slots, index->tree.leaf_count));
    for (size_t i = 0; i < w->slots.count; i++)
        if (!is_in_sight(index, outlook, w->slots.data[i]))
            let_go(index, w->view, w->slots.data[i]);
    w->slots.count = 0;
    (void)lami_bvh_search(&index->tree, lami_outlook_meets, outlook, list_slot, w);
    /* By slot, which is near to the order of display. That settles which text covers which. */
    if (w->slots.count > 1)
        qsort(w->slots.data, w->slots.count, sizeof *w->slots.data, by_slot);
    for (size_t i = 0; i < w->slots.count; i++)
        LAMI_TRY(lami_catch_up_with_view(member_at(index, w->slots.data[i]), w->view));
    return LAM_OK;
}

static lam_status follow_changes(const sight_index *index, watcher *w,
                                 const lami_mark_outlook *outlook) {
    for (uint64_t place = w->log_place; place < index->changes.end; place++) {
        const uint32_t slot = lami_slot_log_at(&index->changes, place);
        if (!is_in_sight(index, outlook, slot)) {
            let_go(index, w->view, slot);
            continue;
        }
        if (!is_computed_for(member_at(index, slot), w->view))
            LAMI_TRY(LAMI_PUSH(w->slots, slot));
        LAMI_TRY(lami_catch_up_with_view(member_at(index, slot), w->view));
    }
    return LAM_OK;
}

static lam_status follow(sight_index *index, watcher *w) {
    LAMI_TRY(update_tree(index));
    const conditions now = conditions_of(w->view);
    lam_viewpoint viewpoint;
    (void)lami_view_viewpoint(w->view, NULL, &viewpoint);
    const lami_mark_outlook outlook =
        now.spread > 0 ? lami_outlook_from(&viewpoint, now.pixel_ratio, now.spread, false)
                       : (lami_mark_outlook){0};
    const bool only_changes = w->is_current && are_same(&w->seen, &now) &&
                              lami_slot_log_reaches(&index->changes, w->log_place) &&
                              w->slots.count <= 2 * (size_t)index->tree.leaf_count;
    w->is_current = false;
    LAMI_TRY(only_changes ? follow_changes(index, w, &outlook) : follow_camera(index, w, &outlook));
    w->is_current = true;
    w->seen = now;
    w->log_place = index->changes.end;
    return LAM_OK;
}

static watcher *find_watcher(const sight_index *index, const lam_view *view) {
    for (size_t i = 0; i < index->watchers.count; i++)
        if (index->watchers.data[i].view == view)
            return &index->watchers.data[i];
    return NULL;
}

static lam_status update_view(void *user, lam_view *view) {
    sight_index *index = user;
    if (index->changes.end == 0 && !index->lacks_some)
        return LAM_OK;
    if (!find_watcher(index, view))
        LAMI_TRY(LAMI_PUSH(index->watchers, (watcher){view}));
    index->manager->busy = index->is_updating = true;
    const lam_status status = follow(index, find_watcher(index, view));
    index->manager->busy = index->is_updating = false;
    return status;
}

static void forget_view(void *user, lam_view *view) {
    sight_index *index = user;
    watcher *w = find_watcher(index, view);
    if (w) {
        LAMI_FREE_VECTOR(w->slots);
        *w = index->watchers.data[--index->watchers.count];
    }
}

static void destroy(sight_index *index) {
    lami_scene_remove_hooks(index->manager->scene, index);
    while (index->watchers.count > 0)
        forget_view(index, index->watchers.data[0].view);
    LAMI_FREE_VECTOR(index->watchers);
    lami_bvh_finish(&index->tree);
    lam_free(index);
}

static void notify(void *user, const lami_event *event) {
    sight_index *index = user;
    if (event->kind == LAMI_EVENT_DESTROY)
        destroy(index);
    else if (event->object && !index->is_updating && lami_object_has_view_bound(event->object))
        index->lacks_some |= note(index, event->object->slot) != LAM_OK;
}

lam_status lami_in_sight_install(lami_manager *manager) {
    sight_index *index = lam_alloc(1, sizeof *index);
    if (!index)
        return LAM_ERROR_MEMORY;
    index->manager = manager;
    lam_status status = lami_scene_add_hook(
        manager->scene,
        &(lami_view_hook){.update = update_view, .forget = forget_view, .user = index});
    if (status == LAM_OK)
        status = lami_manager_listen(manager, &(lami_listener){.notify = notify, .user = index});
    if (status != LAM_OK)
        destroy(index);
    return status;
}
