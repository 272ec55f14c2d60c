/* Screen-space ambient occlusion from depths alone. Each pixel looks along a spiral for what rises
 * above its own plane (McGuire and others, 2012), and a blur averages the sixteen spirals. */
#include "software/effects/occlusion.h"

#include "software/shading/paint.h"

#include <lamina/plans.h>

#define NOTHING 1e9F /* The distance of the background. */
#define LEAST_SINE 0.12F
#define RANGE 1.5F /* In radii. What is farther from a point casts no halo on it. */
#define GOLDEN_COSINE (-0.73736888F)
#define GOLDEN_SINE 0.67549029F

/* Shade is found this far around a tile, for the blur and then for the samples of MSAA. */
#define APRON 3
#define BORDER (APRON + 2)
#define MARGIN 16 /* For the border and any vector that starts in it. */
#define WINDOW_STRIDE (TILE_WIDTH + 3 * MARGIN)
#define WINDOW_PIXELS (WINDOW_STRIDE * (TILE_HEIGHT + 2 * BORDER))

/* The pixels of a tile, and those around it. */
typedef struct window {
    lam_occlusion_plan plan;
    lam_rect rect;
    const float *plane; /* The distances of the whole canvas. */
    int stride;
    float distances[WINDOW_PIXELS], shade[WINDOW_PIXELS], half_blurred[WINDOW_PIXELS];
} window;

static int window_index(int x, int y) {
    return (y + BORDER) * WINDOW_STRIDE + MARGIN + x;
}

static lam_rect pixels_of(const lami_tile *tile) {
    const int scale = canvas_of(tile)->shape.scale;
    const lam_rect rect = tile->rect;
    return (lam_rect){rect.x / scale, rect.y / scale, rect.width / scale, rect.height / scale};
}

LAMI_INLINE vfloat distance_of(const lam_occlusion_plan *plan, vfloat depth) {
    return pick(is_less(splat(0), depth), planned_distance(plan->distance, depth), splat(NOTHING));
}

/* With MSAA, a pixel has the distance of its first sample. */
static void measure_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    const lami_canvas *canvas = canvas_of(tile);
    const int scale = canvas->shape.scale;
    const lam_rect rect = pixels_of(tile);
    lam_occlusion_plan plan;
    lam_frame_plan_occlusion(frame_of(tile), &plan);
    lami_load_depths(tile);
    for (int y = 0; y < rect.height; y++) {
        float row[TILE_WIDTH];
        for (int x = 0; x < rect.width; x += LANES) {
            const float *d = &tile->depths[sample_index(x * scale, y * scale)];
            const vfloat depths =
                scale == 1 ? load(d) : (vfloat)even_lanes((vint)load(d), (vint)load(d + LANES));
            store(row + x, distance_of(&plan, depths));
        }
        memcpy(canvas->distances + (rect.y + y) * canvas->stride + rect.x, row,
               sizeof(float) * rect.width);
    }
}

static void load_window(window *w) {
    const int32_t *bounds = w->plan.bounds;
    const int left = LAMI_MAX(w->rect.x - BORDER, bounds[0]);
    const int right = LAMI_MIN(w->rect.x + w->rect.width + BORDER - 1, bounds[2]);
    for (int y = -BORDER; y < w->rect.height + BORDER; y++) {
        for (int i = window_index(-MARGIN, y); i < window_index(-MARGIN, y + 1); i += LANES) {
            store(&w->distances[i], splat(NOTHING));
            store(&w->shade[i], splat(0));
            store(&w->half_blurred[i], splat(0));
        }
        const ptrdiff_t row = w->rect.y + y;
        if (row >= bounds[1] && row <= bounds[3])
            memcpy(&w->distances[window_index(left - w->rect.x, y)],
                   w->plane + row * w->stride + left, sizeof(float) * (right - left + 1));
    }
}

/* What the plan's pixel size is multiplied by at a distance. */
LAMI_INLINE vfloat spread_at(const lam_occlusion_plan *plan, vfloat distance) {
    return plan->perspective ? distance : splat(1);
}

/* With y down and z away from the eye. */
LAMI_INLINE vfloat3 point_at(const lam_occlusion_plan *plan, vfloat x, vfloat y, vfloat distance) {
    const vfloat spread = spread_at(plan, distance);
    return (vfloat3){(x - plan->center[0]) * plan->pixel_size[0] * spread,
                     (y - plan->center[1]) * plan->pixel_size[1] * spread, distance};
}

