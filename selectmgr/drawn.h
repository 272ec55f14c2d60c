/* What picking needs to know of the structures that a custom object draws. */
#pragma once
#include "selectmgr/sensitive.h"

typedef lam_status lami_group_visit(void *user, lam_array *array, const lam_aspect *aspect);
lam_status lami_visit_groups(const lam_structure *structure, lami_group_visit *visit, void *user);

/* Returns false if it has none. */
bool lami_read_persistence(const lam_structure *structure, lam_persistence *out);

/* Gives the rectangle that each point of a group covers, if the group is a text or a sprite. */
bool lami_read_label(const lam_array *array, const lam_aspect *aspect, lami_label *out);

bool lami_object_is_persistent(const lam_object *object);

/* In the world, around all that an object draws, or would draw if a view had it in sight. */
lam_box lami_drawn_box(const lam_object *object);

/* How far a label reaches from its anchor. */
double lami_label_size(const lami_label *label);

/* Where an object can be picked: within a box in the world, or some logical pixels beyond it. The
 * reach is infinite for what is fixed to the screen, and for arrays that change without notice. */
typedef struct lami_pick_footprint {
    lam_box box;
    double reach;
} lami_pick_footprint;

lami_pick_footprint lami_object_footprint(const lam_object *object,
                                          const lami_sensitives *sensitives);
