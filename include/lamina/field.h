/** Measured and computed data: point clouds, and meshes coloured by a scalar with their colour
 *  scale. They follow the rules at the top of annotation.h. In selection mode LAM_OWNER_PART each
 *  primitive is picked alone. */
#pragma once
#include <lamina/object.h>
LAM_BEGIN_DECLS

typedef struct lam_point_cloud_desc {
    size_t struct_size;
    lam_array *points; /**< Of LAM_POINTS; shared. Without colours, they take the object's. */
    lam_marker marker;
    float size; /**< In logical pixels. Default: 3. */
} lam_point_cloud_desc;

LAM_API LAM_NODISCARD lam_status lam_point_cloud_create(const lam_point_cloud_desc *desc,
                                                        lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_point_cloud_set(lam_object *object,
                                                     const lam_point_cloud_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_point_cloud_get(const lam_object *object,
                                                     lam_point_cloud_desc *out);

typedef enum lam_palette {
    LAM_PALETTE_ORDERED,  /**< Violet, green, yellow: ever lighter, so it reads in grey too. */
    LAM_PALETTE_RAINBOW,  /**< Blue to red, as analysis reports have it. */
    LAM_PALETTE_DIVERGING /**< Blue, white, red: for deviations either side of zero. */
} lam_palette;

/** How values turn into colours, and the legend that says so. */
typedef struct lam_color_scale_desc {
    size_t struct_size;
    double min, max;         /**< Values outside take the colour of the nearer end. */
    const lam_color *colors; /**< 2 to 256 evenly spaced ones, in place of the palette. */
    size_t color_count;
    lam_palette palette;
    uint32_t bands; /**< Equal steps of flat colour, up to 256. Default: a smooth ramp. */
    const char *title;
    double height;    /**< Of the bar, in logical pixels. Default: 200. */
    double offset[2]; /**< Logical pixels inward from the corner, besides a margin. */
    lam_corner corner;
    uint32_t reserved;
} lam_color_scale_desc;

/** The legend, in LAM_LAYER_OVERLAY unless given a layer. Its text has the object's colour. */
LAM_API LAM_NODISCARD lam_status lam_color_scale_create(const lam_color_scale_desc *desc,
                                                        lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_color_scale_set(lam_object *object,
                                                     const lam_color_scale_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_color_scale_get(const lam_object *object,
                                                     lam_color_scale_desc *out);

typedef struct lam_scalar_mesh_desc {
    size_t struct_size;
    /** Such as lam_shape_mesh() gives. On triangles the value is interpolated, not the colour, so
     *  bands are right within each. Lines and points are coloured by vertex. A dynamic array is
     *  followed as it changes; after a change in its number of vertices, set new values. */
    lam_array *mesh;
    const float *values;
    size_t value_count; /**< One for each vertex. */
    /** With `min` and `max` both 0, or without one, the range is that of the values. It reads back
     *  with the range in use, ready for lam_color_scale_create(). */
    const lam_color_scale_desc *scale;
} lam_scalar_mesh_desc;

LAM_API LAM_NODISCARD lam_status lam_scalar_mesh_create(const lam_scalar_mesh_desc *desc,
                                                        lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_scalar_mesh_set(lam_object *object,
                                                     const lam_scalar_mesh_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_scalar_mesh_get(const lam_object *object,
                                                     lam_scalar_mesh_desc *out);

LAM_END_DECLS
