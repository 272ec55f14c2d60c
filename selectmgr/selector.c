#include "selectmgr/selector.h"

#include "base/linear.h"
#include "prsmgr/figure.h"
#include "prsmgr/shape_object.h"
#include "selectmgr/drawn.h"
#include "selectmgr/prospect_sums.h"
#include "shape/arrays.h"

void lami_selector_init(lami_selector *selector, lami_manager *manager) {
    *selector = (lami_selector){.manager = manager, .tolerance = LAMI_DEFAULT_TOLERANCE};
}

void lami_selector_finish(lami_selector *selector) {
    for (size_t slot = 0; slot < selector->entries.count; slot++)
        lami_sensitives_destroy(selector->entries.data[slot].sensitives);
    LAMI_FREE_VECTOR(selector->entries);
    LAMI_FREE_VECTOR(selector->pending);
    lami_prospects_destroy(selector->prospects);
    LAMI_FREE_VECTOR(selector->filters);
    LAMI_FREE_VECTOR(selector->scratch);
    lami_bvh_finish(&selector->solids);
    lami_bvh_finish(&selector->others);
    lam_shape_unref(selector->unit_sphere);
}

void lami_selector_touch(lami_selector *selector, uint32_t slot) {
    lami_entry *entry = &selector->entries.data[slot];
    if (!entry->pending) {
        entry->pending = true;
        selector->pending.data[selector->pending.count++] = slot;
    }
}

lam_status lami_selector_reserve(lami_selector *selector, size_t slot_count) {
    LAMI_TRY(LAMI_RESERVE(selector->entries, slot_count));
    LAMI_TRY(LAMI_RESERVE(selector->pending, slot_count));
    const lami_manager *manager = selector->manager;
    while (selector->entries.count < slot_count) {
        const uint32_t slot = (uint32_t)selector->entries.count++;
        selector->entries.data[slot] = (lami_entry){.order = selector->next_order++};
        if (slot < manager->objects.count && manager->objects.data[slot])
            lami_selector_touch(selector, slot);
    }
    return LAM_OK;
}

static void forget_sensitives(lami_selector *selector, lami_entry *entry) {
    selector->custom_count -= entry->sensitives != NULL;
    lami_sensitives_destroy(entry->sensitives);
    entry->sensitives = NULL;
}

void lami_selector_notify(lami_selector *selector, const lami_event *event) {
    if (!event->object)
        return;
    lami_entry *entry = &selector->entries.data[event->object->slot];
    if (event->kind == LAMI_EVENT_SHOWN)
        entry->order = selector->next_order++;
    if (event->kind == LAMI_EVENT_REMOVED || event->kind == LAMI_EVENT_RECOMPUTED)
        forget_sensitives(selector, entry);
    lami_selector_touch(selector, event->object->slot);
}

static lam_status place_shape(lami_entry *entry, const lam_object *object, lam_shape *shape,
                              lami_place *place) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    entry->trimmed = attributes.plane_count > 0 || lami_object_hides_elements(object);
    const bool raised = attributes.depth_offset > 0 || ((attributes.set & LAM_ATTRIBUTE_PRIORITY) &&
                                                        attributes.priority > LAM_PRIORITY_NORMAL);
    bool plain =
        lam_shape_triangle_count(shape) > 0 && attributes.layer == LAM_LAYER_DEFAULT && !raised;
    if (plain && lam_shape_get_kind(shape) == LAM_SHAPE_BREP) {
        lam_array *wires;
        lam_array *corners;
        LAMI_TRY(lam_shape_get_array(shape, LAM_SHAPE_FREE_EDGES, &wires));
        LAMI_TRY(lami_shape_array(shape, LAMI_SHAPE_LOOSE_CORNERS, &corners));
        plain = !wires && !corners;
    }
    *place = plain ? LAMI_IN_SOLIDS : LAMI_IN_OTHERS;
    return LAM_OK;
}

static lam_status place_custom(lami_selector *selector, lam_object *object, lami_place *place) {
    lami_entry *entry = &selector->entries.data[object->slot];
    if (!entry->sensitives) {
        LAMI_TRY(lami_sensitives_create(&entry->sensitives));
        selector->custom_count++;
    }
    const uint32_t modes = lami_object_modes(object, selector->wanted_modes);
    LAMI_TRY(lami_sensitives_compute(entry->sensitives, selector, object, modes));
    *place = LAMI_IN_OTHERS;
    return LAM_OK;
}

