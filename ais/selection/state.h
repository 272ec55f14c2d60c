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
    uint32_t stamp;

    LAMI_VECTOR(lami_watcher) watchers;
    /* With watchers, it has room for all the members, so that leaving cannot fail. */
    LAMI_VECTOR(lami_departure) departures;
    size_t first_unannounced; /* No member before this position is news. */
    bool has_news;
    bool ended; /* Removed by a callback, and freed once that has returned. */
};

/* A structure that highlights something which a tint cannot. */
typedef struct lami_mark {
    lam_structure *structure;
    uint32_t slot;
} lami_mark;

typedef struct lami_selection {
    lam_context *context;
    lami_selector selector;
    lami_hits hits;
    lami_owners region;

    /* The hover, then the others by rising precedence, which puts the selection last. */
    LAMI_VECTOR(lam_selection *) sets;
    unsigned batch_depth;
    bool announcing;

    LAMI_VECTOR(uint32_t) dirty; /* The slots whose highlights are stale. */
    LAMI_VECTOR(bool) is_dirty;
    LAMI_VECTOR(lami_mark) marks;
    lami_map marks_by_slot;
    bool hover_dirty, refreshing;
    bool hover_is_selected;
    uint64_t planes_hash; /* Of all views' clip planes, as a redraw last found them. */

    lam_hit hovered;
    struct {
        const lam_view *view; /* NULL unless the hover was cycled to. */
        int x, y;
    } cycled;
} lami_selection;

/* state.c */

/* The context's state, made on first use. */
lam_status lami_selection_of(lam_context *context, lami_selection **out);

/* Errors: LAM_ERROR_STATE from within a filter or a compute function. */
lam_status lami_selection_require_idle(const lami_selection *state);

/* Ends each change: renews highlights, and calls back unless a batch is open. */
void lami_selection_settle(lami_selection *state);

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

/* set.c */

void lami_set_destroy(lam_selection *set);

/* A position, or LAM_NONE. */
uint32_t lami_set_find(const lam_selection *set, lam_owner owner);

/* The positions of an object's faces, edges and other pieces in turn, then LAM_NONE. */
uint32_t lami_set_first_piece(const lam_selection *set, uint32_t slot);
uint32_t lami_set_next_piece(const lam_selection *set, uint32_t position);

/* These four leave the settling to their caller. */
lam_status lami_set_apply(lam_selection *set, lam_scheme scheme, const lam_owner *owners,
                          size_t count);
void lami_set_empty(lam_selection *set);
void lami_set_drop_object(lam_selection *set, const lam_object *object);

/* Finds an object's pieces in its new shape, and drops those that are not there. */
void lami_set_follow_shape(lam_selection *set, const lam_object *object);

/* events.c */

void lami_selection_announce(lami_selection *state);

/* highlight.c */

/* The set's style with defaults filled in, and a colour that stands out on such an object. */
lam_highlight_style lami_highlight_look(const lam_selection *set,
                                        const lami_attributes *attributes);

/* The run of element ids that a member's tint covers; none for an edge or a vertex of a shape. */
uint32_t lami_member_elements(const lam_selection *set, uint32_t position, uint32_t *first);

/* Notes that a member came or was restyled, or that it is about to go. */
void lami_highlight_touch(lam_selection *set, uint32_t position);
void lami_highlight_end(lam_selection *set, uint32_t position);

void lami_highlight_touch_slot(lami_selection *state, uint32_t slot);

/* After a failure, what is left stays stale. */
lam_status lami_highlight_refresh(lami_selection *state);

/* stand_ins.c */

/* False for NULL. */
bool lami_is_too_heavy_to_hover(const lam_shape *shape);
lam_status lami_add_brackets(lam_structure *structure, lam_box box,
                             const lam_highlight_style *look);

/* Adds a film over a run of the shape's faces, or brackets if they are too heavy themselves. */
lam_status lami_add_faces(lam_structure *structure, lam_shape *shape, uint32_t first,
                          uint32_t count, const lam_highlight_style *look);

/* marks.c */

/* Marks what a set has of a shape: its pieces there, and with `whole` all of it. The hover's marks
 * go to the immediate list. */
lam_status lami_marks_add(const lam_selection *set, lam_object *object,
                          const lami_attributes *attributes, bool whole);

/* Lists a film on each cap of a hovered object, since its shadow has none. */
lam_status lami_marks_add_caps(const lam_selection *hover);
void lami_marks_drop(lami_selection *state, uint32_t slot);
