/* An A-buffer (Carpenter, 1984) that holds ids and no colours, so that only the fragments that turn
 * out to matter are shaded. A stack that is full moves to a larger place at the end of the list.
 *
 * Items come roughly near to far. Once a sample's fragments together are as good as opaque, nothing
 * behind the farthest of them can show, and it occludes as an opaque surface would.
 *
 * While fragments are added, the tile's `ids` count those of each sample, and two planes of its ink
 * hold their joint opacity and their least depth. */
#include "software/raster/fragments.h"

#include "base/linear.h"

#define FIRST_CAPACITY 4U

/* Taller stacks are sorted with Shell's gaps, lest they take quadratic time. */
#define SHORT_STACK 48U

enum { OPACITY, FARTHEST };

/* A line that has a cover hides nothing, unless it fills the sample. */
static void lower_floor_under_cover(lami_tile *tile) {
    lami_load_cover(tile);
    for (int i = sample_index(0, 0); i < sample_index(0, tile->rect.height); i += LANES) {
        const vint alpha = bit_field((vint)load(&tile->cover_colors[i]), 24, 8);
        const vfloat filled = pick(254 - alpha, load(&tile->cover_depths[i]), splat(0));
        store(&tile->floor[i],
              pick(-alpha, greater(load(&tile->depths[i]), filled), load(&tile->floor[i])));
    }
}

void lami_start_fragments(lami_tile *tile) {
    if (tile->has_fragments)
        return;
    tile->has_fragments = true;
    tile->fragment_level_count = 0;
    memset(tile->stacks, 0, sizeof tile->stacks);
    lami_load_depths(tile);
    const float *ink = tile->depths;
    if (has_ink_depths(tile)) {
        lami_load_ink_depths(tile);
        ink = tile->ink_depths;
    }
    for (int i = sample_index(0, 0); i < sample_index(0, tile->rect.height); i += LANES)
        store(&tile->floor[i], greater(load(&tile->depths[i]), load(&ink[i])));
    if (has_cover(tile))
        lower_floor_under_cover(tile);
}

void lami_weigh_item(const lami_tile *tile, lami_item *item) {
    const lam_style_row *style = item->style;
    const lam_transparency method = frame_of(tile)->effects->transparency;
    const bool varies =
        item->data->translucent || style->maps[LAM_MAP_COLOR] != LAM_NONE || style->shadow_catcher;
    const bool goes_by_depth =
        method != LAM_TRANSPARENCY_BLEND && method != LAM_TRANSPARENCY_WEIGHTED;
    /* Less by a whole level, which covers the rounding of alpha to a byte. */
    item->least_alpha = goes_by_depth && !varies ? LAMI_MAX(style->color[3] - 1.0F / 255, 0) : 0;
    item->nearness = NAN;
    if (method == LAM_TRANSPARENCY_BLEND) {
        const lam_viewpoint *viewpoint = item->viewpoint;
        const lam_vec3 offset = lami_sub(lami_box_center(&item->instance->box), viewpoint->eye);
        item->nearness = (float)lami_dot(lami_row(&viewpoint->rotation, 2), offset);
    }
}

static bool grow_stack(lami_tile *tile, lami_fragment_stack *stack) {
    const uint32_t capacity = LAMI_MAX(3 * stack->size, FIRST_CAPACITY);
    const size_t total = (size_t)tile->fragment_level_count + capacity;
    lami_fragment_level *levels = reserve_list(tile, LAMI_LIST_FRAGMENTS, total, sizeof *levels);
    if (!levels || total > UINT32_MAX / 3)
        return false;
    if (stack->size > 0)
        memcpy(levels + tile->fragment_level_count, levels + stack->first,
               stack->size * sizeof *levels);
    *stack = (lami_fragment_stack){tile->fragment_level_count, capacity};
    tile->fragment_level_count = (uint32_t)total;
    return true;
}

LAMI_INLINE void raise_floor(lami_tile *tile, int index, vmask passing, vfloat depth, float alpha) {
    const vfloat before = load(&tile->ink[OPACITY][index]);
    const vfloat opacity = pick(passing, mix(before, splat(1), splat(alpha)), before);
    const vfloat known = load(&tile->ink[FARTHEST][index]);
    const vfloat farthest =
        pick(passing, pick(is_equal(before, splat(0)), depth, lesser(known, depth)), known);
    store(&tile->ink[OPACITY][index], opacity);
    store(&tile->ink[FARTHEST][index], farthest);
    const vmask is_opaque = passing & is_less(splat(1 - NEGLIGIBLE_LIGHT), opacity);
    if (any_lane(is_opaque))
        store(&tile->floor[index], pick(is_opaque, farthest, load(&tile->floor[index])));
}

