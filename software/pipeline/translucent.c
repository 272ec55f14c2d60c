/* Translucent triangles and volumes. The triangles' fragments are gathered and sorted first. Then
 * the nearest of each sample form a visibility buffer, which is shaded as an opaque one is, and
 * laid behind what the tile's ink holds so far; then the second nearest, and so on. */
#include "software/effects/volume.h"
#include "software/raster/fragments.h"
#include "software/raster/walk.h"

typedef struct compositor {
    lami_tile *tile;
    bool is_weighted;
    bool interleaves;  /* Volumes lie between the fragments. Otherwise they are behind them all. */
    float nearness[4]; /* For weights. */
} compositor;

/* Terms that give from a depth, as in a plan, 1 at the front of the model and 0 at its back. */
static void plan_nearness(const lam_frame *frame, float terms[4]) {
    const lam_viewpoint *viewpoint = frame->viewpoint;
    const double range = viewpoint->z_far - viewpoint->z_near;
    const double extent = frame->model_far - frame->model_near;
    const double growth = viewpoint->perspective ? range / viewpoint->z_near : 0;
    terms[0] = (float)((viewpoint->perspective ? frame->model_far * growth : range) / extent);
    terms[1] = (float)((frame->model_far - viewpoint->z_far) / extent);
    terms[2] = (float)growth;
    terms[3] = 1;
}

LAMI_INLINE vcolor load_sum(const lami_tile *tile, int index) {
    return (vcolor){
        {load(&tile->ink[0][index]), load(&tile->ink[1][index]), load(&tile->ink[2][index])},
        load(&tile->ink[3][index])};
}

LAMI_INLINE void store_sum(lami_tile *tile, int index, vcolor sum) {
    store(&tile->ink[0][index], sum.rgb.x);
    store(&tile->ink[1][index], sum.rgb.y);
    store(&tile->ink[2][index], sum.rgb.z);
    store(&tile->ink[3][index], sum.alpha);
}

/* The sum holds weighted colours and their weights, and the tile's floor the light let through. */
static void add_weighted(const compositor *c, int index, vcolor color, vfloat depth,
                         bool is_first) {
    const vfloat nearness = clamp(planned_distance(c->nearness, depth), 0, 1);
    const vfloat weight = color.alpha * (0.01F + nearness * nearness * nearness);
    const vcolor sum = load_sum(c->tile, index);
    float *clearness = &c->tile->floor[index];
    store_sum(c->tile, index,
              (vcolor){add_scaled3(sum.rgb, color.rgb, weight), sum.alpha + weight});
    store(clearness, (is_first ? splat(1) : load(clearness)) * (1 - color.alpha));
}

/* The colour of the volumes between a stack's level and the one before. A level past the last
 * stands for what is opaque. */
static vcolor volumes_before(const lami_tile *tile, unsigned stack, uint32_t level, uint32_t size) {
    const vfloat opaque = opaque_depths(tile, sample_of_stack(stack));
    const vfloat front =
        level > 0 ? greater(load(levels_of(tile, stack)[level - 1].depths), opaque) : splat(1);
    const vfloat back =
        level < size ? greater(load(levels_of(tile, stack)[level].depths), opaque) : opaque;
    return lami_cast_volumes(tile, (int)(stack % STACK_COLUMNS) * LANES,
                             (int)(stack / STACK_COLUMNS), front, back, opaque);
}

/* Lays one shaded level of a stack behind those before it. */
LAMI_INLINE void add_level(const compositor *c, unsigned stack, uint32_t level) {
    lami_tile *tile = c->tile;
    const int index = sample_of_stack(stack);
    const lami_fragment_level *fragments = &levels_of(tile, stack)[level];
    const vmask is_there = -load_ints(fragments->ids);
    vcolor color = decode(pick_ints(is_there, load_ints(&tile->shaded[index]), splat_int(0)));
    const vmask is_covered = -(load_ints(fragments->ids) & BEHIND_COVER);
    if (any_lane(is_covered)) {
        const vcolor cover = decode((vint)load(&tile->cover_colors[index]));
        color.rgb = mix3(color.rgb, cover.rgb, pick(is_covered, cover.alpha, splat(0)));
    }
    if (c->is_weighted) {
        add_weighted(c, index, color, pick(is_there, load(fragments->depths), splat(0)),
                     level == 0);
        return;
    }
    vcolor sum = load_sum(tile, index);
    if (c->interleaves)
        sum = lay_behind(sum, volumes_before(tile, stack, level, tile->stacks[stack].size));
    const vfloat light = 1 - sum.alpha;
    const vmask is_last = is_there & is_less(light * (1 - color.alpha), splat(NEGLIGIBLE_LIGHT));
    const vfloat weight = pick(is_last, light, light * color.alpha);
    store_sum(tile, index,
              (vcolor){add_scaled3(sum.rgb, color.rgb, weight),
                       pick(is_last, splat(1), sum.alpha + weight)});
}

