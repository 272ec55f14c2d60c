#include "ais/selection/blocks.h"

#include "ais/selection/emphases.h"
#include "ais/selection/members.h"
#include "base/sort.h"
#include "graphic3d/services.h"
#include "prsmgr/piecewise.h"
#include "shape/shape.h"

/* A change that reaches more blocks is bulk work. */
enum { MOST_STALE_BLOCKS = 256 };

lam_status lami_list_pieces(const lam_selection *set, uint32_t slot, uint32_t kind,
                            lami_piece_list *out) {
    for (uint32_t at = lami_set_first_piece(set, slot); at != LAM_NONE;
         at = lami_set_next_piece(set, at))
        if (set->owners.data[at].kind == kind)
            LAMI_TRY(LAMI_PUSH(*out, lami_sort_item(set->members.data[at].index, at)));
    if (out->count > LAMI_FEW_PIECES) {
        LAMI_TRY(LAMI_RESERVE(*out, 2 * out->count));
        lami_sort(out->data, out->data + out->count, out->count);
    }
    return LAM_OK;
}

static uint64_t id_of(const lam_object *object, uint32_t kind, uint32_t index) {
    const lami_piecewise_class *cls = lami_piecewise_class_of(object);
    if (cls)
        return cls->id_of(object, kind, index);
    if (lam_shape_get_kind(lam_object_shape(object)) == LAM_SHAPE_POINT_CLOUD)
        return index;
    const lam_topology *topology = lami_shape_known_topology(lam_object_shape(object));
    return kind == LAM_OWNER_EDGE ? topology->edges[index].id : topology->corners[index].id;
}

uint32_t lami_find_piece(const lam_selection *set, const lam_object *object, uint32_t kind,
                         uint32_t index) {
    const uint32_t at = lami_set_find(set, lami_owner(object, kind, id_of(object, kind, index)));
    return at != LAM_NONE && set->members.data[at].index == index ? at : LAM_NONE;
}

lam_status lami_list_block(const lami_piece_block *block, uint32_t end, lami_piece_list *out) {
    const lam_object *object = block->set->state->context->manager.objects.data[block->slot];
    for (uint32_t index = block->number * LAMI_BLOCK_SIZE;
         index < end && index / LAMI_BLOCK_SIZE == block->number; index++) {
        const uint32_t at = lami_find_piece(block->set, object, block->kind, index);
        if (at != LAM_NONE)
            LAMI_TRY(LAMI_PUSH(*out, lami_sort_item(index, at)));
    }
    return LAM_OK;
}

static bool note_stale(lami_selection *state, lami_piece_block block) {
    for (size_t i = 0; i < state->stale_blocks.count; i++) {
        const lami_piece_block *known = &state->stale_blocks.data[i];
        if (known->number == block.number && known->slot == block.slot &&
            known->kind == block.kind && known->set == block.set)
            return true;
    }
    return state->stale_blocks.count < MOST_STALE_BLOCKS &&
           LAMI_PUSH(state->stale_blocks, block) == LAM_OK;
}

bool lami_blocks_note(const lam_selection *set, uint32_t position) {
    lami_selection *state = set->state;
    const lam_owner owner = set->owners.data[position];
    const uint32_t slot = lami_owner_slot(owner);
    lami_emphasis *record = state->listed.data[slot] || set->count < LAMI_FEW_PIECES / 2
                                ? NULL
                                : lami_emphases_find_record(state, set, slot, owner.kind);
    /* The record goes with the object's last piece, as it must not outlive the set. */
    if (!record || lami_set_next_piece(set, lami_set_first_piece(set, slot)) == LAM_NONE)
        return false;
    uint32_t indices[1 + LAMI_MOST_NEIGHBORS] = {set->members.data[position].index};
    const lam_object *object = lami_member_object(set, position);
    if (!object || indices[0] == LAM_NONE)
        return false;
    const lami_piecewise_class *cls = lami_piecewise_class_of(object);
    const size_t count =
        1 + (cls ? cls->neighbors_of(object, owner.kind, indices[0], indices + 1) : 0);
    record->end = LAMI_MAX(record->end, indices[0] + 1);
    for (size_t i = 0; i < count; i++)
        if (!note_stale(state,
                        (lami_piece_block){set, slot, owner.kind, indices[i] / LAMI_BLOCK_SIZE}))
            return false;
    lami_scene_request_update(object->manager->scene);
    return true;
}
