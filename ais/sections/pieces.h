/* Files often split a part into one mesh for each material or face. Such pieces are open, and are
 * cut as one if they close each other. */
#pragma once
#include "prsmgr/manager.h"

typedef struct lami_joined_group lami_joined_group;

/* A part that pieces make up, and the largest of them, which stands for all. */
typedef struct lami_whole {
    lam_shape *shape;
    lam_object *object;
} lami_whole;

/* Zero is empty. */
typedef struct lami_joined_parts {
    /* The lists of pieces that have been joined, which instances share. */
    LAMI_VECTOR(lami_joined_group *) groups;
    lami_map by_pieces;
    lami_map first_pieces; /* To notice a list that has changed. */
    size_t outdated;       /* How many of the lists may be of no more use. */

    /* What the present search has found. Both maps have objects' slots as keys. */
    LAMI_VECTOR(lami_whole) wholes;
    lami_map by_piece, groups_seen;
} lami_joined_parts;

void lami_joined_parts_finish(lami_joined_parts *all);

/* Call it before lami_find_whole() whenever the view or the objects may have changed. */
void lami_joined_parts_begin_search(lami_joined_parts *all);

/* Whether it is an open shape that stands where its group does, and is cut as that is. */
lam_status lami_is_piece(const lam_object *object, const lam_view *view, bool *out);

/* Gives the shape to cut for an object, and the object to cut it for. Both are borrowed.
 * `groups_of_pieces` gets the slot of its group for the slot of each piece that had a say. */
lam_status lami_find_whole(lami_joined_parts *all, const lam_view *view, lam_object *object,
                           lami_map *groups_of_pieces, lami_whole *out);
