/* What shapes offer the rest of the library, besides their public headers. */
#pragma once
#include "base/base.h"

#include <lamina/shape.h>

/* Data that another package builds from a shape, once, and that goes when the shape does. Make it
 * the first member of a larger struct. */
typedef struct lami_shape_cache {
    void (*release)(struct lami_shape_cache *cache);
} lami_shape_cache;

#define LAMI_SHAPE_CACHE_SLOTS 3

/* NULL until something is published in the slot. */
lami_shape_cache *lami_shape_cached(const lam_shape *shape, unsigned slot);

/* Returns what the slot now holds. If another thread came first, `cache` is released. */
lami_shape_cache *lami_shape_publish(lam_shape *shape, unsigned slot, lami_shape_cache *cache);

/* The topology if it costs nothing to get, or NULL. */
const lam_topology *lami_shape_known_topology(const lam_shape *shape);

/* Whether the known topology has turned over or dropped some of a bare mesh's triangles. */
bool lami_shape_is_mended(const lam_shape *shape);

/* Further arrays of a shape, after those of lam_shape_array. */
enum {
    LAMI_SHAPE_RIMS = LAM_SHAPE_INNER_SILHOUETTES + 1, /* The free edges that bound a face. */
    LAMI_SHAPE_WIRES,                                  /* The other free edges. */
    LAMI_SHAPE_LOOSE_CORNERS,                          /* Those at which no edge ends. */
    LAMI_SHAPE_OPAQUE_TRIANGLES, /* These two share out the triangles by their vertex colours. */
    LAMI_SHAPE_TRANSLUCENT_TRIANGLES,
    LAMI_SHAPE_ARRAY_COUNT
};

/* As lam_shape_get_array(), for those too. Asking a bare mesh for its wires or loose corners costs
 * nothing. */
lam_status lami_shape_array(lam_shape *shape, unsigned which, lam_array **out);

/* Tells a shape's triangles if they bound solids, so that their back faces are skipped. Only solids
 * that a kernel names are trusted: among loose shells, one may be inside out. */
lam_status lami_shape_mark_solids(lam_shape *shape);

/* The solid that a face belongs to, or LAM_NONE. */
uint32_t lami_solid_of_face(const lam_topology *topology, uint32_t face);

/* The RGBA8 that covers most of a solid, or with LAM_NONE, of the shape. NULL if the mesh has no
 * colours, or until the shape has been cut or asked for its closure. */
const uint8_t *lami_solid_color(const lam_shape *shape, uint32_t solid);

/* Whether a bare mesh has gaps too wide for its cuts to be capped. */
lam_status lami_mesh_is_open(lam_shape *shape, bool *out);

/* Makes one bare mesh of the positions of several, or gives NULL if that would be open. */
lam_status lami_join_meshes(lam_shape *const *pieces, size_t count, lam_shape **out);

/* For lami_scene_set_simplifier(). */
lam_status lami_simplify(lam_array *array);
