/** Grids on any plane, and graduated axes. They follow the rules at the top of annotation.h.
 *
 *  Both choose their spacing as a view zooms. They are helpers, which fitting and picking ignore.
 */
#pragma once
#include <lamina/object.h>
LAM_BEGIN_DECLS

/** Its lines fade in and out as a view zooms, and away toward the distance. */
typedef struct lam_grid_desc {
    size_t struct_size;
    lam_vec3 origin;
    lam_vec3 normal; /**< Default: Z. */
    lam_vec3 right;  /**< Along one set of lines. Default: X, or Y if the normal lies along X. */
    /** The finest spacing. Default: no limit, with 1 among the spacings. */
    double spacing;
    uint32_t subdivisions; /**< From one spacing to the next, 2 to 20. Default: 10. */
    uint32_t reserved;
    /** How far it reaches to each side of the origin: along `right`, and across that. The first is
     *  the radius of a circular grid. Default: no end. */
    double reach[2];
    uint32_t spokes; /**< Of a circular grid, up to 360. Default: 24. */
    bool circular;   /**< Rings about the origin and spokes, of which the first is along `right`. */
    bool dotted;     /**< Dots at the crossings, in place of lines. */
    uint8_t reserved_end[2];
} lam_grid_desc;

LAM_API LAM_NODISCARD lam_status lam_grid_create(const lam_grid_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_grid_set(lam_object *object, const lam_grid_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_grid_get(const lam_object *object, lam_grid_desc *out);

/** The finest spacing that a view shows clearly, in the grid's own units. 0 for another object. */
LAM_API double lam_grid_spacing(const lam_object *object, lam_view *view);

/** Gives the crossing, at that spacing, nearest to a point. Both are in world coordinates. A
 *  bounded grid gives only its own crossings.
 *  Errors: LAM_ERROR_STATE if the grid's transform has no inverse. */
LAM_API LAM_NODISCARD lam_status lam_grid_snap(const lam_object *object, lam_view *view,
                                               lam_vec3 point, lam_vec3 *out);

/** The same, for the point of the grid's plane under a pixel position.
 *  Errors: LAM_ERROR_STATE if there is none, as above the horizon. */
LAM_API LAM_NODISCARD lam_status lam_grid_snap_at(const lam_object *object, lam_view *view,
                                                  double x, double y, lam_vec3 *out);

/** Scales along three edges of a box, with ruled walls behind what it holds, as on a chart. They
 *  move to the edges and walls that suit each view. */
typedef struct lam_graduated_axes_desc {
    size_t struct_size;
    lam_box box;          /**< Such as lam_object_box() gives. It may be flat. */
    const char *names[3]; /**< Default: "X", "Y" and "Z". */
    double gap;           /**< The least between numbers, in logical pixels. Default: 60. */
    bool no_walls;
    bool decimal_comma;
    uint8_t reserved[6];
} lam_graduated_axes_desc;

LAM_API LAM_NODISCARD lam_status lam_graduated_axes_create(const lam_graduated_axes_desc *desc,
                                                           lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_graduated_axes_set(lam_object *object,
                                                        const lam_graduated_axes_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_graduated_axes_get(const lam_object *object,
                                                        lam_graduated_axes_desc *out);

LAM_END_DECLS
