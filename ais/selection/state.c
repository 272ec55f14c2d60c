/* The life of a context's selection state and of its sets, and how they follow its edits. */
#include "ais/selection/state.h"

#include "ais/selection/emphases.h"
#include "ais/selection/events.h"
#include "ais/selection/highlight.h"
#include "ais/selection/members.h"
#include "ais/selection/set.h"
#include "ais/selection/targets.h"
#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/batches.h"

#include <lamina/pmi.h>

static void destroy_state(lami_selection *state) {
    lami_scene_remove_hooks(state->context->manager.scene, state);
    while (state->emphases.count > 0)
        lami_emphases_drop(state, state->emphases.data[0].slot);
    for (size_t i = 0; i < state->sets.count; i++)
        lami_set_destroy(state->sets.data[i]);
    lami_selector_finish(&state->selector);
    lami_map_finish(&state->emphases_by_slot);
    LAMI_FREE_VECTOR(state->emphases);
    LAMI_FREE_VECTOR(state->stale_blocks);
    LAMI_FREE_VECTOR(state->hits);
    LAMI_FREE_VECTOR(state->region);
    LAMI_FREE_VECTOR(state->sets);
    LAMI_FREE_VECTOR(state->dirty);
    LAMI_FREE_VECTOR(state->postponed);
    LAMI_FREE_VECTOR(state->listed);
    LAMI_FREE_VECTOR(state->stale_tints);
    LAMI_FREE_VECTOR(state->heavy_boxes);
    state->context->selection = NULL;
    lam_free(state);
}

static lam_status reserve(void *user, size_t slot_count) {
    lami_selection *state = user;
    LAMI_TRY(LAMI_RESERVE(state->dirty, slot_count));
    LAMI_TRY(LAMI_RESERVE(state->listed, slot_count));
    while (state->listed.count < slot_count)
        state->listed.data[state->listed.count++] = 0;
    return lami_selector_reserve(&state->selector, slot_count);
}

/* Each object of a tree asks in turn, so in a very deep one the answer is a cautious yes. */
static bool may_be_hovered(const lam_selection *hover, const lam_object *object) {
    for (int depth = 0; hover->count > 0 && object && object->slot != LAM_NONE; depth++) {
        if (depth == 64 ||
            lami_set_find(hover, lami_owner(object, LAM_OWNER_OBJECT, 0)) != LAM_NONE ||
            lami_set_first_piece(hover, object->slot) != LAM_NONE)
            return true;
        object = object->parent;
    }
    return false;
}

static void follow_edit(lami_selection *state, const lami_event *event) {
    const lam_object *object = event->object;
    const bool gone = event->kind == LAMI_EVENT_ERASED || event->kind == LAMI_EVENT_REMOVED;
    const bool reshaped = event->kind == LAMI_EVENT_RESHAPED;
    /* A custom object may well redisplay itself because it is hovered. */
    const bool rebuilt = event->kind == LAMI_EVENT_RECOMPUTED && lam_object_shape(object);
    lam_selection *hover = lami_hover_set(state);
    state->hover_dirty = state->hover_dirty || may_be_hovered(hover, object);
    if (gone || reshaped || rebuilt)
        lami_set_drop_object(hover, object);

    bool highlighted = object->tint != 0 || state->emphases.count > 0 ||
                       lami_batches_boldness(object->manager->batches, object->slot).width > 0;
    for (size_t i = 1; i < state->sets.count; i++) {
        lam_selection *set = state->sets.data[i];
        highlighted |= set->first_pieces.count > 0;
        if (gone)
            lami_set_drop_object(set, object);
        else if (reshaped)
            lami_set_follow_shape(set, event);
    }
    if (highlighted)
        lami_highlight_touch_slot(state, object->slot);
}

static lam_status expect(void *user, const lami_event *event) {
    const lami_selection *state = user;
    for (size_t i = 1; i < state->sets.count; i++)
        LAMI_TRY(lami_set_expect_shape(state->sets.data[i], event));
    return LAM_OK;
}

static void notify(void *user, const lami_event *event) {
    lami_selection *state = user;
    lami_selector_notify(&state->selector, event);
    if (event->kind == LAMI_EVENT_DESTROY)
        destroy_state(state);
    else if (event->kind == LAMI_EVENT_DONE)
        lami_selection_settle(state);
    else
        follow_edit(state, event);
}

static uint64_t hash_planes(const lam_scene *scene) {
    uint64_t hash = 0;
    for (size_t i = 0; i < lam_scene_view_count(scene); i++) {
        const lam_clip_plane *planes;
        const size_t count = lam_view_clip_planes(lam_scene_view(scene, i), &planes);
        hash = lami_hash_planes(hash, planes, count);
    }
    return hash;
}

/* The hover follows caps that have moved. Highlights that lacked the memory are tried again here
 * too, where the error has someone to go to. */
static lam_status update_view(void *user, lam_view *view) {
    lami_selection *state = user;
    const uint64_t hash = hash_planes(lam_view_scene(view));
    state->hover_dirty |= hash != state->planes_hash && lami_hover_set(state)->count > 0;
    state->planes_hash = hash;
    LAMI_TRY(lami_highlight_refresh(state));
    return lami_highlight_finish_pieces(state);
}

static void forget_view(void *user, lam_view *view) {
    lami_selection *state = user;
    if (state->cycled.view == view)
        state->cycled.view = NULL;
}