/* Puts a level of the stacks in the visibility buffer, but for what is hidden by now. Drops from
 * the list those that have nothing left to show, and returns the number of the rest. */
static unsigned expose_level(const compositor *c, uint16_t *stacks, unsigned count,
                             uint32_t level) {
    lami_tile *tile = c->tile;
    unsigned kept = 0;
    for (unsigned i = 0; i < count; i++) {
        if (level == tile->stacks[stacks[i]].size)
            continue;
        const int index = sample_of_stack(stacks[i]);
        vint ids = load_ints(levels_of(tile, stacks[i])[level].ids) & ~BEHIND_COVER;
        if (!c->is_weighted)
            ids = pick_ints(is_less(load(&tile->ink[3][index]), splat(1)), ids, splat_int(0));
        store_ints(&tile->ids[index], ids);
        if (is_all_zero(ids))
            tile->stacks[stacks[i]].size = level;
        else
            stacks[kept++] = stacks[i];
    }
    return kept;
}

static void blend_sum(const compositor *c, unsigned stack) {
    lami_tile *tile = c->tile;
    const int index = sample_of_stack(stack);
    const uint32_t size = tile->has_fragments ? tile->stacks[stack].size : 0;
    if (size == 0 && !c->interleaves)
        return;
    vcolor sum = load_sum(tile, index);
    if (c->interleaves)
        sum = lay_behind(sum, volumes_before(tile, stack, size, size));
    if (c->is_weighted) {
        const vfloat coverage = 1 - load(&tile->floor[index]);
        sum = (vcolor){scale3(sum.rgb, coverage / (sum.alpha + 1e-20F)), coverage};
    }
    blend_over(&tile->colors[index], sum);
    store_sum(tile, index, (vcolor){0});
}

static void composite(lami_tile *tile, uint16_t *stacks, unsigned count) {
    const lam_frame *frame = frame_of(tile);
    const lam_transparency method = frame->effects->transparency;
    compositor c = {tile, .is_weighted = method == LAM_TRANSPARENCY_WEIGHTED};
    c.interleaves = tile->volume_count > 0 && !c.is_weighted && method != LAM_TRANSPARENCY_BLEND;
    plan_nearness(frame, c.nearness);
    lami_load_colors(tile);
    tile->color_state = LAMI_CHANGED;
    if (tile->volume_count > 0) {
        lami_load_depths(tile);
        lami_load_ink_depths(tile);
    }
    if (tile->volume_count > 0 && !c.interleaves)
        lami_blend_volumes(tile, true);
    for (uint32_t level = 0; (count = expose_level(&c, stacks, count, level)) > 0; level++) {
        lami_shade_visible(tile, items_of(tile)->layer, stacks[0] / STACK_COLUMNS,
                           stacks[count - 1] / STACK_COLUMNS, tile->shaded);
        for (unsigned i = 0; i < count; i++)
            add_level(&c, stacks[i], level);
    }
    for (int y = 0; y < tile->rect.height; y++)
        for (int x = 0; x < tile->rect.width; x += LANES)
            blend_sum(&c, y * STACK_COLUMNS + x / LANES);
}

static void find_volumes(lami_tile *tile, const lam_frame_layer *layer) {
    lami_draw draw;
    lami_draw_init(&draw, tile, layer, NULL);
    lami_draw_items(&draw, LAM_ITEM_VOLUME);
}

void lami_draw_volumes(lami_tile *tile, const lami_step *step) {
    tile->volume_count = 0;
    find_volumes(tile, frame_of(tile)->layers[step->first_layer]);
    if (tile->volume_count > 0)
        lami_blend_volumes(tile, false);
}

void lami_draw_translucent(lami_tile *tile, const lami_step *step) {
    tile->volume_count = 0;
    tile->has_fragments = false;
    for (uint32_t i = step->first_layer; i < step->end_layer; i++) {
        const lam_frame_layer *layer = frame_of(tile)->layers[i];
        if (!layer->settings->no_depth_test && layer->kinds & LAM_ITEM_VOLUME)
            find_volumes(tile, layer);
        if (layer->settings->no_depth_test || !(layer->kinds & LAM_ITEM_TRANSLUCENT))
            continue;
        lami_draw draw;
        lami_draw_init(&draw, tile, layer, NULL);
        draw.gathers_fragments = true;
        lami_draw_items(&draw, LAM_ITEM_TRANSLUCENT);
    }
    uint16_t stacks[STACK_COUNT];
    const unsigned count = lami_sort_fragments(tile, stacks);
    if (count > 0)
        atomic_store_explicit(&tile->render->has_translucency, true, memory_order_relaxed);
    if (count > 0 || tile->volume_count > 0)
        composite(tile, stacks, count);
    drop_cover(tile);
}
