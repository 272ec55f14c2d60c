/* Immediate lists: short-lived structures, such as a hover's, drawn over the kept frame. */
#pragma once
#include "prsmgr/manager.h"

/* The outermost begin empties the list, and the outermost end shows it. */
void lami_immediate_begin(lami_immediate_list *list);
void lami_immediate_end(lami_immediate_list *list);
void lami_immediate_finish(lami_immediate_list *list);

/* Lists a structure, which should be in an immediate layer, and holds a reference. */
lam_status lami_immediate_add(lami_immediate_list *list, lam_structure *structure);

/* Gives the hover's list a copy of each displayed structure of the object (not of its
 * descendants): connected to it, with its place, planes, element styles and hiding, in the top
 * layer unless the original is in an immediate layer. Only a run of elements is drawn, unless
 * `element_count` is 0. Copies do not follow later edits. */
lam_status lami_add_hover_copy(lam_object *object, uint32_t first_element, uint32_t element_count,
                               lam_color tint);

/* Gives a structure the place, priority, planes and hiding of another. It goes in `layer`, unless
 * the original is in an immediate one. */
lam_status lami_copy_placement(const lam_scene *scene, lam_structure *copy,
                               const lam_structure *original, lam_layer layer);
