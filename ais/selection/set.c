#include "ais/selection/set.h"

#include "ais/selection/events.h"
#include "ais/selection/highlight.h"
#include "ais/selection/members.h"
#include "prsmgr/piecewise.h"
#include "prsmgr/succession.h"

/* Gaps are closed once they outnumber the members by this many. */
enum { SPARE_GAPS = 16 };

static void tidy(lam_selection *set) {
    if (set->count == 0 || set->owners.count > 2 * set->count + SPARE_GAPS)
        lami_set_close_gaps(set);
}

static void join(lam_selection *set, lam_owner owner, uint32_t index) {
    const uint32_t position = (uint32_t)set->owners.count++;
    set->owners.data[position] = (lam_owner){owner.object, owner.id, owner.kind};
    set->members.data[set->members.count++] = (lami_member){
        .index = index, .next_piece = LAM_NONE, .stamp = set->stamp, .announced = false};
    lami_set_index(set, position);
    set->count++;
    set->has_news = true;
    lami_highlight_touch(set, position);
}

static void leave(lam_selection *set, uint32_t position, bool vanished) {
    LAMI_INVARIANT(lami_is_member(set, position) && set->count > 0);
    lami_highlight_end(set, position);
    if (set->watchers.count > 0 && set->members.data[position].announced)
        set->departures.data[set->departures.count++] =
            (lami_departure){set->owners.data[position], vanished};
    lami_set_unindex(set, position);
    set->owners.data[position] = (lam_owner){0};
    set->count--;
    set->has_news = true;
}

/* Whether an owner may join a set, and its place in its shape. */
static lam_status check_owner(const lam_selection *set, lam_owner owner, uint32_t *index,
                              bool *valid) {
    const lam_object *object = lami_owner_object(&set->state->context->manager, owner);
    *index = LAM_NONE;
    *valid = object && lami_object_is_shown(object) && owner.kind < 32 &&
             (owner.kind != LAM_OWNER_OBJECT || owner.id == 0);
    if (!*valid || owner.kind == LAM_OWNER_OBJECT)
        return LAM_OK;
    const lami_piecewise_class *cls = lami_piecewise_class_of(object);
    if (cls)
        *index = cls->index_of(object, owner.kind, owner.id);
    else if (lam_object_shape(object))
        LAMI_TRY(lami_shape_find(lam_object_shape(object), owner.kind, owner.id, index));
    else
        return LAM_OK;
    *valid = *index != LAM_NONE;
    return LAM_OK;
}

/* Makes room for more owners, of which so many are pieces. */
static lam_status reserve(lam_selection *set, size_t count, size_t pieces) {
    const size_t slot_count = set->state->context->manager.objects.count;
    LAMI_TRY(LAMI_RESERVE(set->owners, set->owners.count + count));
    LAMI_TRY(LAMI_RESERVE(set->members, set->members.count + count));
    if (set->watchers.count > 0)
        LAMI_TRY(LAMI_RESERVE(set->departures, set->departures.count + set->count + count));
    LAMI_TRY(lami_map_reserve(&set->first_pieces,
                              LAMI_MIN(set->first_pieces.count + pieces, slot_count)));
    return lami_map_reserve(&set->pieces, set->pieces.count + pieces);
}

/* Does all that can fail in adding these owners. */
static lam_status prepare(lam_selection *set, const lam_owner *owners, size_t count) {
    if (count >= LAM_NONE - set->owners.count)
        return lam_fail(LAM_ERROR_LIMIT, "A selection holds fewer than 2^32 owners");
    const size_t slot_count = set->state->context->manager.objects.count;
    size_t pieces = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t index;
        bool valid = false;
        if (owners[i].kind != LAM_OWNER_OBJECT)
            LAMI_TRY(check_owner(set, owners[i], &index, &valid));
        pieces += valid;
    }
    if (pieces < count) {
        LAMI_TRY(LAMI_RESERVE(set->wholes, slot_count));
        while (set->wholes.count < slot_count)
            set->wholes.data[set->wholes.count++] = LAM_NONE;
    }
    return reserve(set, count, pieces);
}

static void add(lam_selection *set, lam_owner owner, bool toggles) {
    const uint32_t position = lami_set_find(set, owner);
    if (position != LAM_NONE) {
        lami_member *member = &set->members.data[position];
        member->leaving |= toggles && member->stamp != set->stamp;
        member->stamp = set->stamp;
        return;
    }
    uint32_t index;
    bool valid;
    if (check_owner(set, owner, &index, &valid) == LAM_OK && valid)
        join(set, owner, index);
}

