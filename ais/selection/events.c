#include "ais/selection/events.h"

#include "ais/selection/highlight.h"
#include "ais/selection/members.h"
#include "graphic3d/services.h"

/* An owner that left and came back within a batch is no news. */
static void cancel_returns(lam_selection *set) {
    size_t kept = 0;
    for (size_t i = 0; i < set->departures.count; i++) {
        const uint32_t position = lami_set_find(set, set->departures.data[i].owner);
        if (position == LAM_NONE)
            set->departures.data[kept++] = set->departures.data[i];
        else
            set->members.data[position].announced = true;
    }
    set->departures.count = kept;
}

static size_t list_departures(const lam_selection *set, bool vanished, lam_owner *out) {
    size_t count = 0;
    for (size_t i = 0; i < set->departures.count; i++)
        if (set->departures.data[i].vanished == vanished)
            out[count++] = set->departures.data[i].owner;
    return count;
}

/* Moves the set's news into an event whose lists are in `room`. */
static lam_selection_event take_news(lam_selection *set, lam_owner *room) {
    lam_selection_event event = {
        .struct_size = sizeof event, .context = set->state->context, .selection = set};
    cancel_returns(set);
    for (size_t at = set->first_unannounced; at < set->owners.count; at++) {
        if (set->owners.data[at].object && !set->members.data[at].announced)
            room[event.added_count++] = set->owners.data[at];
        set->members.data[at].announced = true;
    }
    lam_owner *removed = room + event.added_count;
    event.vanished_count =
        list_departures(set, true, removed + list_departures(set, false, removed));
    event.removed_count = set->departures.count;
    event.added = room;
    event.removed = removed;
    set->departures.count = 0;
    set->first_unannounced = set->owners.count;
    set->has_news = false;
    return event;
}

/* Returns true if callbacks ran. Without the memory for it, the news waits for the next change. */
static bool announce(lam_selection *set) {
    if (!set->has_news || set->watchers.count == 0 || set->ended)
        return false;
    const size_t most = set->owners.count - set->first_unannounced + set->departures.count;
    lam_owner *room = lam_alloc(most + 1, sizeof *room);
    if (!room)
        return false;
    const lam_selection_event event = take_news(set, room);
    const size_t count = event.added_count + event.removed_count > 0 ? set->watchers.count : 0;
    for (size_t i = 0; i < count && !set->ended; i++) {
        const lami_watcher watcher = set->watchers.data[i];
        if (watcher.callback)
            LAMI_CALL_HOST(watcher.callback(&event, watcher.user));
    }
    lam_free(room);
    return count > 0;
}

static void sweep_watchers(lam_selection *set) {
    size_t kept = 0;
    for (size_t i = 0; i < set->watchers.count; i++)
        if (set->watchers.data[i].callback)
            set->watchers.data[kept++] = set->watchers.data[i];
    set->watchers.count = kept;
}

static void sweep_sets(lami_selection *state) {
    size_t kept = 0;
    for (size_t i = 0; i < state->sets.count; i++) {
        lam_selection *set = state->sets.data[i];
        sweep_watchers(set);
        if (set->ended)
            lami_set_destroy(set);
        else
            state->sets.data[kept++] = set;
    }
    state->sets.count = kept;
}

static void announce_all(lami_selection *state) {
    if (state->announcing)
        return;
    state->announcing = true;
    for (bool again = true; again && state->batch_depth == 0;) {
        again = false;
        for (size_t i = 0; i < state->sets.count; i++)
            again |= announce(state->sets.data[i]);
    }
    state->announcing = false;
    sweep_sets(state);
}

lam_status lam_selection_add_callback(lam_selection *selection, lam_selection_callback *callback,
                                      void *user) {
    LAMI_NOT_NULL(selection);
    LAMI_NOT_NULL(callback);
    LAMI_TRY(LAMI_RESERVE(selection->departures, selection->departures.count + selection->count));
    LAMI_TRY(LAMI_PUSH(selection->watchers, (lami_watcher){callback, user}));
    if (selection->watchers.count == 1) {
        /* What happened while nobody watched is not told afterwards. */
        for (size_t at = 0; at < selection->members.count; at++)
            selection->members.data[at].announced = true;
        selection->departures.count = 0;
        selection->first_unannounced = selection->members.count;
    }
    return LAM_OK;
}

void lam_selection_remove_callback(lam_selection *selection, lam_selection_callback *callback,
                                   void *user) {
    if (!selection)
        return;
    for (size_t i = 0; i < selection->watchers.count; i++) {
        lami_watcher *watcher = &selection->watchers.data[i];
        if (watcher->callback == callback && watcher->user == user) {
            watcher->callback = NULL;
            break;
        }
    }
    if (!selection->state->announcing)
        sweep_watchers(selection);
}

lam_status lami_selection_require_idle(const lami_selection *state) {
    if (!state->context->manager.busy)
        return LAM_OK;
    return lam_fail(LAM_ERROR_STATE, "Picks and selections must wait until a filter or a compute "
                                     "function has returned");
}

void lami_selection_settle(lami_selection *state) {
    if (state->refreshing)
        return;
    if (state->targets_are_stale && !state->context->manager.busy)
        state->targets_are_stale = state->follow_targets(state) != LAM_OK;
    if (lami_highlight_refresh(state) != LAM_OK)
        lami_scene_request_update(state->context->manager.scene);
    if (state->batch_depth == 0 && !state->context->manager.busy)
        announce_all(state);
}