/* NULL if there is no memory for it. */
LAMI_INLINE lami_fragment_level *level_at(lami_tile *tile, unsigned x, int y, uint32_t height) {
    const unsigned stack = y * STACK_COLUMNS + x / LANES;
    if (height == tile->stacks[stack].size && !grow_stack(tile, &tile->stacks[stack]))
        return NULL;
    return levels_of(tile, stack) + height;
}

void lami_add_fragments(lami_tile *tile, const lami_item *item, uint32_t id, int x, int y,
                        vmask passing, vfloat depth) {
    const int index = sample_index(x, y);
    uint32_t *counts = &tile->ids[index];
    const vfloat key = isnan(item->nearness) ? depth : splat(item->nearness);
    vint ids = splat_int((int32_t)id);
    if (tile->cover_state != LAMI_ABSENT)
        ids |= is_at_most(depth, load(&tile->cover_depths[index])) & BEHIND_COVER;
    const vint heights = load_ints(counts);
    const bool is_whole_level =
        x % LANES == 0 &&
        mask_bits(passing & are_equal_ints(heights, splat_int(heights[0]))) == ALL_LANES;
    FOR_EACH_LANE (lane, is_whole_level ? 1 : mask_bits(passing)) {
        lami_fragment_level *level = level_at(tile, x + lane, y, counts[lane]);
        if (!level)
            return;
        if (is_whole_level) {
            store(level->depths, key);
            store_ints(level->ids, ids);
        } else {
            level->depths[(x + lane) % LANES] = key[lane];
            level->ids[(x + lane) % LANES] = ids[lane];
        }
    }
    store_ints(counts, heights - (passing >> 31));
    if (item->least_alpha > 0)
        raise_floor(tile, index, passing, depth, item->least_alpha);
}

/* Swaps the lanes in which `back` is the one in front, and returns whether there were any. */
LAMI_INLINE bool put_in_order(const lami_tile *tile, lami_fragment_level *front,
                              lami_fragment_level *back) {
    const vfloat depths[] = {load(front->depths), load(back->depths)};
    const vint ids[] = {load_ints(front->ids), load_ints(back->ids)};
    unsigned swaps = mask_bits(is_less(depths[0], depths[1]));
    FOR_EACH_LANE (lane, mask_bits(is_equal(depths[0], depths[1]) & -ids[0] & -ids[1]))
        swaps |= (unsigned)lami_wins_tie(tile, back->ids[lane] & ~BEHIND_COVER,
                                         front->ids[lane] & ~BEHIND_COVER)
                 << lane;
    if (!swaps)
        return false;
    const vmask swapped = mask_from_bits(swaps);
    store(front->depths, pick(swapped, depths[1], depths[0]));
    store(back->depths, pick(swapped, depths[0], depths[1]));
    store_ints(front->ids, pick_ints(swapped, ids[1], ids[0]));
    store_ints(back->ids, pick_ints(swapped, ids[0], ids[1]));
    return true;
}

static void sort_stack(const lami_tile *tile, lami_fragment_level *levels, vint heights,
                       uint32_t size) {
    for (uint32_t i = 0; i < size; i++) {
        const vmask is_filled = (int32_t)i - heights;
        store(levels[i].depths, pick(is_filled, load(levels[i].depths), splat(-INFINITY)));
        store_ints(levels[i].ids, pick_ints(is_filled, load_ints(levels[i].ids), splat_int(0)));
    }
    for (size_t gap = size > SHORT_STACK ? size / 3 : 1; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11)
        for (size_t i = gap; i < size; i++)
            for (size_t place = i; place >= gap; place -= gap)
                if (!put_in_order(tile, &levels[place - gap], &levels[place]))
                    break;
}

unsigned lami_sort_fragments(lami_tile *tile, uint16_t stacks[STACK_COUNT]) {
    unsigned count = 0;
    for (unsigned i = 0; i < STACK_COUNT && tile->has_fragments; i++) {
        if (tile->stacks[i].size == 0)
            continue;
        const int index = sample_of_stack(i);
        const vint heights = load_ints(&tile->ids[index]);
        store_ints(&tile->ids[index], splat_int(0));
        store(&tile->ink[OPACITY][index], splat(0));
        store(&tile->ink[FARTHEST][index], splat(0));
        tile->stacks[i].size = (uint32_t)greatest_lane(to_floats(heights));
        sort_stack(tile, levels_of(tile, i), heights, tile->stacks[i].size);
        stacks[count] = (uint16_t)i;
        count += tile->stacks[i].size > 0;
    }
    return count;
}