static lam_status choose_place(lami_selector *selector, lam_object *object, lami_place *place) {
    *place = LAMI_NOWHERE;
    if (!object || !lami_object_is_shown(object))
        return LAM_OK;
    if (lami_is_batched(object)) {
        *place = LAMI_IN_BATCHES;
        return LAM_OK;
    }
    lam_shape *shape = lam_object_shape(object);
    if (!shape && !lami_object_source(object)->cls->compute_selection)
        return LAM_OK;
    selector->own_modes |= lami_object_modes(object, LAM_SELECT_NOTHING);
    return shape ? place_shape(&selector->entries.data[object->slot], object, shape, place)
                 : place_custom(selector, object, place);
}

static lami_bvh *tree_of(lami_selector *selector, lami_place place) {
    if (place == LAMI_IN_SOLIDS)
        return &selector->solids;
    return place == LAMI_IN_OTHERS ? &selector->others : NULL;
}

/* What depends on a view changes with its camera, but seldom beyond its leaf. */
static void renew_custom(lami_selector *selector, const lam_object *object) {
    const lami_pick_footprint footprint =
        lami_object_footprint(object, selector->entries.data[object->slot].sensitives);
    lami_bvh_set_reach(&selector->others, object->slot, lami_bvh_reach(footprint.reach));
    if (!lami_bvh_has_box(&selector->others, object->slot, &footprint.box))
        lami_bvh_touch(&selector->others, object->slot);
}

static lam_status settle(lami_selector *selector, uint32_t slot) {
    const lami_manager *manager = selector->manager;
    lam_object *object = slot < manager->objects.count ? manager->objects.data[slot] : NULL;
    lami_place place;
    LAMI_TRY(choose_place(selector, object, &place));

    lami_entry *entry = &selector->entries.data[slot];
    lami_bvh *from = tree_of(selector, entry->place);
    lami_bvh *to = tree_of(selector, place);
    if (to && slot >= to->key_capacity)
        LAMI_TRY(lami_bvh_reserve(to, selector->entries.count));
    if (to == &selector->others)
        lami_bvh_forget_sums(to, slot);
    if (from && from != to)
        lami_bvh_touch(from, slot);
    if (to && entry->sensitives) {
        renew_custom(selector, object);
    } else if (to) {
        lami_bvh_set_reach(to, slot, 0);
        lami_bvh_touch(to, slot);
    }
    entry->place = (uint8_t)place;
    entry->pending = false;
    return LAM_OK;
}

static bool box_in(const lami_selector *selector, uint32_t slot, lami_place place, lam_box *box) {
    const lami_entry *entry = &selector->entries.data[slot];
    if (entry->place != place)
        return false;
    const lam_object *object = selector->manager->objects.data[slot];
    if (entry->sensitives) {
        *box = lami_object_footprint(object, entry->sensitives).box;
    } else {
        const lam_box local = lam_shape_box(lami_object_drawn_shape(object));
        *box = lami_map_box(&object->world, &local);
    }
    return !lami_box_is_empty(box) && lami_is_finite(box->min) && lami_is_finite(box->max);
}

static bool solid_box(void *selector, uint32_t slot, lam_box *box) {
    return box_in(selector, slot, LAMI_IN_SOLIDS, box);
}

static bool other_box(void *selector, uint32_t slot, lam_box *box) {
    return box_in(selector, slot, LAMI_IN_OTHERS, box);
}

static void want_modes(lami_selector *selector, uint32_t modes) {
    if (!(modes & ~selector->wanted_modes))
        return;
    selector->wanted_modes |= modes;
    for (uint32_t slot = 0; selector->custom_count > 0 && slot < selector->entries.count; slot++)
        if (selector->entries.data[slot].sensitives)
            lami_selector_touch(selector, slot);
}

lam_status lami_selector_update(lami_selector *selector, uint32_t modes) {
    want_modes(selector, modes);
    while (selector->pending.count > 0) {
        if (selector->pending.count > LAMI_LOOKAHEAD)
            lami_prefetch_object(selector->manager,
                                 selector->pending.data[selector->pending.count - LAMI_LOOKAHEAD]);
        /* Taken off first, because a compute function may touch further slots. */
        const uint32_t slot = selector->pending.data[--selector->pending.count];
        const lam_status status = settle(selector, slot);
        if (status != LAM_OK) {
            selector->pending.data[selector->pending.count++] = slot;
            return status;
        }
    }
    LAMI_TRY(lami_bvh_update(&selector->solids, solid_box, selector));
    return lami_bvh_update(&selector->others, other_box, selector);
}
