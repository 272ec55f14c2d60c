/* What the plain and the general shader share: where samples lie in their triangles, and light. */
#pragma once
#include "software/raster/item.h"

/* The weights of a triangle's corners at a sample, with perspective (Olano and Greer, 1997). */
typedef struct lami_weights {
    vfloat3 at; /* These add up to 1. */
    /* Adding these gives the weights one sample on, but for a common factor. */
    vfloat3 across, down;
    vmask is_clockwise; /* As the viewer sees it. */
} lami_weights;

/* The corners are in screen coordinates, and may be behind the eye. */
LAMI_INLINE lami_weights weigh_corners(const lami_tile *tile, const vfloat4 p[3], vfloat x,
                                       vfloat y) {
    const vfloat3 w = {p[0].w, p[1].w, p[2].w};
    const vfloat screen_x = (x + (float)tile->rect.x) * -SUBSAMPLES;
    const vfloat screen_y = (y + (float)tile->rect.y) * -SUBSAMPLES;
    const vfloat3 u = add_scaled3((vfloat3){p[0].x, p[1].x, p[2].x}, w, screen_x);
    const vfloat3 v = add_scaled3((vfloat3){p[0].y, p[1].y, p[2].y}, w, screen_y);
    const vfloat3 areas = cross3(u, v);
    const vfloat sum = areas.x + areas.y + areas.z;
    /* Snapping may give samples to a triangle that has no area. */
    const vmask has_area = is_less(splat(1e-30F), absolute(sum));
    const vfloat inverse = pick(has_area, 1 / sum, splat(0));
    lami_weights weights = {scale3(areas, inverse), scale3(cross3(v, w), inverse * SUBSAMPLES),
                            scale3(cross3(w, u), inverse * SUBSAMPLES), ~is_negative(sum)};
    weights.at.x = pick(has_area, weights.at.x, splat(1));
    return weights;
}

/* Of about unit length, since the square of an area is beyond floats in a huge or tiny model. */
LAMI_INLINE vfloat3 facet_normal(const vfloat3 positions[3]) {
    const vfloat3 n =
        cross3(subtract3(positions[1], positions[0]), subtract3(positions[2], positions[0]));
    return scale3(n, 1 / (absolute(n.x) + absolute(n.y) + absolute(n.z) + 1e-37F));
}

/* The unit normal of the side of triangles that faces `to_eye`. */
LAMI_INLINE vfloat3 seen_facet(const vfloat3 corners[3], vfloat3 to_eye) {
    const vfloat3 normal = normalize3(facet_normal(corners));
    return scale3(normal, negate_where(is_negative(dot3(normal, to_eye)), splat(1)));
}

/* Of nearly unit length. */
LAMI_INLINE vfloat3 vertex_normal(vint packed) {
    const vfloat3 normal = unpack_normals(packed);
    return scale3(normal, rough_inverse_root(dot3(normal, normal)));
}

LAMI_INLINE lam_shading shading_of(const lami_tile *tile, const lami_item *item) {
    const lam_shading own = item->style->shading;
    const lam_shading shading = own != LAM_SHADING_DEFAULT ? own : frame_of(tile)->effects->shading;
    /* Vertices are too far apart to show a shadow. */
    const bool is_too_coarse = shading == LAM_SHADING_GOURAUD && frame_of(tile)->shadow_count > 0;
    return shading == LAM_SHADING_DEFAULT || is_too_coarse ? LAM_SHADING_PHONG : shading;
}

/* The light that a surface's base colour and its specular colour multiply. */
typedef struct lami_light_sums {
    vfloat3 diffuse, specular;
} lami_light_sums;

LAMI_INLINE vfloat halfway_cosine(vfloat3 normal, vfloat3 to_light, vfloat3 to_eye) {
    const vfloat3 halfway = add3(to_light, to_eye);
    return dot3(normal, halfway) * inverse_root(dot3(halfway, halfway));
}

/* Most samples are far from any highlight: its strength there is less than exp(-9). */
LAMI_INLINE vmask may_glint(vfloat facing, vfloat cosine, vfloat shininess) {
    return is_less(splat(0), facing) & is_less((1 - cosine) * shininess, splat(9));
}

/* Blinn-Phong, for unit vectors. */
LAMI_INLINE void add_light(lami_light_sums *sums, vfloat3 normal, vfloat3 to_eye, vfloat shininess,
                           vfloat3 to_light, vfloat3 radiance) {
    const vfloat facing = dot3(normal, to_light);
    sums->diffuse = add_scaled3(sums->diffuse, radiance, greater(facing, splat(0)));
    const vfloat cosine = halfway_cosine(normal, to_light, to_eye);
    const vmask glints = may_glint(facing, cosine, shininess);
    if (any_lane(glints))
        sums->specular =
            add_scaled3(sums->specular, radiance, pick(glints, power(cosine, shininess), splat(0)));
}