/* The change in distance over one pixel, on the side where the surface goes on straighter. */
LAMI_INLINE vfloat slope_at(const float *at, ptrdiff_t step) {
    const vfloat back = load(at) - load(at - step);
    const vfloat forth = load(at + step) - load(at);
    const vfloat back_bend = absolute(load(at - step) - load(at - 2 * step) - back);
    const vfloat forth_bend = absolute(load(at + 2 * step) - load(at + step) - forth);
    const vfloat slope = pick(is_less(back_bend, forth_bend), back, forth);
    return pick(is_less(absolute(slope), splat(NOTHING / 2)), slope, splat(0));
}

LAMI_INLINE vfloat3 normal_at(const lam_occlusion_plan *plan, const float *at, vfloat x, vfloat y) {
    const vfloat across = slope_at(at, 1) * (1 / plan->pixel_size[0]);
    const vfloat down = slope_at(at, WINDOW_STRIDE) * (1 / plan->pixel_size[1]);
    vfloat z = splat(1);
    if (plan->perspective)
        z = load(at) + across * (x - plan->center[0]) * plan->pixel_size[0] +
            down * (y - plan->center[1]) * plan->pixel_size[1];
    return normalize3((vfloat3){across, down, -z});
}

/* The sum of the samples of a vector of pixels. */
static vfloat gather(const window *w, const float *at, int left, int top, vfloat4 spiral) {
    const lam_occlusion_plan *plan = &w->plan;
    const vfloat x = count_from((float)left);
    const vfloat y = splat((float)top);
    const vfloat3 point = point_at(plan, x, y, load(at));
    const vfloat3 normal = normal_at(plan, at, x, y);
    const vfloat pixel = spread_at(plan, point.z) * plan->pixel_size[1];
    const vfloat reach = lesser(1 / pixel, splat(LAM_OCCLUSION_REACH));
    const vfloat radius = reach * pixel;
    const vfloat bias = radius * plan->bias;
    const vfloat fading = -1 / (radius * radius * (RANGE * RANGE));
    const vfloat ring = reach / (float)plan->sample_count;
    const float squeeze = plan->pixel_size[1] / plan->pixel_size[0];
    vfloat sum = {0};
    for (int i = 0; i < plan->sample_count; i++) {
        const vfloat length = (spiral.z + (float)i) * ring;
        const vfloat to_x = clamp(x + round_down(spiral.x * length * squeeze + 0.5F),
                                  (float)plan->bounds[0], (float)plan->bounds[2]);
        const vfloat to_y = clamp(y + round_down(spiral.y * length + 0.5F), (float)plan->bounds[1],
                                  (float)plan->bounds[3]);
        uint32_t places[LANES];
        store_ints(places, round_to_ints(to_y) * w->stride + round_to_ints(to_x));
        const vfloat distance = (vfloat)load_words(w->plane, places);
        const vfloat3 v = subtract3(point_at(plan, to_x, to_y, distance), point);
        const vfloat square = dot3(v, v) + 1e-20F;
        const vfloat sine = (dot3(v, normal) - bias) * rough_inverse_root(square);
        sum += greater(sine - LEAST_SINE, splat(0)) * greater(square * fading + 1, splat(0));
        spiral = (vfloat4){spiral.x * GOLDEN_COSINE - spiral.y * GOLDEN_SINE,
                           spiral.x * GOLDEN_SINE + spiral.y * GOLDEN_COSINE, spiral.z};
    }
    return sum;
}

static void find_shade(window *w) {
    for (int y = -APRON; y < w->rect.height + APRON; y++) {
        const float *spirals[LANES];
        for (unsigned lane = 0; lane < LANES; lane++)
            spirals[lane] = w->plan.spirals[((unsigned)(w->rect.x - APRON) + lane) % 4 +
                                            (unsigned)(w->rect.y + y) % 4 * 4];
        const vfloat4 spiral = load_quads(spirals);
        for (int x = -APRON; x < w->rect.width + APRON; x += LANES) {
            const int index = window_index(x, y);
            const float *at = &w->distances[index];
            if (any_lane(is_less(load(at), splat(NOTHING))))
                store(&w->shade[index], gather(w, at, w->rect.x + x, w->rect.y + y, spiral));
        }
    }
}

