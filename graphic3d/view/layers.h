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

/* A structure that is always drawn, and so is in no tree. */
typedef struct lami_loose {
    lam_structure *structure;
    uint32_t slot;
    uint32_t
        viewpoint; /* If persistent: its index in the layer's, or LAM_NONE if it is not shown. */
} lami_loose;

/* The structures of one priority. */
typedef struct lami_bucket {
    lami_bvh tree;
    lami_structures members; /* By key in the tree; NULL at a free key. */
    LAMI_VECTOR(uint32_t) free_keys;
    LAMI_VECTOR(lami_loose) loose;
    bool loose_unsorted;   /* Not in display order. */
    uint32_t opaque_count; /* Of its structures that have opaque triangles. */
    uint32_t wire_count;   /* Of those in its tree that have lines other than edges. */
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
    bool is_seen_from_outside; /* Of the box around its trees, in the latest frame. */

    /* What `frame` points to. */
    lam_viewpoint viewpoint;
    lam_frame_light lights[LAM_MAX_LIGHTS];
    LAMI_VECTOR(lam_viewpoint) persistent_viewpoints;
} lami_view_layer;

typedef enum lami_set { LAMI_IN_NOTHING, LAMI_IN_TREE, LAMI_IN_LOOSE } lami_set;

/* Where a view holds a structure, which it must know even once that is freed. */
typedef struct lami_placement {
    uint32_t key; /* In the tree, or in the loose list. */
    uint32_t items_revision;
    uint16_t layer;
    uint8_t priority;
    uint8_t set; /* A lami_set. */
    uint8_t kinds;
    bool persistent;
    bool has_wires; /* Lines that are not the edges of a shaded part. */
} lami_placement;

/* Brings the scene, and then the view's layers and their trees, up to date. */
lam_status lami_view_sync(lam_view *view);
void lami_view_free_layers(lam_view *view);

/* Tells drivers that a walk of any layer may hand over other items than before. */
void lami_view_revise_layers(lam_view *view);

/* Whether the tree has a leaf of just this box for the key. */
bool lami_bucket_has_box(const lami_bucket *bucket, uint32_t key, const lam_box *box);

/* The view's part of the layer at this place in the drawing order. */
lami_view_layer *lami_view_layer_at(const lam_view *view, size_t position);
