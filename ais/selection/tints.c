#include "ais/selection/tints.h"

#include "ais/selection/members.h"
#include "ais/selection/style.h"
#include "base/linear.h"
#include "prsmgr/elements.h"
#include "selectmgr/piece.h"
#include "shape/shape.h"

static lam_status tint_piece(const lam_selection *set, uint32_t position, lam_color tint) {
    lam_object *object = lami_member_object(set, position);
    uint32_t first;
    const uint32_t count = lami_member_elements(set, position, &first);
    for (uint32_t i = 0; i < count; i++)
        LAMI_TRY(lami_object_set_element_tint(object, first + i, tint));
    return LAM_OK;
}

void lami_tints_touch(const lam_selection *set, uint32_t position) {
    lam_object *object = lami_member_object(set, position);
    lami_element_run run = {.slot = object->slot};
    run.count = lami_member_elements(set, position, &run.first);
    /* Without the memory for a note, all the object's pieces are tinted anew. */
    if (run.count > 0 && LAMI_PUSH(set->state->stale_tints, run) != LAM_OK && object->extra)
        object->extra->elements.tinted_for = 0;
}

void lami_tints_end(const lam_selection *set, uint32_t position) {
    (void)tint_piece(set, position, (lam_color){0});
}

lam_status lami_tints_follow_object(const lami_selection *state, lam_object *object,
                                    const lami_attributes *attributes) {
    LAMI_TRY(lami_object_need_extra(object));
    const uint64_t color = (uint64_t)lami_pack_color(lami_attributes_color(attributes)) + 1;
    if (object->extra->elements.tinted_for == color)
        return LAM_OK;
    object->extra->elements.tinted_for = 0;
    for (size_t i = 1; i < state->sets.count; i++) {
        const lam_selection *set = state->sets.data[i];
        const lam_color tint = lami_highlight_tint(set, object, attributes);
        for (uint32_t at = lami_set_first_piece(set, object->slot);
             at != LAM_NONE && !set->style.invisible; at = lami_set_next_piece(set, at))
            LAMI_TRY(tint_piece(set, at, tint));
    }
    object->extra->elements.tinted_for = color;
    return LAM_OK;
}

/* The id of the owner of one kind that has this element. `topology` is NULL for a custom object. */
static bool find_id(const lam_topology *topology, uint32_t kind, uint32_t element, uint64_t *id) {
    *id = element;
    if (!topology)
        return true;
    if (element >= topology->face_count || (kind != LAM_OWNER_FACE && kind != LAM_OWNER_SOLID))
        return false;
    *id = kind == LAM_OWNER_FACE ? topology->faces[element].id : 0;
    if (kind == LAM_OWNER_FACE || topology->solid_count == 0)
        return true;
    const uint32_t solid = lami_solid_of_face(topology, element);
    if (solid != LAM_NONE)
        *id = topology->solids[solid].id;
    return solid != LAM_NONE;
}

static bool holds_element(const lam_selection *set, const lam_object *object,
                          const lam_topology *topology, uint32_t kind, uint32_t element) {
    uint64_t id;
    if (!topology || !lami_is_aggregate_kind(kind))
        return find_id(topology, kind, element, &id) &&
               lami_set_find(set, lami_owner(object, kind, id)) != LAM_NONE;
    const lami_aggregates *aggregates = &lami_brep_of(topology)->aggregates;
    uint32_t cursor = 0;
    for (uint32_t i;
         element < topology->face_count &&
         (i = lami_aggregates_next_holder(aggregates, element, kind, &cursor)) != LAM_NONE;)
        if (lami_set_find(set, lami_owner(object, kind, aggregates->list[i].id)) != LAM_NONE)
            return true;
    return false;
}

/* The set whose style an element takes, or NULL. */
static const lam_selection *set_of_element(const lami_selection *state, const lam_object *object,
                                           const lam_topology *topology, uint32_t element) {
    for (size_t i = state->sets.count; i-- > 1;) {
        const lam_selection *set = state->sets.data[i];
        for (uint32_t kinds = set->style.invisible ? 0 : set->piece_kinds; kinds;)
            if (holds_element(set, object, topology, lami_take_mode(&kinds), element))
                return set;
    }
    return NULL;
}

static lam_status refresh_run(const lami_selection *state, lam_object *object,
                              lami_element_run run) {
    const lam_topology *topology = NULL;
    if (lam_object_shape(object))
        LAMI_TRY(lam_shape_get_topology(lam_object_shape(object), &topology));
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    for (uint32_t element = run.first; element < run.first + run.count; element++) {
        const lam_selection *set = set_of_element(state, object, topology, element);
        if (set)
            LAMI_TRY(lami_object_set_element_tint(object, element,
                                                  lami_highlight_tint(set, object, &attributes)));
    }
    return LAM_OK;
}

lam_status lami_tints_refresh(lami_selection *state) {
    const lami_manager *manager = &state->context->manager;
    for (; state->stale_tints.count > 0; state->stale_tints.count--) {
        const lami_element_run run = state->stale_tints.data[state->stale_tints.count - 1];
        if (manager->objects.data[run.slot])
            LAMI_TRY(refresh_run(state, manager->objects.data[run.slot], run));
    }
    return LAM_OK;
}
