/* A piece is one array of an object as a query sees it: placed, clipped, and with a rule that names
 * the owners of its primitives. Every kind of pick works on pieces, and knows no kind of object. */
#pragma once
#include "selectmgr/query.h"
#include "selectmgr/sensitive.h"
#include "shape/mesh.h"

#include <lamina/clusters.h>
#include <lamina/shape.h>

/* What an element id stands for. The first four are of a topology. */
typedef enum lami_naming {
    LAMI_NAMES_FACES,
    LAMI_NAMES_EDGES,
    LAMI_NAMES_CORNERS,
    LAMI_NAMES_SOLIDS,
    LAMI_NAMES_IDS,   /* The owner's id itself. */
    LAMI_NAMES_PARTS, /* An index of `parts`. */
    LAMI_NAMES_NOTHING
} lami_naming;

typedef struct lami_pick_piece {
    lam_object *object;
    lam_array *array;
    lam_transform transform;            /* From the array's float positions, origin included. */
    const lam_persistence *persistence; /* Or NULL. */
    const lam_clip_plane *planes;       /* None if they all keep the whole piece. */
    size_t plane_count;
    lam_layer layer;
    int display_priority;
    double depth_offset; /* In logical pixels, toward the eye. */

    uint32_t modes; /* The kinds of owner that it has. */
    lami_naming naming;
    const lam_topology *topology; /* NULL where only the whole object is named. */
    const lami_part_id *parts;
    lami_part_id part;
    const lami_label *label; /* The rectangle at each of its points, or NULL. */
    lam_snap_kind snap;

    bool culls_back_faces, hides_elements, ignores_depth, is_cap;
} lami_pick_piece;

typedef struct lami_name {
    lam_object *object;
    lam_owner owner;
    uint32_t index;
    int priority;
} lami_name;

/* Which pieces a visit wants. */
enum {
    LAMI_WANT_SURFACES = 1,
    LAMI_WANT_THIN = 2,     /* Lines, points and labels. */
    LAMI_WANT_OCCLUDERS = 4 /* In place of both: what hides things, whether it has owners or not. */
};

typedef struct lami_visitor {
    const lami_query *query;
    unsigned wants;
    lam_status (*visit)(void *user, const lami_pick_piece *piece);
    void *user;
} lami_visitor;

/* Visits a copy of `piece` that has `array`, unless that is NULL, empty or wholly clipped. */
lam_status lami_visit_array(const lami_visitor *visitor, const lami_pick_piece *piece,
                            lam_array *array);

static inline uint32_t lami_element_of(const lam_array_data *data, uint32_t primitive) {
    return data->elements ? data->elements[primitive] : primitive;
}

static inline bool lami_piece_hides(const lami_pick_piece *piece, uint32_t element) {
    return piece->hides_elements && lami_object_element_is_hidden(piece->object, element);
}

/* Goes through the owners of an element that are of the kinds in `modes`. */
typedef struct lami_names {
    const lami_pick_piece *piece;
    uint32_t element, modes;
    uint32_t cursor; /* Starts at 0. */
} lami_names;

/* Returns false once there are no more. */
bool lami_next_name(lami_names *names, lami_name *out);

/* Takes the lowest mode out of a set that is not empty. */
static inline uint32_t lami_take_mode(uint32_t *modes) {
    uint32_t kind = 0;
    while (!(*modes >> kind & 1U))
        kind++;
    *modes &= *modes - 1;
    return kind;
}

static inline uint32_t lami_corner_count(const lam_array_data *data) {
    return 3 - (uint32_t)data->primitive;
}

/* The tree over an array's primitives. A small array has one leaf. */
typedef struct lami_tree {
    lam_clusters clusters;
    lam_cluster_node only;
} lami_tree;

lam_status lami_tree_init(lami_tree *tree, lam_array *array);

static inline bool lami_tree_is_leaf(const lami_tree *tree, uint32_t node) {
    return tree->clusters.nodes[node].next == node + 1;
}

static inline lam_box lami_float_box(const float *min, const float *max) {
    return (lam_box){lami_vec3_from_floats(min), lami_vec3_from_floats(max)};
}
