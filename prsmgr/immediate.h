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
 * descendants), with its place, planes, element styles and hiding, in the top
 * layer unless the original is in an immediate layer. Only a run of elements is drawn, unless
 * `element_count` is 0. Copies do not follow later edits. */
lam_status lami_add_hover_copy(lam_object *object, uint32_t first_element, uint32_t element_count,
                               lam_color tint);

/* Adds a group that has the primitives of a run of elements, and perhaps others, if there are any.
 */
lam_status lami_add_excerpt(lam_structure *structure, lam_array *array, uint32_t first_element,
                            uint32_t element_count, const lam_aspect *aspect);

/* Gives a structure the place, priority, planes and hiding of another. It goes in `layer`, unless
 * the original is in an immediate one. */
lam_status lami_copy_placement(const lam_scene *scene, lam_structure *copy,
                               const lam_structure *original, lam_layer layer);
