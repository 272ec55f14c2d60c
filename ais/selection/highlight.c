#include "ais/selection/highlight.h"

#include "ais/selection/blocks.h"
#include "ais/selection/emphases.h"
#include "ais/selection/emphasis.h"
#include "ais/selection/members.h"
#include "ais/selection/stand_ins.h"
#include "ais/selection/style.h"
#include "ais/selection/targets.h"
#include "ais/selection/tints.h"
#include "graphic3d/services.h"
#include "prsmgr/batches.h"
#include "prsmgr/immediate.h"

#include <lamina/pmi.h>

void lami_highlight_touch_slot(lami_selection *state, uint32_t slot) {
    if (!(state->listed.data[slot] & LAMI_SLOT_DIRTY)) {
        state->listed.data[slot] |= LAMI_SLOT_DIRTY;
        state->dirty.data[state->dirty.count++] = slot;
    }
}

typedef enum change { COMES, GOES, IS_RESTYLED } change;

static void note_piece(lam_selection *set, uint32_t position, change what) {
    lami_selection *state = set->state;
    if (what != COMES)
        lami_tints_end(set, position);
    lami_tints_touch(set, position);
    if (what != IS_RESTYLED &&
        (lami_blocks_note(set, position) || lami_emphases_patch(set, position, what == COMES)))
        state->hover_dirty |= lami_hover_set(state)->count > 0;
    else
        lami_highlight_touch_slot(state, lami_owner_slot(set->owners.data[position]));
}

static void note(lam_selection *set, uint32_t position, change what) {
    lami_selection *state = set->state;
    if (set == lami_hover_set(state)) {
        state->hover_dirty = true;
        state->hovered = (lam_hit){0};
        state->cycled.view = NULL;
    } else if (set->owners.data[position].kind != LAM_OWNER_OBJECT) {
        note_piece(set, position, what);
    } else {
        const lam_object *object = lami_member_object(set, position);
        state->targets_are_stale |= set == lami_main_set(state) && lam_pmi_get(object);
        for (const lam_object *o = object; o; o = lam_object_next(o, object))
            if (o->slot != LAM_NONE)
                lami_highlight_touch_slot(state, o->slot);
    }
}

void lami_highlight_touch(lam_selection *set, uint32_t position) {
    note(set, position, COMES);
}

void lami_highlight_end(lam_selection *set, uint32_t position) {
    note(set, position, GOES);
}

void lami_highlight_restyle(lam_selection *set, uint32_t position) {
    note(set, position, IS_RESTYLED);
}

/* The set whose style the whole object takes for its own sake, or NULL. */
static const lam_selection *set_of_whole(const lami_selection *state, const lam_object *object) {
    const lam_owner owner = lami_owner(object, LAM_OWNER_OBJECT, 0);
    for (size_t i = state->sets.count; i-- > 1;) {
        const lam_selection *set = state->sets.data[i];
        if (!set->style.invisible && lami_set_find(set, owner) != LAM_NONE)
            return set;
    }
    return NULL;
}

static bool shows_pieces(const lam_selection *set, const lam_object *object) {
    return !set->style.invisible && lami_set_first_piece(set, object->slot) != LAM_NONE;
}

static lam_status refresh_pieces(lami_selection *state, lam_object *object,
                                 const lami_attributes *attributes) {
    bool has_pieces = false;
    for (size_t i = 1; i < state->sets.count; i++)
        has_pieces |= shows_pieces(state->sets.data[i], object);
    if (!has_pieces)
        return LAM_OK;
    if (!(state->listed.data[object->slot] & LAMI_SLOT_POSTPONED))
        LAMI_TRY(LAMI_PUSH(state->postponed, object->slot));
    state->listed.data[object->slot] |= LAMI_SLOT_POSTPONED;
    lami_scene_request_update(object->manager->scene);
    return lami_tints_follow_object(state, object, attributes);
}

static lam_status emphasize_pieces(const lami_selection *state, lam_object *object) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    for (size_t i = 1; i < state->sets.count; i++)
        if (shows_pieces(state->sets.data[i], object))
            LAMI_TRY(lami_emphasis_add(state->sets.data[i], object, &attributes, false));
    return LAM_OK;
}

/* A block has no record once all its object's emphases were dropped, and its set may be gone. */
static lam_status renew_blocks(lami_selection *state) {
    while (state->stale_blocks.count > 0) {
        const lami_piece_block block = state->stale_blocks.data[--state->stale_blocks.count];
        const lami_emphasis *record =
            lami_emphases_find_record(state, block.set, block.slot, block.kind);
        if (!record)
            continue;
        const uint32_t end = record->end;
        lami_emphases_drop_block(state, &block);
        const lam_status status = lami_emphasis_add_block(&block, end);
        if (status != LAM_OK) {
            lami_highlight_touch_slot(state, block.slot);
            return status;
        }
    }
    return LAM_OK;
}

lam_status lami_highlight_finish_pieces(lami_selection *state) {
    LAMI_TRY(renew_blocks(state));
    for (; state->postponed.count > 0; state->postponed.count--) {
        const uint32_t slot = state->postponed.data[state->postponed.count - 1];
        lam_object *object = state->context->manager.objects.data[slot];
        const lam_status status = object ? emphasize_pieces(state, object) : LAM_OK;
        if (status != LAM_OK) {
            lami_highlight_touch_slot(state, slot); /* Which drops what was made. */
            return status;
        }
        state->listed.data[slot] &= (uint8_t)~LAMI_SLOT_POSTPONED;
    }
    return LAM_OK;
}

