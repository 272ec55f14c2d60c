/* The selector keeps the pickable objects of a manager in trees of boxes. Edits only note a slot;
 * the next pick brings the trees up to date. */
#pragma once
#include "base/bvh.h"
#include "prsmgr/presentation.h"
#include "selectmgr/owner.h"

#include <lamina/pick.h>
#include <lamina/view.h>

typedef struct lami_sensitives lami_sensitives;
typedef struct lami_prospects lami_prospects;

#define LAMI_DEFAULT_TOLERANCE 4
#define LAMI_SURFACE_MODES                                                                         \
    (LAM_SELECT_OBJECTS | LAM_SELECT_SOLIDS | LAM_SELECT_FACES | LAM_SELECT_SHELLS |               \
     LAM_SELECT_COMPOUNDS)
#define LAMI_EDGE_MODES (LAM_SELECT_EDGES | LAM_SELECT_WIRES)

typedef enum lami_place {
    LAMI_NOWHERE,
    LAMI_IN_BATCHES, /* Figures that their batches draw, which have a tree of their own. */
    LAMI_IN_SOLIDS,  /* Shapes of surfaces alone in the default layer: the nearest one wins. */
    /* What may win from behind, by its layer, its priority or by being thin. Only this tree's nodes
     * have a reach. */
    LAMI_IN_OTHERS
} lami_place;

typedef struct lami_entry {
    lami_sensitives *sensitives; /* Of a custom object. */
    uint32_t order;              /* Rises with the time of display. */
    uint8_t place;
    bool pending;
    bool trimmed; /* A shape with clip planes of its own, or with hidden elements. */
    bool listed;  /* In the list that the query under way is restricted to. */
} lami_entry;

/* A hit, with what orders it. */
typedef struct lami_ranked_hit {
    lam_hit hit;
    uint32_t layer_rank;
    int priority;
    int dimension;  /* 0 for a point or a label, 1 for a line, 2 for a surface. */
    float nearness; /* Less is nearer: the depth, where the layer tests it. */
    int ring;       /* The distance from the pointer, in coarse steps. */
    uint64_t order; /* By display priority, then by time of display. */
    lam_snap_kind snap;
    float lead;       /* How much nearer its depth offset makes it. */
    bool sight_known; /* Whether `hit.hidden` has been worked out. */
    bool blocks;      /* A cap that has no owner in the modes, but hides what is behind it. */
} lami_ranked_hit;

typedef LAMI_VECTOR(lami_ranked_hit) lami_hits;

typedef struct lami_filter {
    lam_filter *accepts;
    void *user;
} lami_filter;

typedef struct lami_selector {
    lami_manager *manager;
    LAMI_VECTOR(lami_entry) entries; /* By slot. */
    LAMI_VECTOR(uint32_t) pending;
    lami_bvh solids, others;
    lami_prospects *prospects; /* Of `others`, once a pick has needed them. */
    uint64_t objects_tried;    /* A running count of the others that picks visited, for tests. */
    uint32_t custom_count;
    uint32_t wanted_modes; /* All that picks have asked custom objects for. */
    uint32_t own_modes;    /* All that objects have been seen to set. */
    uint32_t next_order;
    double tolerance;
    LAMI_VECTOR(lami_filter) filters;
    lam_shape *unit_sphere; /* Shared by all sensitive spheres. */
    lami_hits scratch;
} lami_selector;

void lami_selector_init(lami_selector *selector, lami_manager *manager);
void lami_selector_finish(lami_selector *selector);

/* The two halves of a lami_listener. */
lam_status lami_selector_reserve(lami_selector *selector, size_t slot_count);
void lami_selector_notify(lami_selector *selector, const lami_event *event);

void lami_selector_touch(lami_selector *selector, uint32_t slot);

/* Readies the trees for a pick in `modes`. After a failure, the rest is done next time. */
lam_status lami_selector_update(lami_selector *selector, uint32_t modes);

/* A loop over many objects mostly waits for memory, unless it asks for each this many turns ahead.
 */
#define LAMI_LOOKAHEAD 8

LAMI_PREFETCHER lami_prefetch_object(const lami_manager *manager, uint32_t slot) {
    const lam_object *object = slot < manager->objects.count ? manager->objects.data[slot] : NULL;
    if (object) {
        __builtin_prefetch(&object->slot);
        __builtin_prefetch(&object->presentations);
        __builtin_prefetch(&object->flags);
        __builtin_prefetch(&object->tint);
        __builtin_prefetch(object->data);
    }
}