lam_status lami_set_apply(lam_selection *set, lam_scheme scheme, const lam_owner *owners,
                          size_t count) {
    const uint32_t old_end = (uint32_t)set->owners.count;
    if (scheme != LAM_SCHEME_REMOVE) {
        LAMI_TRY(prepare(set, owners, count));
        set->stamp++;
        for (size_t i = 0; i < count; i++) {
            if (i + LAMI_LOOKAHEAD < count)
                lami_prefetch_object(&set->state->context->manager,
                                     lami_owner_slot(owners[i + LAMI_LOOKAHEAD]));
            add(set, owners[i], scheme == LAM_SCHEME_TOGGLE);
        }
    }
    if (scheme == LAM_SCHEME_REPLACE) {
        for (uint32_t position = old_end; position-- > 0;)
            if (lami_is_member(set, position) && set->members.data[position].stamp != set->stamp)
                leave(set, position, false);
    } else if (scheme != LAM_SCHEME_ADD) {
        for (size_t i = 0; i < count; i++) {
            const uint32_t position = lami_set_find(set, owners[i]);
            if (position != LAM_NONE &&
                (scheme == LAM_SCHEME_REMOVE || set->members.data[position].leaving))
                leave(set, position, false);
        }
    }
    tidy(set);
    return LAM_OK;
}

void lami_set_empty(lam_selection *set) {
    for (uint32_t position = (uint32_t)set->owners.count; position-- > 0;)
        if (lami_is_member(set, position))
            leave(set, position, false);
    tidy(set);
}

void lami_set_drop_object(lam_selection *set, const lam_object *object) {
    if (set->count == 0)
        return;
    const uint32_t whole = lami_set_find(set, lami_owner(object, LAM_OWNER_OBJECT, 0));
    if (whole != LAM_NONE)
        leave(set, whole, false);
    for (uint32_t at; (at = lami_set_first_piece(set, object->slot)) != LAM_NONE;)
        leave(set, at, false);
    tidy(set);
}

static lami_heirs heirs_of(const lam_selection *set, uint32_t position, const lami_event *event) {
    return (lami_heirs){event->succession, set->owners.data[position].kind,
                        set->owners.data[position].id};
}

lam_status lami_set_expect_shape(lam_selection *set, const lami_event *event) {
    for (uint32_t at = lami_set_first_piece(set, event->object->slot); at != LAM_NONE;
         at = lami_set_next_piece(set, at)) {
        lami_heirs heirs = heirs_of(set, at, event);
        for (uint64_t id; lami_next_heir(&heirs, &id);)
            set->expected_heirs += id != heirs.id;
    }
    if (set->expected_heirs == 0)
        return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(set->heirs, set->expected_heirs));
    return reserve(set, set->expected_heirs, set->expected_heirs);
}

/* A piece that is among its own heirs keeps its place. The others are noted, to join last. */
static void follow_piece(lam_selection *set, uint32_t position, const lami_event *event) {
    const size_t noted = set->heirs.count;
    lami_heirs heirs = heirs_of(set, position, event);
    uint32_t *index = &set->members.data[position].index;
    *index = LAM_NONE;
    for (uint64_t id; lami_next_heir(&heirs, &id);) {
        if (id != heirs.id)
            set->heirs.data[set->heirs.count++] = lami_owner(event->object, heirs.kind, id);
        else
            (void)lami_shape_find(lam_object_shape(event->object), heirs.kind, id, index);
    }
    if (*index == LAM_NONE)
        leave(set, position, set->heirs.count == noted);
}

void lami_set_follow_shape(lam_selection *set, const lami_event *event) {
    for (uint32_t at = lami_set_first_piece(set, event->object->slot); at != LAM_NONE;
         at = lami_set_next_piece(set, at))
        follow_piece(set, at, event);
    for (size_t i = 0; i < set->heirs.count; i++)
        add(set, set->heirs.data[i], false);
    set->heirs.count = set->expected_heirs = 0;
    tidy(set);
}

static bool is_within(const lam_selection *set, const lam_owner *owners) {
    const uintptr_t offset = (uintptr_t)owners - (uintptr_t)set->owners.data;
    return offset < set->owners.count * sizeof *owners;
}

lam_status lam_selection_apply(lam_selection *selection, lam_scheme scheme, const lam_owner *owners,
                               size_t count) {
    LAMI_NOT_NULL(selection);
    LAMI_REQUIRE(owners || count == 0, "lam_selection_apply: owners is NULL");
    LAMI_REQUIRE((unsigned)scheme <= LAM_SCHEME_TOGGLE, "There is no selection scheme %d", scheme);
    LAMI_TRY(lami_selection_require_idle(selection->state));
    /* The set's own list may move as it grows. */
    lam_owner *copy = NULL;
    if (count > 0 && is_within(selection, owners)) {
        owners = copy = lami_copy(owners, count, sizeof *owners);
        if (!copy)
            return LAM_ERROR_MEMORY;
    }
    const lam_status status = lami_set_apply(selection, scheme, owners, count);
    lam_free(copy);
    lami_selection_settle(selection->state);
    return status;
}

lam_status lam_selection_apply_object(lam_selection *selection, lam_scheme scheme,
                                      lam_object *object) {
    LAMI_NOT_NULL(object);
    const lam_owner owner = lam_object_owner(object);
    return lam_selection_apply(selection, scheme, &owner, 1);
}

void lam_selection_clear(lam_selection *selection) {
    if (!selection || selection->state->context->manager.busy)
        return;
    lami_set_empty(selection);
    lami_selection_settle(selection->state);
}
