/** A grid without ends, on any plane. It follows the rules at the top of annotation.h.
 *
 *  Its lines fade in and out as a view zooms, and away toward the distance. It is a helper, which
 *  fitting and picking ignore. */
#pragma once
#include <lamina/object.h>
LAM_BEGIN_DECLS

typedef struct lam_grid_desc {
    size_t struct_size;
    lam_vec3 origin;
    lam_vec3 normal; /**< Default: Z. */
    lam_vec3 right;  /**< Along one set of lines. Default: X, or Y if the normal lies along X. */
    /** The finest spacing. Default: no limit, with 1 among the spacings. */
    double spacing;
    uint32_t subdivisions; /**< From one spacing to the next, 2 to 20. Default: 10. */
    uint32_t reserved;
} lam_grid_desc;

LAM_API LAM_NODISCARD lam_status lam_grid_create(const lam_grid_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_grid_set(lam_object *object, const lam_grid_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_grid_get(const lam_object *object, lam_grid_desc *out);

/** The finest spacing that a view shows clearly, in the grid's own units. 0 for another object. */
LAM_API double lam_grid_spacing(const lam_object *object, lam_view *view);

/** Gives the crossing, at that spacing, nearest to a point. Both are in world coordinates.
 *  Errors: LAM_ERROR_STATE if the grid's transform has no inverse. */
LAM_API LAM_NODISCARD lam_status lam_grid_snap(const lam_object *object, lam_view *view,
                                               lam_vec3 point, lam_vec3 *out);

/** The same, for the point of the grid's plane under a pixel position.
 *  Errors: LAM_ERROR_STATE if there is none, as above the horizon. */
LAM_API LAM_NODISCARD lam_status lam_grid_snap_at(const lam_object *object, lam_view *view,
                                                  double x, double y, lam_vec3 *out);

LAM_END_DECLS
