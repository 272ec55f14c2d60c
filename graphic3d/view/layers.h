/* A view's Z-layers: the structures that it shows, by layer and priority.
 *
 * An edit only notes its structure's slot in the scene's log. The view reads that log when it next
 * needs its layers, and then updates their trees. Boxes wait until they are asked for. */
#pragma once
#include "base/bvh.h"
#include "graphic3d/scene/scene.h"
#include "graphic3d/view/stand_ins.h"

#include <lamina/light.h>

#define LAMI_PRIORITY_COUNT (LAM_PRIORITY_HIGHEST + 1)
#define LAMI_KIND_COUNT 6 /* The LAM_ITEM_ kinds, and LAM_ITEM_TEXT. */

/* Where a bucket holds a structure. Parts, marks and helpers have a tree each. */
typedef enum lami_set {
    LAMI_IN_NOTHING,
    LAMI_IN_PARTS, /* It lies within its box, and is drawn near to far. */
    /* It has sprites, keeps its size on the screen, or is in a layer that goes by display order. */
    LAMI_IN_MARKS,
    LAMI_IN_HELPERS, /* Fitting ignores it. */
    LAMI_UNINDEXED   /* It is fixed to the screen, or was declared to change in every frame. */
} lami_set;

/* A structure of any set but the parts, as the latest frame saw it. */
typedef struct lami_sighting {
    const lam_structure *structure;
    uint64_t order;
    float min[2], max[2]; /* Around all that it draws, in pixels of the viewport. */
    uint32_t viewpoint;   /* Its index in the layer's persistent ones, or LAM_NONE. */
    uint32_t kinds;
} lami_sighting;

typedef LAMI_VECTOR(lami_sighting) lami_sightings;

/* So many sightings in a row are summed up in one, so that a tile's walk can skip them together. */
#define LAMI_SIGHTING_RUN 16

/* The structures of one priority. */
typedef struct lami_bucket {
    lami_bvh tree; /* Of the parts. */
    lami_bvh marks, helpers;
    lami_structures members; /* By key, which the trees share; NULL at a free key. */
    LAMI_VECTOR(uint32_t) free_keys;
    LAMI_VECTOR(uint32_t) unindexed; /* Slots. */
    /* Of those that are no parts, in display order: the ones in sight, and all. The second is
     * filled only when a walk needs it, and emptied by each change. Both have room for all. */
    lami_sightings sighted, listed;
    lami_sightings runs;    /* The rectangles and kinds of each run of `sighted`. */
    uint32_t turning_count; /* Of its structures with LAM_PERSIST_ROTATE. */
    uint32_t opaque_count;  /* Of its structures that have opaque triangles. */
    uint32_t wire_count;    /* Of those in its tree that have lines other than edges. */
    lami_stand_ins stand_ins;
} lami_bucket;

typedef enum lami_box_kind { LAMI_FIT_BOX, LAMI_DEPTH_BOX } lami_box_kind;

typedef struct lami_view_layer {
    lam_frame_layer frame; /* First, so that a walk finds the rest. */
    lami_bucket buckets[LAMI_PRIORITY_COUNT];
    lam_box boxes[2]; /* By lami_box_kind. */
    bool box_valid[2];
    uint32_t kind_counts[LAMI_KIND_COUNT];
    uint32_t persistent_count, wire_count;
    uint32_t yielding_count;   /* Of its structures with labels that give way. */
    bool is_seen_from_outside; /* Of the box around its trees, in the latest frame. */

    /* What `frame` points to. */
    lam_viewpoint viewpoint;
    lam_viewpoint sprite_viewpoint; /* In the annotation layer. */
    lam_frame_light lights[LAM_MAX_LIGHTS];
    LAMI_VECTOR(lam_viewpoint) persistent_viewpoints;
} lami_view_layer;

/* Where a view holds a structure, which it must know even once that is freed. */
typedef struct lami_placement {
    uint32_t key; /* In the trees, or in the unindexed list. */
    uint32_t items_revision;
    uint16_t layer;
    uint8_t priority;
    uint8_t set; /* A lami_set. */
    uint8_t kinds;
    uint8_t persistence; /* A lam_persistence_mode. */
    bool has_wires;      /* Lines that are not the edges of a shaded part. */
    bool gives_way;      /* Some label of it does. */
} lami_placement;

/* Brings the scene, and then the view's layers and their trees, up to date. */
lam_status lami_view_sync(lam_view *view);
void lami_view_free_layers(lam_view *view);

/* Tells drivers that a walk of any layer may hand over other items than before. */
void lami_view_revise_layers(lam_view *view);

static inline const lami_bvh *lami_bucket_tree(const lami_bucket *bucket, lami_set set) {
    if (set == LAMI_IN_PARTS)
        return &bucket->tree;
    return set == LAMI_IN_MARKS ? &bucket->marks : &bucket->helpers;
}

static inline size_t lami_bucket_mark_count(const lami_bucket *bucket) {
    return (size_t)bucket->marks.leaf_count + bucket->helpers.leaf_count + bucket->unindexed.count;
}

/* False for the annotation layer and the immediate ones, which are never coarsened. */
static inline bool lami_is_model_layer(const lam_frame_layer *layer) {
    return !layer->settings->immediate && layer->id != LAM_LAYER_ANNOTATION;
}

/* The view's part of the layer at this place in the drawing order. */
lami_view_layer *lami_view_layer_at(const lam_view *view, size_t position);
