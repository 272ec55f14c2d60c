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

/* In the world, around all that an object draws. */
lam_box lami_drawn_box(const lam_object *object);

/* How far a label reaches from its anchor, and how far any of an object's does. */
double lami_label_size(const lami_label *label);
double lami_label_reach(const lam_object *object, const lami_sensitives *sensitives);

/* Whether it draws or offers an array that may change without notice, and its box with it. */
bool lami_has_dynamic_arrays(const lam_object *object, const lami_sensitives *sensitives);
