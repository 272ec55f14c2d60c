#include "selectmgr/owner.h"

/* The bits of an object's `pick_flags`. */
enum { HAS_MODES = 1, PICKED_WHOLE = 2 };

lam_owner lam_object_part_owner(const lam_object *object, uint32_t kind, uint64_t id) {
    if (!object || !object->manager || object->slot == LAM_NONE || kind >= 32)
        return (lam_owner){0};
    return lami_owner(object, kind, kind == LAM_OWNER_OBJECT ? 0 : id);
}

lam_owner lam_object_owner(const lam_object *object) {
    return lam_object_part_owner(object, LAM_OWNER_OBJECT, 0);
}

bool lam_owner_equal(lam_owner a, lam_owner b) {
    return a.object == b.object && a.id == b.id && a.kind == b.kind;
}

int lami_owner_compare(lam_owner a, lam_owner b) {
    if (a.object != b.object)
        return a.object < b.object ? -1 : 1;
    if (a.kind != b.kind)
        return a.kind > b.kind ? -1 : 1;
    return (a.id > b.id) - (a.id < b.id);
}

lam_object *lami_owner_object(const lami_manager *manager, lam_owner owner) {
    const uint32_t slot = lami_owner_slot(owner);
    lam_object *object = slot < manager->objects.count ? manager->objects.data[slot] : NULL;
    return object && object->serial == owner.object >> 32 ? object : NULL;
}

lam_status lami_shape_find(lam_shape *shape, uint32_t kind, uint64_t id, uint32_t *index) {
    *index = LAM_NONE;
    if (!shape || kind < LAM_OWNER_SOLID || kind > LAM_OWNER_COMPOUND)
        return LAM_OK;
    if (lam_shape_get_kind(shape) == LAM_SHAPE_POINT_CLOUD) {
        const uint32_t points = lam_array_get_data(lam_shape_mesh(shape))->vertex_count;
        if (kind == LAM_OWNER_VERTEX && id < points)
            *index = (uint32_t)id;
        return LAM_OK;
    }
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(shape, &topology));
    if (kind == LAM_OWNER_SOLID && topology->solid_count == 0)
        *index = id == 0 && topology->face_count > 0 ? 0 : LAM_NONE;
    else
        *index = lam_topology_find(topology, kind, id);
    return LAM_OK;
}

void lami_object_set_modes(lam_object *object, const uint32_t *modes) {
    object->pick_flags = (object->pick_flags & PICKED_WHOLE) | (modes ? HAS_MODES : 0);
    object->pick_modes = modes ? *modes : 0;
}

uint32_t lami_object_modes(const lam_object *object, uint32_t fallback) {
    for (; object && !(object->flags & LAMI_OBJECT_ROOT); object = object->parent)
        if (object->pick_flags & HAS_MODES)
            return object->pick_modes;
    return fallback;
}

uint32_t lami_manager_modes(const lami_manager *manager) {
    const lam_object *root = manager->root;
    return root->pick_flags & HAS_MODES ? root->pick_modes : LAM_SELECT_OBJECTS;
}

lam_object *lami_object_whole(lam_object *object) {
    lam_object *whole = object;
    for (lam_object *up = object->parent; up && !(up->flags & LAMI_OBJECT_ROOT); up = up->parent)
        if (up->pick_flags & PICKED_WHOLE)
            whole = up;
    return whole;
}

bool lam_object_get_selection_modes(const lam_object *object, uint32_t *modes) {
    if (!object || !(object->pick_flags & HAS_MODES))
        return false;
    if (modes)
        *modes = object->pick_modes;
    return true;
}

void lam_object_set_picked_whole(lam_object *object, bool whole) {
    if (!object)
        return;
    object->pick_flags = (object->pick_flags & HAS_MODES) | (whole ? PICKED_WHOLE : 0);
}

bool lam_object_is_picked_whole(const lam_object *object) {
    return object && (object->pick_flags & PICKED_WHOLE);
}
