/* Hiding the objects of a set, or all the others. */
#include "ais/measure/measurements.h"
#include "ais/selection/events.h"
#include "selectmgr/drawn.h"

enum { ERASABLE, HOLDS_SPARED, SPARED };

/* Takes the list, and erases its objects with one event for each set. */
static lam_status erase_all(lam_context *context, lami_owners *owners, lam_status status) {
    lam_context_begin_selection_batch(context);
    for (size_t i = 0; i < owners->count && status == LAM_OK; i++) {
        lam_object *object = lam_context_owner_object(context, owners->data[i]);
        if (object && lami_object_is_shown(object))
            status = lam_context_erase(context, object);
    }
    LAMI_FREE_VECTOR(*owners);
    lam_context_end_selection_batch(context);
    return status;
}

lam_status lam_selection_erase(lam_selection *selection) {
    LAMI_NOT_NULL(selection);
    LAMI_TRY(lami_selection_require_idle(selection->state));
    lami_owners owners = {0};
    LAMI_TRY(LAMI_RESERVE(owners, selection->owners.count));
    for (size_t at = 0; at < selection->owners.count; at++)
        owners.data[owners.count++] = selection->owners.data[at];
    return erase_all(selection->state->context, &owners, LAM_OK);
}

/* A grid, a view cube or a manipulator, rather than a part of the model. A measurement hides
 * with its parts by itself. */
static bool is_helper(const lam_object *object) {
    if (lam_object_shape(object))
        return false;
    if (lami_measurement_mover(object))
        return true;
    const lami_presentation *cursor = NULL;
    const lam_object_class *cls = lami_object_source(object)->cls;
    const bool draws = cls->compute_view || lami_object_next_structure(object, NULL, &cursor);
    return draws && (!cls->compute_selection || lami_object_is_persistent(object));
}

static void spare(uint8_t *fates, const lam_object *object, uint8_t fate) {
    fates[object->slot] = LAMI_MAX(fate, fates[object->slot]);
    for (const lam_object *o = object->parent; o->slot != LAM_NONE && !fates[o->slot];
         o = o->parent)
        fates[o->slot] = HOLDS_SPARED;
}

static lam_status list_others(const lam_selection *set, uint8_t *fates, lami_owners *others) {
    const lami_manager *manager = &set->state->context->manager;
    for (size_t at = 0; at < set->owners.count; at++)
        if (lami_member_object(set, at))
            spare(fates, lami_member_object(set, at), SPARED);
    for (size_t slot = 0; slot < manager->objects.count; slot++)
        if (manager->objects.data[slot] && is_helper(manager->objects.data[slot]))
            spare(fates, manager->objects.data[slot], HOLDS_SPARED);
    const lam_object *root = manager->root;
    for (const lam_object *object = root->first_child; object;) {
        const uint8_t fate = fates[object->slot];
        if (fate == ERASABLE)
            LAMI_TRY(LAMI_PUSH(*others, lami_owner(object, LAM_OWNER_OBJECT, 0)));
        object = fate == HOLDS_SPARED && object->first_child ? object->first_child
                                                             : lami_object_skip(object, root);
    }
    return LAM_OK;
}

lam_status lam_selection_isolate(lam_selection *selection) {
    LAMI_NOT_NULL(selection);
    LAMI_TRY(lami_selection_require_idle(selection->state));
    if (selection->count == 0)
        return LAM_OK;
    lam_context *context = selection->state->context;
    const size_t slot_count = context->manager.objects.count;
    uint8_t *fates = lam_alloc(slot_count, sizeof *fates);
    if (!fates)
        return LAM_ERROR_MEMORY;
    memset(fates, ERASABLE, slot_count);
    lami_owners others = {0};
    const lam_status status = list_others(selection, fates, &others);
    lam_free(fates);
    return erase_all(context, &others, status);
}
