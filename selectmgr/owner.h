/* Owners, and the selection modes of objects. */
#pragma once
#include "prsmgr/manager.h"

#include <lamina/owner.h>

typedef LAMI_VECTOR(lam_owner) lami_owners;

/* Gives the object modes of its own, or with NULL takes them away. The caller touches its slots. */
void lami_object_set_modes(lam_object *object, const uint32_t *modes);

/* The modes that the object or its nearest ancestor sets, or `fallback`. */
uint32_t lami_object_modes(const lam_object *object, uint32_t fallback);

/* Those of objects that set none. */
uint32_t lami_manager_modes(const lami_manager *manager);

/* What a pick of the object in LAM_SELECT_OBJECTS gives. */
lam_object *lami_object_whole(lam_object *object);

static inline lam_owner lami_owner(const lam_object *object, uint32_t kind, uint64_t id) {
    return (lam_owner){
        .object = (uint64_t)object->serial << 32 | object->slot, .id = id, .kind = kind};
}

static inline uint32_t lami_owner_slot(lam_owner owner) {
    return (uint32_t)owner.object;
}

static inline uint64_t lami_owner_hash(lam_owner owner) {
    return owner.object + (owner.id * 32 + owner.kind) * 0x9E3779B97F4A7C15U;
}

/* A total order, with an object's owners together. */
int lami_owner_compare(lam_owner a, lam_owner b);

/* NULL if the owner is stale. */
lam_object *lami_owner_object(const lami_manager *manager, lam_owner owner);

/* Where a solid, face, edge or vertex is in a shape; LAM_NONE if it has none with this id. */
lam_status lami_shape_find(lam_shape *shape, uint32_t kind, uint64_t id, uint32_t *index);
