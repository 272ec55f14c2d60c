/** Plain values: points, boxes, planes, transforms and colours. Their layout never changes. */
#pragma once
#include <lamina/base.h>
LAM_BEGIN_DECLS

typedef struct lam_vec3 {
    double x, y, z;
} lam_vec3;

/** An axis-aligned box. It is empty when min.x > max.x. */
typedef struct lam_box {
    lam_vec3 min, max;
} lam_box;

/** The half-space ax + by + cz + d >= 0, which is what a clip plane keeps. */
typedef struct lam_plane {
    double a, b, c, d;
} lam_plane;

/** Keeps the side where the plane's equation is not negative, in world coordinates. */
typedef struct lam_clip_plane {
    lam_plane plane;
    /** Forms a chain with the plane before it. A chain cuts only where all its planes do, which
     *  makes a corner cut. */
    bool chained;
} lam_clip_plane;

#define LAM_MAX_CLIP_PLANES 16

typedef struct lam_ray {
    lam_vec3 origin, direction;
} lam_ray;

/** An affine transform, row by row: x' = m[0][0] x + m[0][1] y + m[0][2] z + m[0][3]. */
typedef struct lam_transform {
    double m[3][4];
} lam_transform;

/** A projective matrix, row by row, that multiplies column vectors. */
typedef struct lam_matrix {
    double m[4][4];
} lam_matrix;

/** Physical pixels from the top left. */
typedef struct lam_rect {
    int x, y, width, height;
} lam_rect;

/** sRGB components and straight alpha, from 0 to 1. In an option struct, all zero means the
 *  default colour. */
typedef struct lam_color {
    float r, g, b, a;
} lam_color;

/** The opaque colour 0xRRGGBB. */
LAM_API lam_color lam_rgb(uint32_t hex);

/** Converts one component between sRGB and linear light. */
LAM_API float lam_srgb_to_linear(float value);
LAM_API float lam_linear_to_srgb(float value);

LAM_API lam_vec3 lam_vec3_add(lam_vec3 a, lam_vec3 b);
LAM_API lam_vec3 lam_vec3_subtract(lam_vec3 a, lam_vec3 b);
LAM_API lam_vec3 lam_vec3_scale(lam_vec3 vector, double factor);

/** `point` plus `factor` times `direction`. */
LAM_API lam_vec3 lam_vec3_along(lam_vec3 point, lam_vec3 direction, double factor);

LAM_API double lam_vec3_dot(lam_vec3 a, lam_vec3 b);
LAM_API lam_vec3 lam_vec3_cross(lam_vec3 a, lam_vec3 b);
LAM_API double lam_vec3_length(lam_vec3 vector);

/** The vector of length 1 in the same direction. The zero vector stays zero. */
LAM_API lam_vec3 lam_vec3_normalize(lam_vec3 vector);

LAM_API lam_transform lam_transform_identity(void);
LAM_API lam_transform lam_transform_translation(lam_vec3 offset);
LAM_API lam_transform lam_transform_scaling(lam_vec3 factors);

/** Turns by `radians` about an axis through the origin. An axis of no length gives a transform that
 *  is not finite, which every call refuses. */
LAM_API lam_transform lam_transform_rotation(lam_vec3 axis, double radians);

/** The transform that applies `inner` first, then `outer`. */
LAM_API lam_transform lam_transform_multiply(lam_transform outer, lam_transform inner);

/** Returns false, and leaves `*out` alone, if there is no inverse. */
LAM_API bool lam_transform_invert(lam_transform transform, lam_transform *out);

LAM_API lam_vec3 lam_transform_point(lam_transform transform, lam_vec3 point);
LAM_API lam_vec3 lam_transform_vector(lam_transform transform, lam_vec3 vector);

/** The smallest box that holds the transformed corners of `box`. */
LAM_API lam_box lam_transform_box(lam_transform transform, lam_box box);

LAM_API lam_box lam_box_empty(void);
LAM_API bool lam_box_is_empty(lam_box box);
LAM_API lam_box lam_box_union(lam_box a, lam_box b);

/** The middle of a box, or the origin if it is empty. */
LAM_API lam_vec3 lam_box_center(lam_box box);

LAM_END_DECLS