/* Over one period of the spirals, and only along the pixel's own surface. */
LAMI_INLINE vfloat blur_at(const window *w, const float *shade, int index, int step) {
    const float *at = &w->distances[index];
    const vfloat slope = slope_at(at, step);
    const vfloat pixel = spread_at(&w->plan, load(at)) * w->plan.pixel_size[1];
    const vfloat strictness = 1 / (2 * pixel + absolute(slope));
    vfloat sum = {0};
    vfloat total = {0};
    LAMI_UNROLLED
    for (int i = -2; i <= 2; i++) {
        const vfloat off = absolute(load(at + (ptrdiff_t)i * step) - load(at) - slope * (float)i);
        const vfloat weight = clamp(2 - off * strictness, 0, 1) * (i * i == 4 ? 0.5F : 1);
        sum += weight * load(&shade[index + i * step]);
        total += weight;
    }
    return sum / total;
}

static void blur(window *w) {
    for (int y = -APRON; y < w->rect.height + APRON; y++)
        for (int i = window_index(-1, y); i <= window_index(w->rect.width, y); i += LANES)
            if (any_lane(is_less(splat(0), load(&w->shade[i - 2]) + load(&w->shade[i + 2]))))
                store(&w->half_blurred[i], blur_at(w, w->shade, i, 1));
    for (int y = -1; y <= w->rect.height; y++)
        for (int i = window_index(-1, y); i <= window_index(w->rect.width, y); i += LANES)
            store(&w->shade[i], blur_at(w, w->half_blurred, i, WINDOW_STRIDE));
}

LAMI_INLINE vfloat load_twice(const float *p) {
    return (vfloat)doubled_low_lanes((vint)load(p));
}

/* A sample of MSAA takes the shade of its pixel or of a neighbour, whichever is closest in depth.
 */
LAMI_INLINE vfloat closest_shade(const window *w, int index, vfloat distance) {
    static const int offsets[] = {0, -1, 1, -WINDOW_STRIDE, WINDOW_STRIDE};
    vfloat least = splat(2 * NOTHING);
    vfloat shade = {0};
    LAMI_UNROLLED
    for (int i = 0; i < 5; i++) {
        const vfloat gap =
            absolute(load_twice(&w->distances[index + offsets[i]]) - distance) * (i ? 4.0F : 1.0F);
        shade = pick(is_less(gap, least), load_twice(&w->shade[index + offsets[i]]), shade);
        least = lesser(least, gap);
    }
    return shade;
}

static void darken(lami_tile *tile, const window *w, int x, int y) {
    const int index = sample_index(x, y);
    const vfloat distance = distance_of(&w->plan, load(&tile->depths[index]));
    const vfloat shade = canvas_of(tile)->shape.scale == 1
                             ? load(&w->shade[window_index(x, y)])
                             : closest_shade(w, window_index(x / 2, y / 2), distance);
    /* Lines and labels that float in front are not part of the surface. */
    const vfloat lift = distance - distance_of(&w->plan, opaque_depths(tile, index));
    const vmask is_shaded =
        is_less(splat(0), shade) & is_less(distance, splat(NOTHING)) & is_less(lift, splat(0.25F));
    if (!any_lane(is_shaded))
        return;
    const vfloat light = mix(exponential2(greater(shade * -w->plan.gain, splat(-40))), splat(1),
                             planned_fog(w->plan.fog, distance));
    const vint old = load_ints(&tile->colors[index]);
    store_ints_where(is_shaded, &tile->colors[index],
                     encode_rgb(scale3(decode(old).rgb, light)) | (old & OPAQUE_ALPHA));
}

static void shade_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    window *w = has_depths(tile) ? reserve_list(tile, LAMI_LIST_WINDOW, 1, sizeof *w) : NULL;
    if (!w)
        return;
    lam_frame_plan_occlusion(frame_of(tile), &w->plan);
    w->rect = pixels_of(tile);
    w->plane = canvas_of(tile)->distances;
    w->stride = (int)canvas_of(tile)->stride;
    load_window(w);
    find_shade(w);
    if (w->plan.blurred)
        blur(w);
    lami_load_depths(tile);
    lami_load_ink_depths(tile);
    lami_load_colors(tile);
    tile->color_state = LAMI_CHANGED;
    for (int y = 0; y < tile->rect.height; y++)
        for (int x = 0; x < tile->rect.width; x += LANES)
            darken(tile, w, x, y);
}

void lami_add_occlusion(lami_render *render) {
    lami_add_step(render, (lami_step){measure_tile, LAM_STAGE_OCCLUSION});
    lami_run_steps(render);
    lami_add_step(render, (lami_step){shade_tile, LAM_STAGE_OCCLUSION});
    /* A later depth buffer may be measured into the same plane. */
    lami_run_steps(render);
}
