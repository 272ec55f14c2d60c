/* The members of a set. Coming and going take constant time, whatever the size of the set. */
#include "ais/selection/state.h"

/* Gaps are closed once they outnumber the members by this many. */
enum { SPARE_GAPS = 16 };

static bool is_member(const lam_selection *set, size_t position) {
    return set->owners.data[position].object != 0;
}

uint32_t lami_set_find(const lam_selection *set, lam_owner owner) {
    if (owner.kind == LAM_OWNER_OBJECT) {
        const uint32_t slot = lami_owner_slot(owner);
        const uint32_t at = slot < set->wholes.count ? set->wholes.data[slot] : LAM_NONE;
        return at != LAM_NONE && lam_owner_equal(set->owners.data[at], owner) ? at : LAM_NONE;
    }
    size_t cursor = 0;
    const uint64_t hash = lami_owner_hash(owner);
    for (uint32_t at; (at = lami_map_next(&set->pieces, hash, &cursor)) != LAM_NONE;)
        if (lam_owner_equal(set->owners.data[at], owner))
            return at;
    return LAM_NONE;
}

static uint32_t skip_gaps(const lam_selection *set, uint32_t position) {
    while (position != LAM_NONE && !is_member(set, position))
        position = set->members.data[position].next_piece;
    return position;
}

uint32_t lami_set_first_piece(const lam_selection *set, uint32_t slot) {
    return set->first_pieces.count ? skip_gaps(set, lami_map_find(&set->first_pieces, slot))
                                   : LAM_NONE;
}

uint32_t lami_set_next_piece(const lam_selection *set, uint32_t position) {
    return skip_gaps(set, set->members.data[position].next_piece);
}

/* The maps have room. */
static void index_member(lam_selection *set, uint32_t position) {
    const lam_owner owner = set->owners.data[position];
    const uint32_t slot = lami_owner_slot(owner);
    if (owner.kind == LAM_OWNER_OBJECT) {
        set->wholes.data[slot] = position;
        return;
    }
    (void)lami_map_insert(&set->pieces, lami_owner_hash(owner), position);
    const uint32_t first = lami_map_find(&set->first_pieces, slot);
    lami_map_remove(&set->first_pieces, slot, first);
    (void)lami_map_insert(&set->first_pieces, slot, position);
    set->members.data[position].next_piece = first;
}

/* Keeps an object's entry in `first_pieces` on a member, or takes it away with the last of them. */
static void unindex_member(lam_selection *set, uint32_t position) {
    const lam_owner owner = set->owners.data[position];
    const uint32_t slot = lami_owner_slot(owner);
    if (owner.kind == LAM_OWNER_OBJECT) {
        set->wholes.data[slot] = LAM_NONE;
        return;
    }
    lami_map_remove(&set->pieces, lami_owner_hash(owner), position);
    if (lami_map_find(&set->first_pieces, slot) != position)
        return;
    lami_map_remove(&set->first_pieces, slot, position);
    const uint32_t next = lami_set_next_piece(set, position);
    if (next != LAM_NONE)
        (void)lami_map_insert(&set->first_pieces, slot, next);
}

static void close_gaps(lam_selection *set) {
    if (set->count == set->owners.count)
        return;
    for (uint32_t position = (uint32_t)set->owners.count; position-- > 0;)
        if (is_member(set, position))
            unindex_member(set, position);
    uint32_t kept = 0;
    for (size_t position = 0; position < set->owners.count; position++) {
        if (!is_member(set, position))
            continue;
        set->owners.data[kept] = set->owners.data[position];
        set->members.data[kept] = set->members.data[position];
        index_member(set, kept++);
    }
    set->owners.count = set->members.count = kept;
    set->first_unannounced = 0;
}

static void tidy(lam_selection *set) {
    if (set->count == 0 || set->owners.count > 2 * set->count + SPARE_GAPS)
        close_gaps(set);
}

static void join(lam_selection *set, lam_owner owner, uint32_t index) {
    const uint32_t position = (uint32_t)set->owners.count++;
    set->owners.data[position] = (lam_owner){owner.object, owner.id, owner.kind};
    set->members.data[set->members.count++] = (lami_member){
        .index = index, .next_piece = LAM_NONE, .stamp = set->stamp, .announced = false};
    index_member(set, position);
    set->count++;
    set->has_news = true;
    lami_highlight_touch(set, position);
}

static void leave(lam_selection *set, uint32_t position, bool vanished) {
    lami_highlight_end(set, position);
    if (set->watchers.count > 0 && set->members.data[position].announced)
        set->departures.data[set->departures.count++] =
            (lami_departure){set->owners.data[position], vanished};
    unindex_member(set, position);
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
    if (!*valid || owner.kind == LAM_OWNER_OBJECT || !lam_object_shape(object))
        return LAM_OK;
    LAMI_TRY(lami_shape_find(lam_object_shape(object), owner.kind, owner.id, index));
    *valid = *index != LAM_NONE;
    return LAM_OK;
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
    LAMI_TRY(LAMI_RESERVE(set->owners, set->owners.count + count));
    LAMI_TRY(LAMI_RESERVE(set->members, set->members.count + count));
    if (set->watchers.count > 0)
        LAMI_TRY(LAMI_RESERVE(set->departures, set->departures.count + set->count + count));
    LAMI_TRY(lami_map_reserve(&set->first_pieces,
                              LAMI_MIN(set->first_pieces.count + pieces, slot_count)));
    return lami_map_reserve(&set->pieces, set->pieces.count + pieces);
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
            if (is_member(set, position) && set->members.data[position].stamp != set->stamp)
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
        if (is_member(set, position))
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

void lami_set_follow_shape(lam_selection *set, const lam_object *object) {
    for (uint32_t at = lami_set_first_piece(set, object->slot); at != LAM_NONE;
         at = lami_set_next_piece(set, at)) {
        const lam_owner owner = set->owners.data[at];
        uint32_t *index = &set->members.data[at].index;
        if (lami_shape_find(lam_object_shape(object), owner.kind, owner.id, index) != LAM_OK ||
            *index == LAM_NONE)
            leave(set, at, true);
    }
    tidy(set);
}

void lami_set_destroy(lam_selection *set) {
    LAMI_FREE_VECTOR(set->owners);
    LAMI_FREE_VECTOR(set->members);
    LAMI_FREE_VECTOR(set->watchers);
    LAMI_FREE_VECTOR(set->departures);
    LAMI_FREE_VECTOR(set->wholes);
    lami_map_finish(&set->pieces);
    lami_map_finish(&set->first_pieces);
    lam_free(set->name);
    lam_free(set);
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

size_t lam_selection_count(const lam_selection *selection) {
    return selection ? selection->count : 0;
}

bool lam_selection_contains(const lam_selection *selection, lam_owner owner) {
    return selection && lami_set_find(selection, owner) != LAM_NONE;
}

size_t lam_selection_owners(lam_selection *selection, const lam_owner **owners) {
    if (selection)
        close_gaps(selection);
    if (owners)
        *owners = selection ? selection->owners.data : NULL;
    return lam_selection_count(selection);
}