static lami_boldness boldness_in(const lam_selection *set, const lami_attributes *attributes) {
    const lam_highlight_style look = lami_highlight_look(set, attributes);
    return (lami_boldness){{look.color.r, look.color.g, look.color.b, 1}, look.line_width};
}

/* `*bold` is set for a figure that its batch is to draw so. */
static lam_status refresh_object(lami_selection *state, lam_object *object, lami_boldness *bold) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const lam_selection *whole = set_of_whole(state, object);
    if (whole || object->own_tint)
        lami_object_set_tint(object, whole ? lami_highlight_tint(whole, object, &attributes)
                                           : (lam_color){0});
    if (!lami_object_is_shown(object))
        return LAM_OK;
    /* A group has nothing to emphasize, which spares deep trees a climb from each level. */
    const bool inherits = object->presentations || lami_is_batched(object);
    for (const lam_object *o = object->parent;
         inherits && !whole && o->slot != LAM_NONE && !lami_stands_apart(object, o); o = o->parent)
        whole = set_of_whole(state, o);
    if (whole && lami_is_batched(object))
        *bold = boldness_in(whole, &attributes);
    if (whole)
        LAMI_TRY(lami_emphasis_add(whole, object, &attributes, true));
    return refresh_pieces(state, object, &attributes);
}

static lam_status hover_whole(const lam_selection *hover, lam_object *root) {
    for (lam_object *object = root; object; object = lam_object_next(object, root)) {
        if (!lami_object_is_shown(object) || lami_stands_apart(object, root))
            continue;
        lami_attributes attributes;
        lami_object_resolve(object, &attributes);
        const lam_color tint = lami_highlight_tint(hover, object, &attributes);
        if (!attributes.hover.invisible)
            LAMI_TRY(lami_add_hover_copy(object, 0, 0, tint));
        if (!attributes.hover.invisible && object == root)
            LAMI_TRY(lami_hover_targets(object, tint));
        LAMI_TRY(lami_emphasis_add(hover, object, &attributes, true));
    }
    return LAM_OK;
}

static lam_status hover_piece(const lam_selection *hover, uint32_t position, lam_object *object) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    uint32_t first;
    const uint32_t count = lami_member_elements(hover, position, &first);
    if (count > 0 && !attributes.hover.invisible)
        LAMI_TRY(lami_add_hover_copy(object, first, count,
                                     lami_highlight_tint(hover, object, &attributes)));
    const bool leads = lami_set_first_piece(hover, object->slot) == position;
    return leads ? lami_emphasis_add(hover, object, &attributes, false) : LAM_OK;
}

static bool is_all_selected(const lam_selection *hover) {
    const lam_selection *selection = lami_main_set(hover->state);
    for (size_t at = 0; at < hover->owners.count; at++)
        if (hover->owners.data[at].object &&
            !lam_selection_contains(selection, hover->owners.data[at]))
            return false;
    return !selection->style.invisible;
}

static lam_status hover_member(const lam_selection *hover, uint32_t position, lam_object *object) {
    bool is_heavy;
    LAMI_TRY(lami_member_is_too_heavy(hover, position, &is_heavy));
    if (is_heavy)
        return lami_emphasis_add_stand_in(hover, object);
    return hover->owners.data[position].kind == LAM_OWNER_OBJECT
               ? hover_whole(hover, object)
               : hover_piece(hover, position, object);
}

static lam_status list_hover(const lam_selection *hover) {
    hover->state->hover_is_selected = is_all_selected(hover);
    hover->state->hover_marks_point = false;
    for (uint32_t at = 0; at < hover->owners.count && !hover->style.invisible; at++) {
        lam_object *object = lami_member_object(hover, at);
        if (object)
            LAMI_TRY(hover_member(hover, at, object));
    }
    return lami_emphasis_add_caps(hover);
}

static lam_status refresh_dirty(lami_selection *state) {
    const lami_manager *manager = &state->context->manager;
    /* A hover copy has the tints of its original's faces. */
    state->hover_dirty |= state->dirty.count > 0 && lami_hover_set(state)->count > 0;
    while (state->dirty.count > 0) {
        if (state->dirty.count > LAMI_LOOKAHEAD)
            lami_prefetch_object(manager, state->dirty.data[state->dirty.count - LAMI_LOOKAHEAD]);
        const uint32_t slot = state->dirty.data[state->dirty.count - 1];
        lami_emphases_drop(state, slot);
        lami_boldness bold = {0};
        if (slot < manager->objects.count && manager->objects.data[slot])
            LAMI_TRY(refresh_object(state, manager->objects.data[slot], &bold));
        LAMI_TRY(lami_batches_set_boldness(manager->batches, slot, bold));
        state->listed.data[slot] &= (uint8_t)~LAMI_SLOT_DIRTY;
        state->dirty.count--;
    }
    return lami_tints_refresh(state);
}

lam_status lami_highlight_refresh(lami_selection *state) {
    state->refreshing = true;
    lam_status status = refresh_dirty(state);
    if (status == LAM_OK && state->hover_dirty) {
        lami_immediate_begin(&state->context->manager.hover);
        status = list_hover(lami_hover_set(state));
        lami_immediate_end(&state->context->manager.hover);
        state->hover_dirty = status != LAM_OK;
    }
    state->refreshing = false;
    return status;
}
