/* Each point is compared with the four by four texels around it, weighted by a cubic B-spline. The
 * depth to beat follows the facet's own slope, so no bias needs tuning; see docs/pixels.md. */
#include "software/shading/shadows.h"

#include "software/raster/item.h"

#define GRAZING 0.02F /* The least cosine between a facet's normal and the light. */

/* Where points lie in a map, whose rows here count from the top. */
typedef struct footprint {
    vfloat x, y;
    vfloat depth;        /* With its bias. */
    vfloat across, down; /* The facet's change in depth from one texel to the next. */
    vmask is_inside;
} footprint;

LAMI_INLINE footprint find_footprint(const lam_shadow_lookup *lookup, float size, vfloat3 position,
                                     vfloat3 facet) {
    const float(*rows)[4] = lookup->rows;
    const vfloat3 p = {apply_row(rows[0], position), apply_row(rows[1], position),
                       apply_row(rows[2], position)};
    const vfloat3 n = {dot3(splat3(rows[0]), facet), dot3(splat3(rows[1]), facet),
                       dot3(splat3(rows[2]), facet)};
    const vfloat over_w = lookup->perspective ? -1 / p.z : splat(1);
    const vfloat texels = over_w * (1 / lookup->texel_size);
    footprint f = {.x = p.x * texels + lookup->axis[0],
                   .y = size - 1 - (p.y * texels + lookup->axis[1]),
                   .depth = (p.z * lookup->depth[0] + lookup->depth[1]) * over_w};
    f.is_inside = is_less(splat(1), lesser(f.x, f.y)) & is_less(greater(f.x, f.y), splat(size - 2));
    vfloat facing = n.z;
    vfloat step = splat(lookup->texel_size * lookup->depth[0]);
    if (lookup->perspective) {
        f.is_inside &= is_less(square_root(dot3(p, p)) * lookup->cone_cosine, -p.z);
        facing = -dot3(n, p) * over_w;
        step += f.depth * lookup->texel_size;
    }
    const vfloat slope = step / greater(facing, splat(GRAZING));
    f.across = -n.x * slope;
    f.down = n.y * slope;
    const vfloat steps = pick(is_less(facing, splat(GRAZING)), splat(0.04F * size), splat(1.5F));
    f.depth += steps * step + 0.25F * (absolute(f.across) + absolute(f.down)) + 5e-7F;
    return f;
}

/* Of a cubic B-spline, for the four texels around a point that is `t` past the second. */
LAMI_INLINE vfloat4 spline_weights(vfloat t) {
    const vfloat s = 1 - t;
    return (vfloat4){s * s * s * (1.0F / 6), t * t * (0.5F * t - 1) + 2.0F / 3,
                     s * s * (0.5F * s - 1) + 2.0F / 3, t * t * t * (1.0F / 6)};
}

/* The weighted sum of the four texels of a row that are nearer than both `least` and the facet. */
LAMI_INLINE vfloat shade_of_row(vfloat4 texels, vfloat4 weights, vfloat facet, vfloat across,
                                vfloat least) {
    const vfloat none = splat(0);
    return pick(is_less(greater(facet, least), texels.x), weights.x, none) +
           pick(is_less(greater(facet + across, least), texels.y), weights.y, none) +
           pick(is_less(greater(facet + 2 * across, least), texels.z), weights.z, none) +
           pick(is_less(greater(facet + 3 * across, least), texels.w), weights.w, none);
}

vfloat lami_light_reaching(const lami_tile *tile, uint32_t shadow, vfloat3 position,
                           vfloat3 facet) {
    const lami_canvas *map = &tile->render->job.shadow_maps[shadow];
    const float size = (float)map->width;
    const footprint f =
        find_footprint(&frame_of(tile)->shadows[shadow].lookup, size, position, facet);
    if (!any_lane(f.is_inside))
        return splat(1);
    const vfloat left = round_down(clamp(f.x, 1, size - 3)) - 1;
    const vfloat top = round_down(clamp(f.y, 1, size - 3)) - 1;
    uint32_t firsts[LANES];
    store_ints(firsts, round_to_ints(top) * (int32_t)map->stride + round_to_ints(left));
    const vfloat4 columns = spline_weights(f.x - left - 1);
    const vfloat4 rows = spline_weights(f.y - top - 1);
    const vfloat row_weights[] = {rows.x, rows.y, rows.z, rows.w};
    const vfloat least = greater(f.depth, splat(0));
    vfloat on_facet = f.depth + f.across * (left - f.x) + f.down * (top - f.y);
    vfloat shade = splat(0);
    LAMI_UNROLLED
    for (size_t row = 0; row < 4; row++, on_facet += f.down) {
        const vfloat4 texels =
            load_attribute(map->depths[LAMI_PLANE_KEPT] + row * map->stride, 1, firsts);
        shade += row_weights[row] * shade_of_row(texels, columns, on_facet, f.across, least);
    }
    return pick(f.is_inside, greater(1 - shade, splat(0)), splat(1));
}

/* What hides a light hides the sky around it too, or an environment would drown every shadow. */
vfloat lami_surroundings_reaching(const lami_tile *tile, const lam_frame_layer *layer,
                                  const vfloat reaches[LAM_MAX_SHADOWS], vfloat3 normal) {
    vfloat share = splat(1);
    for (const lam_frame_light *l = layer->lights; l < layer->lights + layer->light_count; l++) {
        if (l->shadow == LAM_NONE)
            continue;
        const vfloat facing = greater(-dot3(normal, splat3(l->direction)), splat(0));
        share -= facing * (1 - reaches[l->shadow]) * (0.7F / (float)frame_of(tile)->shadow_count);
    }
    return share;
}
