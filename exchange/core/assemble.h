/* Turns a document into a tree of objects. */
#pragma once
#include "exchange/core/catalog.h"

/* Such a node is one object. Any other is a group with an object for each piece, so that children
 * inherit no piece's material. */
static inline bool lami_is_lone_part(const lami_node *node) {
    return node->pieces.count == 1 && node->children.count == 0;
}

/* Checks, before anything is made, that the nodes have no cycle and expand to no more than the
 * limits. Gives the number of objects in the tree. */
lam_status lami_check_graph(lami_reader *reader, size_t *object_count);

/* A node at one of its places in the expanded tree, with what it inherits there. */
typedef struct lami_occurrence {
    lam_transform world;
    uint32_t node, look;
    bool hidden; /* It or an ancestor. */
} lami_occurrence;

typedef LAMI_VECTOR(lami_occurrence) lami_occurrence_list;

/* The look that a piece has there, given its own. */
static inline uint32_t lami_occurrence_look(const lami_occurrence *at, uint32_t own) {
    return own != LAM_NONE ? own : at->look;
}

/* Checks the graph, and lists the occurrences that are not hidden. */
lam_status lami_list_occurrences(lami_reader *reader, lami_occurrence_list *out);

/* Makes the objects under `root`, and fills in the counts, the box and the catalog. */
lam_status lami_assemble(lami_reader *reader, lam_object *root, lam_model_info *info,
                         lami_catalog *catalog);
