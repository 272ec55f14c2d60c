/** Volume, area, centre of gravity and bounds, of shapes and of whole trees. They are a geometry
 *  kernel's where the shapes were given those, and otherwise come from the triangles. */
#pragma once
#include <lamina/shape.h>
LAM_BEGIN_DECLS

/** How far a shape reaches along a unit direction: the least and greatest dot product with it. */
typedef struct lam_extent {
    lam_vec3 direction;
    double low, high;
} lam_extent;

/** What a kernel knows of a shape, in the shape's coordinates. */
typedef struct lam_shape_properties {
    size_t struct_size;
    double volume, area;
    lam_vec3 centroid; /**< As in lam_properties. */
    /** A box is exact where these hold the world's three axes, as seen from the placed shape. */
    const lam_extent *extents;
    size_t extent_count;
} lam_shape_properties;

/** Gives a shape a copy of its exact properties. Any thread may.
 *  Errors: LAM_ERROR_STATE if it has some already. */
LAM_API LAM_NODISCARD lam_status lam_shape_set_properties(lam_shape *shape,
                                                          const lam_shape_properties *properties);

/** Those that it was given, which last as long as the shape, or NULL. */
LAM_API const lam_shape_properties *lam_shape_get_properties(const lam_shape *shape);

typedef struct lam_properties {
    size_t struct_size;
    double volume; /**< Of the solids. A surface that is not watertight adds none. */
    double area;
    /** Of the volume, at even density. Without a volume it is that of the area, and without an area
     *  the middle of the box. */
    lam_vec3 centroid;
    lam_box box; /**< Empty if there is no shape. */
    /** False if some of it came from triangles, and so is only as true as the facets are. */
    bool exact;
    uint8_t reserved[7];
} lam_properties;

/** Sums up the shapes of an object and its descendants, in world coordinates and as if nothing were
 *  exploded. Descendants that start erased are left out while they do not show. */
LAM_API LAM_NODISCARD lam_status lam_object_get_properties(const lam_object *object,
                                                           lam_properties *out);

LAM_END_DECLS
