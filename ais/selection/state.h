/* The context's side of picking: its selector, its sets of owners, and their highlights. */
#pragma once
#include "ais/context/context.h"
#include "selectmgr/selector.h"

#include <lamina/selection.h>
#include <lamina/shape.h>

/* What a set knows of each of its owners. */
typedef struct lami_member {
    uint32_t index;      /* In the shape's topology, or LAM_NONE. */
    uint32_t next_piece; /* The next member of the same object that is not the whole. */
    uint32_t stamp;      /* That of the latest change that named it. */
    bool announced;      /* Callbacks know that it is in the set. */
    bool leaving;        /* Toggled off by the change under way. */
} lami_member;

typedef struct lami_departure {
    lam_owner owner;
    bool vanished;
} lami_departure;

typedef struct lami_watcher {
    lam_selection_callback *callback; /* NULL once removed. */
    void *user;
} lami_watcher;

struct lam_selection {
    struct lami_selection *state;
    char *name;
    lam_highlight_style style; /* As given. */

    /* By position, in the order added. An owner that leaves is zeroed until the next compaction. */
    lami_owners owners;
    LAMI_VECTOR(lami_member) members;
    size_t count;
    LAMI_VECTOR(uint32_t) wholes; /* The positions of whole objects by slot, or LAM_NONE. */
    lami_map pieces;              /* The positions of other owners, by their hash. */
    lami_map first_pieces;        /* By the object's slot. */
    uint32_t piece_kinds;         /* As LAM_SELECT_ bits; some may have left. */
    uint32_t stamp;
    lami_owners heirs;     /* Scratch, for the pieces that join after a rebuild. */
    size_t expected_heirs; /* Of all the occurrences that a rebuild is about to reach. */

    LAMI_VECTOR(lami_watcher) watchers;
    /* With watchers, it has room for all the members, so that leaving cannot fail. */
    LAMI_VECTOR(lami_departure) departures;
    size_t first_unannounced; /* No member before this position is news. */
    bool has_news;
    bool ended; /* Removed by a callback, and freed once that has returned. */
};

/* A set's pieces of one kind on one object, whose indices lie in one range; see blocks.h. */
typedef struct lami_piece_block {
    const lam_selection *set;
    uint32_t slot, kind, number;
} lami_piece_block;

/* A structure that highlights something which a tint cannot. */
typedef struct lami_emphasis {
    lam_structure *structure; /* NULL in the record that pieces of `kind` are shown in blocks. */
    const lam_selection *pieces_of; /* NULL if it is for the whole object. */
    lam_color color;
    size_t through_weight; /* 0 unless it shows through. */
    uint32_t slot, kind;
    uint32_t block; /* One more than its block's number, or 0. */
    uint32_t end;   /* In such a record: past the greatest index that a member has had. */
} lami_emphasis;

typedef struct lami_element_run {
    uint32_t slot, first, count;
} lami_element_run;

typedef struct lami_known_box {
    lam_box box;
    uint32_t slot;
} lami_known_box;

/* The lists that a slot can be in. */
enum { LAMI_SLOT_DIRTY = 1, LAMI_SLOT_POSTPONED = 2 };

typedef struct lami_selection {
    lam_context *context;
    lami_selector selector;
    lami_hits hits;
    lami_owners region;

    /* The hover, then the others by rising precedence, which puts the selection last. */
    LAMI_VECTOR(lam_selection *) sets;
    unsigned batch_depth;
    bool announcing;
    /* Set when PMI joins or leaves the selection. Settling then calls `follow_targets`, which
     * changes another set, and so lies above it. */
    bool targets_are_stale;
    lam_status (*follow_targets)(struct lami_selection *state);

    LAMI_VECTOR(uint32_t) dirty; /* The slots whose highlights are stale. */
    /* Those whose pieces' emphases wait for a redraw, as they are made of all the pieces. */
    LAMI_VECTOR(uint32_t) postponed;
    LAMI_VECTOR(uint8_t) listed; /* LAMI_SLOT_ bits, by slot. */
    LAMI_VECTOR(lami_element_run) stale_tints;
    LAMI_VECTOR(lami_emphasis) emphases;
    lami_map emphases_by_slot; /* Those of a block have its number in their key too. */
    LAMI_VECTOR(lami_piece_block) stale_blocks;
    size_t through_weight; /* Of them all. */
    bool through_is_kept;
    bool hover_dirty, refreshing;
    bool hover_is_selected;
    bool hover_marks_point; /* It shows where `hovered` is, and so follows that. */
    LAMI_VECTOR(lami_known_box) heavy_boxes;
    uint64_t heavy_boxes_revision; /* The manager's. */
    uint64_t planes_hash;          /* Of all views' clip planes, as a redraw last found them. */

    lam_hit hovered;
    struct {
        const lam_view *view; /* NULL unless the hover was cycled to. */
        int x, y;
    } cycled;
} lami_selection;

/* The context's state, made on first use. */
lam_status lami_selection_of(lam_context *context, lami_selection **out);

static inline lam_selection *lami_hover_set(const lami_selection *state) {
    return state->sets.data[0];
}

static inline lam_selection *lami_main_set(const lami_selection *state) {
    return state->sets.data[state->sets.count - 1];
}

/* NULL for an owner that has left its set. */
static inline lam_object *lami_member_object(const lam_selection *set, size_t position) {
    return lami_owner_object(&set->state->context->manager, set->owners.data[position]);
}
