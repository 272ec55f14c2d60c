/** The selection builder, with which a custom object's `compute_selection` lists its sensitive
 *  entities for one mode, in its own coordinates. It is asked when a pick first needs that mode,
 *  and again after the object is redisplayed. A mode that it does not offer is left empty.
 *
 *  Input is copied. The builder keeps its first error, which fails the pick, so that the calls here
 *  need no checks. */
#pragma once
#include <lamina/owner.h>
LAM_BEGIN_DECLS

/** Starts the entities of the owner with this id; its kind is the mode being computed. In mode 0
 *  the owner is always the whole object, and `id` is ignored.
 *
 *  Among hits that are in sight, a higher `priority` wins; 0, the default, is that of shapes.
 *  A part is highlighted by tinting the primitives whose element id is `id`. */
LAM_API void lam_selection_builder_set_owner(lam_selection_builder *builder, uint64_t id,
                                             int priority);

/** Gives what follows the layer and persistence of one part of the presentation, counted from 0 in
 *  the order built, without empty ones. Default: the first. */
LAM_API void lam_selection_builder_follow_part(lam_selection_builder *builder, uint32_t part);

LAM_API void lam_selection_builder_add_point(lam_selection_builder *builder, lam_vec3 point);
LAM_API void lam_selection_builder_add_segment(lam_selection_builder *builder, lam_vec3 from,
                                               lam_vec3 to);
LAM_API void lam_selection_builder_add_polyline(lam_selection_builder *builder,
                                                const lam_vec3 *points, size_t count, bool closed);

/** `corners` holds three points for each of `count` triangles. Both sides are sensitive. */
LAM_API void lam_selection_builder_add_triangles(lam_selection_builder *builder,
                                                 const lam_vec3 *corners, size_t count);
LAM_API void lam_selection_builder_add_box(lam_selection_builder *builder, lam_box box);
LAM_API void lam_selection_builder_add_sphere(lam_selection_builder *builder, lam_vec3 center,
                                              double radius);

/** A rectangle that faces the screen, as a label or an icon does. Its sides are logical pixels from
 *  the anchor, with x right and y up. */
LAM_API void lam_selection_builder_add_label(lam_selection_builder *builder, lam_vec3 anchor,
                                             double left, double bottom, double right, double top);

/** The primitives of an array, which is shared and not copied. Redisplay the object after changing
 *  a dynamic one. */
LAM_API void lam_selection_builder_add_array(lam_selection_builder *builder, lam_array *array);

/** The same, but each primitive has an owner of its own, whose id is its element id, or its index
 *  if the array has none: the points of a cloud, the cells of a mesh, the handles of a tool. */
LAM_API void lam_selection_builder_add_elements(lam_selection_builder *builder, lam_array *array);

/** All that the object draws in the view being picked, labels and view-dependent parts included.
 *  In a mode other than 0, primitives that carry element ids have those as their owners' ids. */
LAM_API void lam_selection_builder_add_presentation(lam_selection_builder *builder);

LAM_END_DECLS
