#include "ais/selection/emphases.h"

#include "ais/selection/members.h"
#include "ais/selection/stand_ins.h"
#include "selectmgr/piece.h"
#include "shape/aggregates.h"

/* What shows through is drawn over the hover, and so again at each move of the pointer. Past this
 * weight it all goes into the kept frame, until none is left. */
enum { MOST_IMMEDIATE_WEIGHT = 50000 };

static lam_status keep_what_shows_through(lami_selection *state) {
    for (size_t i = 0; i < state->emphases.count; i++)
        if (state->emphases.data[i].through_weight > 0)
            LAMI_TRY(
                lam_structure_set_layer(state->emphases.data[i].structure, LAM_LAYER_ANNOTATION));
    state->through_is_kept = true;
    return LAM_OK;
}

static uint64_t key_of(uint32_t slot, uint32_t block) {
    return (uint64_t)block << 32 | slot;
}

lam_status lami_emphases_add(lami_selection *state, lami_emphasis emphasis, bool shows_through) {
    emphasis.through_weight = shows_through ? lami_structure_weight(emphasis.structure) : 0;
    if (!state->through_is_kept &&
        state->through_weight + emphasis.through_weight > MOST_IMMEDIATE_WEIGHT)
        LAMI_TRY(keep_what_shows_through(state));
    if (shows_through && state->through_is_kept)
        LAMI_TRY(lam_structure_set_layer(emphasis.structure, LAM_LAYER_ANNOTATION));
    LAMI_TRY(LAMI_RESERVE(state->emphases, state->emphases.count + 1));
    LAMI_TRY(lami_map_insert(&state->emphases_by_slot, key_of(emphasis.slot, emphasis.block),
                             (uint32_t)state->emphases.count));
    state->emphases.data[state->emphases.count++] = emphasis;
    state->through_weight += emphasis.through_weight;
    if (emphasis.structure)
        lam_structure_display(lam_structure_ref(emphasis.structure));
    return LAM_OK;
}

static void drop(lami_selection *state, uint32_t index) {
    lami_map *by_slot = &state->emphases_by_slot;
    lami_emphasis *emphasis = &state->emphases.data[index];
    lam_structure_erase(emphasis->structure);
    lam_structure_unref(emphasis->structure);
    state->through_weight -= emphasis->through_weight;
    state->through_is_kept &= state->through_weight > 0;
    lami_map_remove(by_slot, key_of(emphasis->slot, emphasis->block), index);
    const uint32_t last = (uint32_t)--state->emphases.count;
    if (index != last) {
        *emphasis = state->emphases.data[last];
        lami_map_remove(by_slot, key_of(emphasis->slot, emphasis->block), last);
        (void)lami_map_insert(by_slot, key_of(emphasis->slot, emphasis->block), index);
    }
}

/* Records come under the key without a block, and tell how many blocks there may be. */
void lami_emphases_drop(lami_selection *state, uint32_t slot) {
    uint32_t end = 0;
    for (uint32_t block = 0; (uint64_t)block * LAMI_BLOCK_SIZE < (uint64_t)end + LAMI_BLOCK_SIZE;
         block++) {
        const uint64_t key = key_of(slot, block);
        for (uint32_t i; (i = lami_map_find(&state->emphases_by_slot, key)) != LAM_NONE;) {
            end = LAMI_MAX(end, state->emphases.data[i].end);
            drop(state, i);
        }
    }
}

static uint32_t find(const lami_selection *state, const lam_selection *set, uint64_t key,
                     uint32_t kind) {
    size_t cursor = 0;
    uint32_t i;
    do
        i = lami_map_next(&state->emphases_by_slot, key, &cursor);
    while (i != LAM_NONE &&
           (state->emphases.data[i].pieces_of != set || state->emphases.data[i].kind != kind));
    return i;
}

void lami_emphases_drop_block(lami_selection *state, const lami_piece_block *block) {
    const uint64_t key = key_of(block->slot, block->number + 1);
    for (uint32_t i; (i = find(state, block->set, key, block->kind)) != LAM_NONE;)
        drop(state, i);
}

lami_emphasis *lami_emphases_find_record(const lami_selection *state, const lam_selection *set,
                                         uint32_t slot, uint32_t kind) {
    const uint32_t i = find(state, set, key_of(slot, 0), kind);
    return i != LAM_NONE && !state->emphases.data[i].structure ? &state->emphases.data[i] : NULL;
}

/* The structures for a single piece hold only an excerpt, and pieces may overlap if they are
 * aggregates or of two kinds. */
static bool is_one_of_several_alike(const lam_selection *set, uint32_t slot) {
    uint32_t at = lami_set_first_piece(set, slot);
    for (int i = 0; i < 2 && at != LAM_NONE; i++)
        at = lami_set_next_piece(set, at);
    const uint32_t kinds = set->piece_kinds;
    return at != LAM_NONE && !(kinds & (kinds - 1)) &&
           !lami_is_aggregate_kind(lami_take_mode(&(uint32_t){kinds}));
}

static bool patch(const lami_emphasis *emphasis, uint32_t first, uint32_t count, bool shown) {
    const lam_element_style *style = LAM_DESC(lam_element_style, .color = emphasis->color);
    bool is_done = lam_structure_has_flag(emphasis->structure, LAM_STRUCTURE_STYLED_ONLY);
    for (uint32_t i = 0; is_done && i < count; i++)
        is_done = lam_structure_set_element_style(emphasis->structure, first + i,
                                                  shown ? style : NULL) == LAM_OK;
    return is_done;
}

bool lami_emphases_patch(const lam_selection *set, uint32_t position, bool shown) {
    const lami_selection *state = set->state;
    const uint32_t slot = lami_owner_slot(set->owners.data[position]);
    if (state->emphases.count == 0 || state->listed.data[slot] ||
        !is_one_of_several_alike(set, slot))
        return false;
    uint32_t first;
    const uint32_t count = lami_member_elements(set, position, &first);
    bool is_patched = false;
    size_t cursor = 0;
    for (uint32_t i;
         count > 0 && (i = lami_map_next(&state->emphases_by_slot, slot, &cursor)) != LAM_NONE;) {
        if (state->emphases.data[i].pieces_of != set)
            continue;
        if (!patch(&state->emphases.data[i], first, count, shown))
            return false;
        is_patched = true;
    }
    return is_patched;
}
