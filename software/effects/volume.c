/* Casts rays through volumes, a vector of neighbours at a time. */
#include "software/effects/volume.h"

#include <lamina/plans.h>

#define ENDLESS 1e30F
#define SATURATED 0.998F /* A ray ends once it is this opaque. */

typedef struct volume {
    lam_volume_plan plan;
    const lam_volume_data *data;
} volume;

typedef struct rays {
    vfloat3 origin, direction;
    vfloat speed, step; /* Unit lengths for each unit of t, and the t of one step. */
    vcolor sum;
    vfloat greatest, greatest_at; /* For maximum intensity. */
} rays;

typedef struct span {
    vfloat start, end;
} span;

/* The list is kept near to far. */
void lami_note_volume(lami_draw *draw, const lam_batch *batch, const lam_item *item) {
    lami_tile *tile = draw->tile;
    const lam_geometry_row *geometry = lam_table_row(frame_of(tile)->geometries, item->geometry);
    volume noted = {.data = geometry->volume};
    if (!lam_frame_plan_volume(frame_of(tile), draw->layer, batch, item, &noted.plan))
        return;
    volume *list =
        reserve_list(tile, LAMI_LIST_VOLUMES, (size_t)tile->volume_count + 1, sizeof *list);
    if (!list)
        return;
    uint32_t place = tile->volume_count++;
    for (; place > 0 && list[place - 1].plan.center_distance > noted.plan.center_distance; place--)
        list[place] = list[place - 1];
    list[place] = noted;
}

LAMI_INLINE vfloat3 apply_rows(const float rows[3][4], vfloat3 v) {
    return (vfloat3){dot3(splat3(rows[0]), v), dot3(splat3(rows[1]), v), dot3(splat3(rows[2]), v)};
}

/* Narrows a span to where `value + rate * t` is negative. */
LAMI_INLINE span narrow(span s, vfloat value, vfloat rate) {
    const vmask is_falling = is_negative(rate);
    const vfloat crossing =
        -value / negate_where(is_falling, greater(absolute(rate), splat(1e-20F)));
    return (span){pick(is_falling, greater(s.start, crossing), s.start),
                  pick(is_falling, s.end, lesser(s.end, crossing))};
}

LAMI_INLINE span narrow_to_slab(span s, vfloat origin, vfloat direction, float last) {
    return narrow(narrow(s, -origin, -direction), origin - last, direction);
}

/* Trilinear, from 0 to 65535. A voxel and the next come in one load. */
LAMI_INLINE vfloat value_at(const volume *v, vfloat3 point) {
    const float *last = v->plan.last_voxel;
    const vfloat3 cell = {clamp(round_down(point.x), 0, last[0] - 1),
                          clamp(round_down(point.y), 0, last[1] - 1),
                          clamp(round_down(point.z), 0, last[2] - 1)};
    const vfloat3 share = clamp3(subtract3(point, cell), 0, 1);
    const size_t row = v->data->size[0];
    const size_t slice = row * v->data->size[1];
    uint32_t in_slice[LANES];
    uint32_t slices[LANES];
    store_ints(in_slice, round_to_ints(cell.y * (float)row + cell.x));
    store_ints(slices, round_to_ints(cell.z));
    const uint16_t *first[LANES];
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        first[lane] = v->data->voxels + slices[lane] * slice + in_slice[lane];
    vfloat along[4];
    LAMI_UNROLLED
    for (size_t i = 0; i < 4; i++) {
        uint32_t w[LANES];
        LAMI_UNROLLED
        for (int lane = 0; lane < LANES; lane++)
            memcpy(&w[lane], first[lane] + i % 2 * row + i / 2 * slice, sizeof *w);
        const vint pairs = join_words(w);
        along[i] =
            mix(to_floats(bit_field(pairs, 0, 16)), to_floats(bit_field(pairs, 16, 16)), share.x);
    }
    return mix(mix(along[0], along[1], share.y), mix(along[2], along[3], share.y), share.z);
}

LAMI_INLINE vfloat4 look_of(const volume *v, vfloat value) {
    uint32_t entries[LANES];
    const float *from[LANES];
    store_ints(entries, round_to_ints(clamp(value * ((LAM_TRANSFER_SIZE - 1) / 65535.0F), 0,
                                            LAM_TRANSFER_SIZE - 1)));
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        from[lane] = v->data->transfer[entries[lane]];
    return load_quads(from);
}

LAMI_INLINE void add_behind(const lam_volume_plan *plan, vcolor *sum, vfloat3 color, vfloat alpha,
                            vfloat t) {
    const vfloat weight = alpha * (1 - sum->alpha);
    if (plan->tint[3] > 0)
        color = mix3(color, splat3(plan->tint), splat(plan->tint[3]));
    if (plan->fog[2] > 0)
        color = mix3(color, splat3(plan->fog_color), planned_fog(plan->fog, t));
    *sum = (vcolor){add_scaled3(sum->rgb, color, weight), sum->alpha + weight};
}

/* Steps end at the multiples of their length, and the first and last are cut short. So a volume
 * looks the same however surfaces divide its rays. */
