/* Translucent triangles. Each sample gets a list of its shaded fragments, and the frame's method of
 * transparency decides only how a list becomes one colour. */
#include "software/effects/volume.h"
#include "software/raster/walk.h"

#include "base/linear.h"

/* Longer lists are sorted with Shell's gaps, lest they take quadratic time. */
#define SHORT_LIST 48

/* While this step runs, the tile's `ids` hold each list's first fragment. They count from 1. */
typedef struct fragment {
    float depth;
    uint32_t pixel, id, next;
} fragment;

static void append_fragments(lami_tile *tile, const lami_queue *queue, const uint32_t *pixels) {
    const size_t total = (size_t)tile->fragment_count + queue->sample_count + 1;
    fragment *fragments = reserve_list(tile, LAMI_LIST_FRAGMENTS, total, sizeof *fragments);
    if (!fragments || total > UINT32_MAX)
        return;
    uint32_t count = tile->fragment_count;
    for (int i = 0; i < queue->run_count; i++) {
        const lami_run run = queue->runs[i];
        uint32_t *heads = &tile->ids[sample_index(run.x, run.y)];
        for (int k = 0; k < run.length; k++) {
            fragments[++count] =
                (fragment){run.depth + run.depth_step * (float)k, *pixels++, run.id, heads[k]};
            heads[k] = count;
        }
    }
    tile->fragment_count = count;
}

/* Red, green, blue and alpha. */
typedef float rgba __attribute__((vector_size(16)));

/* The fragment's colour, with 1 for its alpha. */
LAMI_INLINE rgba color_of(const float linear[256], const fragment *f) {
    return (rgba){linear[f->pixel & 0xFFU], linear[f->pixel >> 8U & 0xFFU],
                  linear[f->pixel >> 16U & 0xFFU], 1};
}

LAMI_INLINE float alpha_of(const fragment *f) {
    return (float)(f->pixel >> 24U) * (1.0F / 255);
}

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

static rgba weigh(const lami_tile *tile, uint32_t first, const float terms[4]) {
    const fragment *fragments = tile->worker->lists[LAMI_LIST_FRAGMENTS].data;
    const float *linear = tile->render->job.driver->linear_of_byte;
    rgba sum = {0, 0, 0, 1e-20F};
    float clearness = 1;
    for (const fragment *f = &fragments[first]; f != fragments; f = &fragments[f->next]) {
        const float ratio = (f->depth * terms[0] + terms[1]) / (f->depth * terms[2] + terms[3]);
        const float nearness = LAMI_CLAMP(ratio, 0, 1);
        sum += color_of(linear, f) * (alpha_of(f) * (0.01F + nearness * nearness * nearness));
        clearness *= 1 - alpha_of(f);
    }
    return sum * ((1 - clearness) / sum[3]);
}

/* Sorted blending orders whole structures, by the centres of their boxes. */
static float structure_nearness(const lami_item *item) {
    const lam_vec3 offset = lami_sub(lami_box_center(&item->instance->box), item->viewpoint->eye);
    return (float)lami_dot(lami_row(&item->viewpoint->rotation, 2), offset);
}

LAMI_INLINE bool is_in_front(const lami_tile *tile, const fragment *a, const fragment *b) {
    return a->depth == b->depth ? lami_wins_tie(tile, a->id, b->id) : a->depth > b->depth;
}

/* Far to near. Items come near to far and lists grow at the front, so little has to move. */
static void sort_fragments(const lami_tile *tile, fragment *list, size_t count) {
    for (size_t gap = count > SHORT_LIST ? count / 3 : 1; gap > 0;
         gap = gap == 2 ? 1 : gap * 5 / 11)
        for (size_t i = gap; i < count; i++) {
            const fragment moving = list[i];
            size_t place = i;
            for (; place >= gap && is_in_front(tile, &list[place - gap], &moving); place -= gap)
                list[place] = list[place - gap];
            list[place] = moving;
        }
}

/* Gives a sorted copy of a list. Without the memory for it, `*length` is left alone. */
LAMI_INLINE const fragment *sort_list(lami_tile *tile, uint32_t first, bool by_structure,
                                      size_t *length) {
    const fragment *fragments = tile->worker->lists[LAMI_LIST_FRAGMENTS].data;
    fragment *list = NULL;
    size_t count = 0;
    for (const fragment *f = &fragments[first]; f != fragments; f = &fragments[f->next], count++) {
        list = reserve_list(tile, LAMI_LIST_SORTING, count + 1, sizeof *list);
        if (!list)
            return NULL;
        list[count] = *f;
        if (by_structure)
            list[count].depth = structure_nearness(item_of_id(tile, f->id));
    }
    sort_fragments(tile, list, count);
    *length = count;
    return list;
}

static rgba sort_and_blend(lami_tile *tile, uint32_t first, bool by_structure) {
    const float *linear = tile->render->job.driver->linear_of_byte;
    size_t count = 0;
    const fragment *list = sort_list(tile, first, by_structure, &count);
    rgba sum = {0};
    for (size_t i = 0; i < count; i++)
        sum += (color_of(linear, &list[i]) - sum) * alpha_of(&list[i]);
    return sum;
}

