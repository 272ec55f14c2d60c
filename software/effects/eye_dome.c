/* Eye-dome shading (Boucheny, 2009): a point is darkened by as much as the pixels around it are
 * nearer, which shows the relief of a cloud that has no normals. See docs/pixels.md. */
#include "software/effects/eye_dome.h"

#include "software/shading/paint.h"

#include <lamina/plans.h>

#define NOTHING 1e30F /* The distance of the background. */

/* With MSAA, a pixel has the distance of its first sample. */
static void measure_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    const lami_canvas *canvas = canvas_of(tile);
    const int scale = canvas->shape.scale;
    lam_eye_dome_plan plan;
    lam_frame_plan_eye_dome(frame_of(tile), &plan);
    lami_load_depths(tile);
    lami_load_ink_depths(tile);
    for (int y = 0; y < tile->rect.height; y += scale) {
        float row[TILE_WIDTH];
        for (int x = 0; x < tile->rect.width; x += LANES) {
            const vfloat depth = opaque_depths(tile, sample_index(x, y));
            store(row + x, pick(is_less(splat(0), depth), planned_distance(plan.distance, depth),
                                splat(NOTHING)));
        }
        float *to = canvas->distances + (tile->rect.y + y) / scale * canvas->stride;
        for (int x = 0; x < tile->rect.width; x += scale)
            to[(tile->rect.x + x) / scale] = row[x];
    }
}

/* A vector of pixels of a row. Those beyond the picture repeat the nearest. */
LAMI_INLINE vfloat distances_at(const lami_canvas *canvas, const int32_t bounds[4], int x, int y) {
    const float *row = canvas->distances + LAMI_CLAMP(y, bounds[1], bounds[3]) * canvas->stride;
    if (x >= bounds[0] && x + LANES - 1 <= bounds[2])
        return load(row + x);
    uint32_t places[LANES];
    store_ints(places,
               round_to_ints(clamp(count_from((float)x), (float)bounds[0], (float)bounds[2])));
    return (vfloat)load_words(row, places);
}

static vfloat light_at(const lami_canvas *canvas, const lam_eye_dome_plan *plan, int x, int y) {
    const vfloat distance = distances_at(canvas, plan->bounds, x, y);
    const vmask shows = is_less(distance, splat(NOTHING));
    if (!any_lane(shows))
        return splat(1);
    const vfloat pixel = (plan->perspective ? distance : splat(1)) * plan->pixel_size;
    vfloat sum = {0};
    vfloat total = splat(1e-6F);
    for (int i = 0; i < LAM_EYE_DOME_TAPS; i++) {
        const float *tap = plan->taps[i];
        const vfloat other = distances_at(canvas, plan->bounds, x + (int)tap[0], y + (int)tap[1]);
        const vfloat rise = greater(distance - other, splat(0));
        sum += rise / mul_add(pixel, splat(tap[2]), rise) * tap[3];
        total += pick(is_less(other, splat(NOTHING)), splat(1), splat(0));
    }
    const vfloat light = exponential2(sum / total * -plan->gain);
    return pick(shows, mix(light, splat(1), planned_fog(plan->fog, distance)), splat(1));
}

LAMI_INLINE void darken(lami_tile *tile, int index, vfloat light) {
    const vmask is_ink = is_less(load(&tile->depths[index]), load(&tile->ink_depths[index]));
    const vmask is_shaded = is_ink & is_less(light, splat(1));
    if (!any_lane(is_shaded))
        return;
    const vint old = load_ints(&tile->colors[index]);
    store_ints_where(is_shaded, &tile->colors[index],
                     encode_rgb(scale3(decode(old).rgb, light)) | (old & OPAQUE_ALPHA));
}

static void shade_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    if (!has_ink_depths(tile))
        return;
    const lami_canvas *canvas = canvas_of(tile);
    const int scale = canvas->shape.scale;
    lam_eye_dome_plan plan;
    lam_frame_plan_eye_dome(frame_of(tile), &plan);
    lami_load_depths(tile);
    lami_load_ink_depths(tile);
    lami_load_colors(tile);
    tile->color_state = LAMI_CHANGED;
    for (int y = 0; y < tile->rect.height; y += scale) {
        float lights[TILE_WIDTH];
        for (int x = 0; x < tile->rect.width; x += LANES * scale) {
            const vfloat light =
                light_at(canvas, &plan, (tile->rect.x + x) / scale, (tile->rect.y + y) / scale);
            for (int i = 0; i < LANES * scale; i++)
                lights[x + i] = light[i >> (scale - 1)];
        }
        for (int row = y; row < y + scale; row++)
            for (int x = 0; x < tile->rect.width; x += LANES)
                darken(tile, sample_index(x, row), load(lights + x));
    }
}

void lami_add_eye_dome(lami_render *render) {
    lami_add_step(render, (lami_step){measure_tile, LAM_STAGE_OCCLUSION});
    lami_run_steps(render);
    lami_add_step(render, (lami_step){shade_tile, LAM_STAGE_OCCLUSION});
    lami_run_steps(render);
}
