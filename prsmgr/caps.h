/* The caps of a view's sections, as picks and highlights need them. */
#pragma once
#include "base/bvh.h"
#include "base/map.h"
#include "prsmgr/object.h"

#include <lamina/section.h>

/* One cap that a view shows. */
typedef struct lami_cap {
    lam_object *object;
    lam_shape *shape;             /* The object's, or that of the part that it is a piece of. */
    const lam_structure *shown;   /* It stands slightly proud of the plane. */
    lam_array *triangles;         /* In the object's coordinates. */
    lam_vec3 normal;              /* In the world, out of the material. */
    const lam_clip_plane *planes; /* All that trims it; its own plane is not among them. */
    size_t plane_count;
    /* A section has these even where it has no cap. The first two are placed as `triangles` is. */
    const lam_section *geometry;
    lam_array *outline; /* Its vertices are the points of `geometry`. */
    lam_plane plane;    /* In the world. */
} lami_cap;

/* The tree and the map lead to entries of the list. An entry without triangles is no cap. */
typedef struct lami_caps {
    LAMI_VECTOR(lami_cap) list;
    lami_bvh tree;    /* In the world. */
    lami_map by_slot; /* Of their objects. */
} lami_caps;

/* Each cap of an object in turn, then NULL. Start with *cursor = 0. `caps` may be NULL. */
static inline const lami_cap *lami_next_cap(const lami_caps *caps, const lam_object *object,
                                            size_t *cursor) {
    for (uint32_t i; caps && (i = lami_map_next(&caps->by_slot, object->slot, cursor)) != LAM_NONE;)
        if (caps->list.data[i].triangles)
            return &caps->list.data[i];
    return NULL;
}
