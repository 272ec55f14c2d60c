/* The items that drivers are handed: a structure's own groups, then its descendants'. */
#pragma once
#include "graphic3d/scene/scene.h"

/* Sets its LAM_ITEM_ flags, from its geometry and style. */
void lami_classify_item(const lam_scene *scene, lam_item *item);
lam_status lami_structure_reserve_items(lam_structure *structure, size_t count);
void lami_structure_release_groups(lam_structure *structure);
void lami_structure_update_box(lam_structure *structure);

/* Works out the kinds of its items, and its box, again. */
void lami_structure_refresh(lam_structure *structure);

/* Puts it in or takes it off the list of those that draw dynamic arrays. */
void lami_structure_set_watched(lam_structure *structure, bool watched);
