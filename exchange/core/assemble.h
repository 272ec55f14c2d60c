/* Turns a document into a tree of objects. */
#pragma once
#include "exchange/core/reader.h"

/* Such a node is one object. Any other is a group with an object for each piece, so that children
 * inherit no piece's material. */
static inline bool lami_is_lone_part(const lami_node *node) {
    return node->pieces.count == 1 && node->children.count == 0;
}

/* Checks, before anything is made, that the nodes have no cycle and expand to no more than the
 * limits. Gives the number of objects in the tree. */
lam_status lami_check_graph(lami_reader *reader, size_t *object_count);

/* Makes the objects under `root`, and fills in the counts and the box. */
lam_status lami_assemble(lami_reader *reader, lam_object *root, lam_model_info *info);