static void march(const volume *v, rays *r, span s) {
    const vfloat first = round_down(s.start / r->step);
    vfloat start = s.start;
    for (int i = 1; i < 1 << 16; i++) {
        const vmask goes_on = is_less(start, s.end) & is_less(r->sum.alpha, splat(SATURATED));
        if (!any_lane(goes_on))
            return;
        const vfloat end = greater(lesser((first + (float)i) * r->step, s.end), start);
        const vfloat middle = (start + end) * 0.5F;
        const vfloat length = pick(goes_on, (end - start) * r->speed, splat(0));
        const vfloat value = value_at(v, add_scaled3(r->origin, r->direction, middle));
        start = end;
        if (v->data->maximum_intensity) {
            const vmask is_greater = goes_on & is_less(r->greatest + 1, value);
            r->greatest = pick(is_greater, value, r->greatest);
            r->greatest_at = pick(is_greater, middle, r->greatest_at);
            continue;
        }
        const vfloat4 look = look_of(v, value);
        if (any_lane(is_less(splat(0), look.w)))
            add_behind(&v->plan, &r->sum, xyz(look), 1 - power(1 - look.w, length), middle);
    }
}

/* A chain of planes takes one gap out of a ray. Each round skips the gaps that hold its start, or
 * marches up to the next one. */
static void march_between_gaps(const volume *v, rays *r, span rest) {
    const lam_volume_plan *plan = &v->plan;
    const span whole = {splat(-ENDLESS), splat(ENDLESS)};
    for (uint32_t round = 0; round <= 2 * plan->plane_count; round++) {
        if (!any_lane(is_less(rest.start, rest.end)))
            return;
        span kept = rest;
        span gap = whole;
        for (uint32_t i = 0; i < plan->plane_count; i++) {
            gap = narrow(gap, apply_row(plan->planes[i], r->origin),
                         dot3(splat3(plan->planes[i]), r->direction));
            if (!(plan->chain_ends >> i & 1U))
                continue;
            const vmask is_gap = is_less(gap.start, gap.end);
            const vmask is_ahead = is_less(rest.start, gap.start);
            kept.start = pick(is_gap & ~is_ahead, greater(kept.start, gap.end), kept.start);
            kept.end = pick(is_gap & is_ahead, lesser(kept.end, gap.start), kept.end);
            gap = whole;
        }
        const vmask skips = is_less(rest.start, kept.start);
        march(v, r, (span){rest.start, pick(skips, rest.start, kept.end)});
        rest.start = pick(skips, kept.start, kept.end);
    }
}

static vcolor cast(const volume *v, vfloat3 pixel, vfloat front, vfloat back, vfloat opaque) {
    const lam_volume_plan *plan = &v->plan;
    rays r = {apply_rows(plan->origin, pixel), apply_rows(plan->direction, pixel),
              .greatest = splat(-2)};
    span inside = {planned_distance(plan->distance, splat(1)),
                   planned_distance(plan->distance, opaque)};
    inside = narrow_to_slab(inside, r.origin.x, r.direction.x, plan->last_voxel[0]);
    inside = narrow_to_slab(inside, r.origin.y, r.direction.y, plan->last_voxel[1]);
    inside = narrow_to_slab(inside, r.origin.z, r.direction.z, plan->last_voxel[2]);
    const span part = {greater(inside.start, planned_distance(plan->distance, front)),
                       lesser(inside.end, planned_distance(plan->distance, back))};
    if (!any_lane(is_less(part.start, part.end)))
        return r.sum;
    const vfloat3 velocity = multiply3(r.direction, splat3(plan->spacing));
    r.speed = square_root(dot3(velocity, velocity));
    r.step = plan->step / r.speed;
    march_between_gaps(v, &r, v->data->maximum_intensity ? inside : part);
    if (v->data->maximum_intensity) {
        const vfloat4 look = look_of(v, r.greatest);
        const vmask shows = is_at_most(splat(0), r.greatest) &
                            is_at_most(part.start, r.greatest_at) &
                            is_less(r.greatest_at, part.end);
        add_behind(plan, &r.sum, xyz(look), pick(shows, look.w, splat(0)), r.greatest_at);
    }
    return r.sum;
}

vcolor lami_cast_volumes(const lami_tile *tile, int x, int y, vfloat front, vfloat back,
                         vfloat opaque) {
    const volume *list = tile->worker->lists[LAMI_LIST_VOLUMES].data;
    const float scale = (float)canvas_of(tile)->shape.scale;
    const vfloat pixel_x = count_from((float)(tile->rect.x + x) + 0.5F) / scale - 0.5F;
    const vfloat pixel_y = splat((float)(tile->rect.y + y) + 0.5F) / scale - 0.5F;
    vcolor sum = {0};
    for (const volume *v = list; v < list + tile->volume_count; v++) {
        const vfloat3 pixel = {pixel_x - v->plan.center[0], pixel_y - v->plan.center[1], splat(1)};
        const vcolor color = cast(v, pixel, front, back, opaque);
        sum = lay_behind(sum, color);
    }
    return sum;
}

void lami_blend_volumes(lami_tile *tile, bool tests_depth) {
    lami_load_colors(tile);
    tile->color_state = LAMI_CHANGED;
    for (int y = 0; y < tile->rect.height; y++)
        for (int x = 0; x < tile->rect.width; x += LANES) {
            const int index = sample_index(x, y);
            const vfloat opaque = tests_depth ? opaque_depths(tile, index) : splat(0);
            const vcolor color = lami_cast_volumes(tile, x, y, splat(1), opaque, opaque);
            if (any_lane(is_less(splat(0), color.alpha)))
                blend_over(&tile->colors[index], color);
        }
}
