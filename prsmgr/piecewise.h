/* A built-in class whose pieces are too many, or too hidden, to be highlighted by tinting what it
 * draws. The element ids of its arrays are indices, which it turns into the application's ids.
 * Its points stand for owners of LAM_OWNER_VERTEX, and its other primitives for LAM_OWNER_PART. */
#pragma once
#include "base/clip.h"
#include "prsmgr/object.h"

#define LAMI_MOST_NEIGHBORS 6

typedef struct lami_piece_highlight {
    uint32_t kind;
    const uint32_t *indices;
    size_t count;
    /* If given, these are some of very many, and only the outside of them all is wanted. */
    bool (*is_chosen)(const void *user, uint32_t index);
    const void *user;
    /* With a view, only their sections there are wanted, which are drawn unclipped. */
    const lam_view *view;
    lam_aspect by_primitive[3];
} lami_piece_highlight;

/* Goes through the pieces of a kind that are not hidden, also those within others. */
typedef struct lami_piece_walk {
    uint32_t kind;
    bool (*may_hold)(void *user, const lam_box *box); /* False passes over all in the box. */
    lam_status (*visit)(void *user, uint32_t index, bool has_volume);
    void *user;
} lami_piece_walk;

/* Takes a point, a segment or a triangle of a piece's outside, and may change it. */
typedef void lami_piece_tracer(void *user, lami_convex *part);

/* Boxes and points are in the object's coordinates. Each function takes any occurrence of the
 * object. */
typedef struct lami_piecewise_class {
    lam_object_class cls; /* Its struct_size is that of this struct. */
    uint64_t (*id_of)(const lam_object *object, uint32_t kind, uint32_t index);
    uint32_t (*index_of)(const lam_object *object, uint32_t kind, uint64_t id); /* Or LAM_NONE. */
    lam_box (*box_of)(const lam_object *object, uint32_t kind, uint32_t index);
    /* Lists the pieces whose highlight depends on whether this one is chosen, and counts them. */
    size_t (*neighbors_of)(const lam_object *object, uint32_t kind, uint32_t index,
                           uint32_t out[LAMI_MOST_NEIGHBORS]);
    lam_status (*highlight)(const lam_object *object, const lami_piece_highlight *pieces,
                            lam_structure *out);
    double (*tolerance_of)(const lam_object *object); /* What is this near a plane lies on it. */
    lam_status (*walk)(const lam_object *object, const lami_piece_walk *walk);
    void (*trace)(const lam_object *object, uint32_t kind, uint32_t index, lami_piece_tracer *add,
                  void *user);
} lami_piecewise_class;

/* NULL for an object of any other class. */
static inline const lami_piecewise_class *lami_piecewise_class_of(const lam_object *object) {
    const lam_object *source = lami_object_source(object);
    const bool is_one =
        !source->is_custom && source->cls->struct_size == sizeof(lami_piecewise_class);
    return is_one ? (const lami_piecewise_class *)source->cls : NULL;
}