static void composite(lami_tile *tile) {
    const lam_transparency method = frame_of(tile)->effects->transparency;
    float nearness[4];
    plan_nearness(frame_of(tile), nearness);
    for (int i = sample_index(0, 0); i < sample_index(0, tile->rect.height); i += LANES) {
        const unsigned lanes = ~mask_bits(are_equal_ints(load_ints(&tile->ids[i]), splat_int(0)));
        if (!(lanes & ALL_LANES))
            continue;
        rgba sums[LANES] = {{0}};
        FOR_EACH_LANE (lane, lanes & ALL_LANES) {
            const uint32_t first = tile->ids[i + lane];
            sums[lane] = method == LAM_TRANSPARENCY_WEIGHTED
                             ? weigh(tile, first, nearness)
                             : sort_and_blend(tile, first, method == LAM_TRANSPARENCY_BLEND);
        }
        const float *quads[LANES];
        for (int lane = 0; lane < LANES; lane++)
            quads[lane] = (const float *)&sums[lane];
        const vfloat4 sum = load_quads(quads);
        blend_over(&tile->colors[i], (vcolor){xyz(sum), sum.w});
        store_ints(&tile->ids[i], splat_int(0));
    }
}

/* Puts a list in order from near to far. */
static void sort_in_place(lami_tile *tile, uint32_t first) {
    fragment *fragments = tile->worker->lists[LAMI_LIST_FRAGMENTS].data;
    size_t count = 0;
    const fragment *sorted = sort_list(tile, first, false, &count);
    uint32_t place = first;
    while (count-- > 0) {
        const uint32_t next = fragments[place].next;
        fragments[place] = sorted[count];
        fragments[place].next = next;
        place = next;
    }
}

/* Near to far, the stretch of volume before each fragment and then the fragment. Samples that show
 * no volume keep their lists, so that they round as in a tile from which the volume is culled. */
static vcolor interleave(lami_tile *tile, int x, int y) {
    const fragment *fragments = tile->worker->lists[LAMI_LIST_FRAGMENTS].data;
    const vfloat opaque = opaque_depths(tile, sample_index(x, y));
    uint32_t *heads = &tile->ids[sample_index(x, y)];
    for (int lane = 0; lane < LANES; lane++)
        if (heads[lane])
            sort_in_place(tile, heads[lane]);
    const vint lists = load_ints(heads);
    vmask shows_volume = {0};
    vcolor sum = {0};
    for (vfloat front = splat(1);;) {
        vfloat back = opaque;
        vint pixels = {0};
        const unsigned lanes = ~mask_bits(are_equal_ints(load_ints(heads), pixels)) & ALL_LANES;
        FOR_EACH_LANE (lane, lanes) {
            back[lane] = fragments[heads[lane]].depth;
            pixels[lane] = (int32_t)fragments[heads[lane]].pixel;
            heads[lane] = fragments[heads[lane]].next;
        }
        const vcolor stretch = lami_cast_volumes(tile, x, y, front, back, opaque);
        shows_volume |= is_less(splat(0), stretch.alpha);
        sum = lay_behind(sum, stretch);
        if (!lanes)
            break;
        sum = lay_behind(sum, premultiply(decode(pixels)));
        front = back;
    }
    store_ints_where(~shows_volume, heads, lists);
    return (vcolor){sum.rgb, pick(shows_volume, sum.alpha, splat(0))};
}

static void composite_volumes(lami_tile *tile) {
    const lam_transparency method = frame_of(tile)->effects->transparency;
    lami_load_depths(tile);
    lami_load_ink_depths(tile);
    if (tile->fragment_count == 0 || method == LAM_TRANSPARENCY_BLEND ||
        method == LAM_TRANSPARENCY_WEIGHTED) {
        lami_blend_volumes(tile, true);
        return;
    }
    for (int y = 0; y < tile->rect.height; y++)
        for (int x = 0; x < tile->rect.width; x += LANES)
            blend_over(&tile->colors[sample_index(x, y)], interleave(tile, x, y));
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
    for (uint32_t i = step->first_layer; i < step->end_layer; i++) {
        const lam_frame_layer *layer = frame_of(tile)->layers[i];
        if (!layer->settings->no_depth_test && layer->kinds & LAM_ITEM_VOLUME)
            find_volumes(tile, layer);
        if (layer->settings->no_depth_test || !(layer->kinds & LAM_ITEM_TRANSLUCENT))
            continue;
        lami_shader shader;
        lami_draw draw;
        lami_shader_init(&shader, tile, layer, append_fragments);
        lami_draw_init(&draw, tile, layer, &shader);
        lami_draw_items(&draw, LAM_ITEM_TRANSLUCENT);
        lami_shader_flush(&shader);
    }
    if (tile->fragment_count == 0 && tile->volume_count == 0)
        return;
    if (tile->fragment_count > 0)
        atomic_store_explicit(&tile->render->has_translucency, true, memory_order_relaxed);
    lami_load_colors(tile);
    tile->color_state = LAMI_CHANGED;
    if (tile->volume_count > 0)
        composite_volumes(tile);
    composite(tile);
}
