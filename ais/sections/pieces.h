/* Files often split a part into one mesh for each material. Such pieces are open, and are cut as
 * one if they close each other. */
#pragma once
#include "prsmgr/manager.h"

typedef struct lami_joined_part lami_joined_part;

/* The parts joined so far, which instances share. Zero is empty. */
typedef struct lami_joined_parts {
    LAMI_VECTOR(lami_joined_part *) parts;
    lami_map by_pieces;
} lami_joined_parts;

void lami_joined_parts_finish(lami_joined_parts *all);

/* Gives the shape to cut for `*object`, which is borrowed. For a piece that is the whole part, and
 * `*object` becomes the largest piece, which stands for all. */
lam_status lami_find_whole(lami_joined_parts *all, const lam_view *view, lam_object **object,
                           lam_shape **out);