static lam_status add_set(lami_selection *state, const char *name, lam_selection **out) {
    LAMI_TRY(LAMI_RESERVE(state->sets, state->sets.count + 1));
    const lam_selection fresh = {
        .state = state, .name = lami_copy_string(name), .style = LAM_INIT(lam_highlight_style)};
    *out = fresh.name ? lami_copy(&fresh, 1, sizeof fresh) : NULL;
    if (!*out) {
        lam_free(fresh.name);
        return LAM_ERROR_MEMORY;
    }
    state->sets.data[state->sets.count++] = *out;
    return LAM_OK;
}

static lam_selection *find_set(const lami_selection *state, const char *name) {
    for (size_t i = 0; i < state->sets.count; i++)
        if (!state->sets.data[i]->ended && strcmp(state->sets.data[i]->name, name) == 0)
            return state->sets.data[i];
    return NULL;
}

/* The selection stays the last. */
static lam_status add_named_set(lami_selection *state, const char *name, lam_selection **out) {
    lam_selection *main_set = lami_main_set(state);
    LAMI_TRY(add_set(state, name, out));
    state->sets.data[state->sets.count - 2] = *out;
    state->sets.data[state->sets.count - 1] = main_set;
    return LAM_OK;
}

static lam_status follow_targets(lami_selection *state) {
    lam_selection *set = find_set(state, LAM_PMI_TARGETS);
    if (!set) {
        LAMI_TRY(add_named_set(state, LAM_PMI_TARGETS, &set));
        set->style.show_through = true;
    }
    lami_owners targets = {0};
    lam_status status = lami_list_targets(lami_main_set(state), &targets);
    if (status == LAM_OK)
        status = lami_set_apply(set, LAM_SCHEME_REPLACE, targets.data, targets.count);
    LAMI_FREE_VECTOR(targets);
    return status;
}

static lam_status attach(lami_selection *state) {
    lami_manager *manager = &state->context->manager;
    state->follow_targets = follow_targets;
    lam_selection *set;
    LAMI_TRY(add_set(state, "hover", &set));
    LAMI_TRY(add_set(state, "selection", &set));
    LAMI_TRY(lami_scene_add_hook(
        manager->scene,
        &(lami_view_hook){.update = update_view, .forget = forget_view, .user = state}));
    return lami_manager_listen(manager, &(lami_listener){reserve, notify, state, expect});
}

lam_status lami_selection_of(lam_context *context, lami_selection **out) {
    *out = context->selection;
    if (*out)
        return LAM_OK;
    lami_selection *state = lami_copy(&(lami_selection){.context = context}, 1, sizeof *state);
    if (!state)
        return LAM_ERROR_MEMORY;
    lami_selector_init(&state->selector, &context->manager);
    const lam_status status = attach(state);
    if (status != LAM_OK) {
        destroy_state(state);
        return status;
    }
    *out = context->selection = state;
    return LAM_OK;
}

lam_selection *lam_context_selection(lam_context *context) {
    lami_selection *state;
    return context && lami_selection_of(context, &state) == LAM_OK ? lami_main_set(state) : NULL;
}

lam_selection *lam_context_hover(lam_context *context) {
    lami_selection *state;
    return context && lami_selection_of(context, &state) == LAM_OK ? lami_hover_set(state) : NULL;
}

lam_selection *lam_context_find_selection(lam_context *context, const char *name) {
    lami_selection *state;
    if (!context || !name || lami_selection_of(context, &state) != LAM_OK)
        return NULL;
    return find_set(state, name);
}

lam_status lam_context_add_selection(lam_context *context, const char *name,
                                     const lam_highlight_style *style, lam_selection **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(context);
    LAMI_NOT_NULL(name);
    lam_highlight_style checked;
    LAMI_TRY(lami_read_highlight_style(style, &checked));
    lami_selection *state;
    LAMI_TRY(lami_selection_of(context, &state));
    if (lam_context_find_selection(context, name))
        return lam_fail(LAM_ERROR_STATE, "There is a selection named \"%s\" already", name);
    LAMI_TRY(add_named_set(state, name, out));
    (*out)->style = checked;
    return LAM_OK;
}

void lam_context_remove_selection(lam_context *context, lam_selection *selection) {
    if (!context || !selection || selection->state != context->selection || context->manager.busy)
        return;
    lami_selection *state = selection->state;
    if (selection == lami_hover_set(state) || selection == lami_main_set(state))
        return;
    selection->ended = true;
    lami_set_empty(selection);
    lami_selection_settle(state);
}

const char *lam_selection_name(const lam_selection *selection) {
    return selection ? selection->name : NULL;
}

lam_status lam_selection_set_style(lam_selection *selection, const lam_highlight_style *style) {
    LAMI_NOT_NULL(selection);
    LAMI_TRY(lami_selection_require_idle(selection->state));
    lam_highlight_style checked;
    LAMI_TRY(lami_read_highlight_style(style, &checked));
    for (uint32_t position = 0; position < selection->owners.count; position++)
        if (selection->owners.data[position].object)
            lami_highlight_restyle(selection, position);
    selection->style = checked;
    lami_selection_settle(selection->state);
    return LAM_OK;
}

lam_status lam_selection_get_style(const lam_selection *selection, lam_highlight_style *out) {
    LAMI_NOT_NULL(selection);
    return LAMI_WRITE_DESC(out, selection->style);
}

void lam_context_begin_selection_batch(lam_context *context) {
    lami_selection *state;
    if (context && lami_selection_of(context, &state) == LAM_OK)
        state->batch_depth++;
}

void lam_context_end_selection_batch(lam_context *context) {
    lami_selection *state = context ? context->selection : NULL;
    if (state && state->batch_depth > 0 && --state->batch_depth == 0)
        lami_selection_settle(state);
}
