#include "software/shading/runs.h"

#include "software/raster/projection.h"
#include "software/shading/paint.h"
#include "software/shading/plain.h"
#include "software/shading/surface.h"

static void take_layer(lami_shader *shader, const lam_frame_layer *layer) {
    const lami_tile *tile = shader->tile;
    shader->layer = layer;
    shader->allows_plain = lami_layer_allows_plain(tile, layer);
    memset(shader->to_eye, 0, sizeof shader->to_eye);
    if (layer->viewpoint->perspective) {
        lami_projection projection;
        lami_projection_init(&projection, tile, layer->viewpoint);
        for (int axis = 0; axis < 2; axis++) {
            shader->to_eye[2 * axis] = (float)-projection.to_eye[axis][axis];
            shader->to_eye[2 * axis + 1] = (float)-projection.to_eye[axis][3];
        }
    }
}

static void init_queue(lami_queue *queue, int step, bool is_plain, bool is_sparse) {
    queue->run_count = queue->sample_count = 0;
    queue->step = step;
    queue->is_plain = is_plain;
    queue->is_sparse = is_sparse;
}

void lami_shader_init(lami_shader *shader, lami_tile *tile, const lam_frame_layer *layer,
                      lami_sink *sink) {
    shader->tile = tile;
    shader->sink = sink;
    shader->queues_places = false;
    for (int i = 0; i < 2; i++) {
        init_queue(&shader->plain[i], 1 + i, true, false);
        init_queue(&shader->sparse[i], 1 + i, true, true);
        init_queue(&shader->general[i], 1 + i, false, false);
    }
    take_layer(shader, layer);
}

/* Deals the samples of runs into packets, each of one item. */
static void shade_general(const lami_tile *tile, const lami_queue *queue, uint32_t *pixels) {
    uint32_t primitives[QUEUE_SAMPLES + LANES];
    float x[QUEUE_SAMPLES + LANES];
    float y[QUEUE_SAMPLES + LANES];
    const float offset = shading_offset(queue);
    for (int next = 0; next < queue->run_count;) {
        const uint32_t item = queue->runs[next].item;
        int count = 0;
        for (; next < queue->run_count && queue->runs[next].item == item; next++) {
            const lami_run *run = &queue->runs[next];
            for (int i = 0; i < run->length; i += LANES) {
                store_ints(primitives + count + i, splat_int((int32_t)run->primitive));
                store(x + count + i,
                      count_from((float)i) * (float)queue->step + ((float)run->x + offset));
                store(y + count + i, splat((float)run->y + offset));
            }
            count += run->length;
        }
        store_ints(primitives + count, splat_int((int32_t)primitives[count - 1]));
        store(x + count, splat(x[count - 1]));
        store(y + count, splat(y[count - 1]));
        for (int i = 0; i < count; i += LANES) {
            lami_fragments fragments = {&items_of(tile)[item], load(x + i), load(y + i)};
            store_ints(fragments.primitives, load_ints(primitives + i));
            store_ints(pixels + i, encode(lami_shade_fragments(tile, &fragments)));
        }
        pixels += count;
    }
}

/* In a loop of its own, so that the processor waits for all of them at once. */
static void find_primitives(const lami_tile *tile, lami_queue *queue) {
    for (lami_run *run = queue->runs; run < queue->runs + queue->run_count; run++) {
        const lami_item *item = &items_of(tile)[run->item];
        run->primitive = primitive_at(item, run->primitive);
        __builtin_prefetch((const char *)item->data->indices +
                           (size_t)3 * item->data->index_size * run->primitive);
    }
}

static void flush_queue(lami_shader *shader, lami_queue *queue) {
    if (queue->run_count == 0)
        return;
    if (shader->queues_places)
        find_primitives(shader->tile, queue);
    uint32_t pixels[QUEUE_SAMPLES + 2 * LANES];
    if (queue->is_plain)
        lami_shade_plain(shader, queue, pixels);
    else
        shade_general(shader->tile, queue, pixels);
    shader->sink(shader, queue, pixels);
    queue->run_count = queue->sample_count = 0;
}

void lami_shader_flush(lami_shader *shader) {
    for (int i = 0; i < 2; i++) {
        flush_queue(shader, &shader->plain[i]);
        flush_queue(shader, &shader->sparse[i]);
        flush_queue(shader, &shader->general[i]);
    }
}

/* NULL for an item that shows nothing. */
LAMI_INLINE lami_queue *queue_for(lami_shader *shader, lami_item *item, int step) {
    if (item->layer != shader->layer) {
        lami_shader_flush(shader);
        take_layer(shader, item->layer);
    }
    if (item->shader_kind == LAMI_SHADER_UNKNOWN)
        lami_choose_shader(shader->tile, item, shader->allows_plain);
    if (item->shader_kind == LAMI_SHADER_PLAIN)
        return &shader->plain[step - 1];
    return item->shader_kind == LAMI_SHADER_GENERAL ? &shader->general[step - 1] : NULL;
}

LAMI_INLINE lami_run *new_run(lami_shader *shader, lami_queue *queue, int length) {
    if (queue->run_count == QUEUE_RUNS || queue->sample_count + length > QUEUE_SAMPLES)
        flush_queue(shader, queue);
    queue->sample_count += length;
    return &queue->runs[queue->run_count++];
}

void lami_shader_add(lami_shader *shader, lami_item *item, lami_run run) {
    lami_queue *queue = queue_for(shader, item, 1);
    if (!queue)
        return;
    flush_queue(shader, queue->is_plain ? shader->general : shader->plain);
    if (queue->run_count > 0 && queue->sample_count + run.length <= QUEUE_SAMPLES) {
        lami_run *last = &queue->runs[queue->run_count - 1];
        if (last->id == run.id && last->y == run.y && last->x + last->length == run.x) {
            last->length += run.length;
            queue->sample_count += run.length;
            return;
        }
    }
    *new_run(shader, queue, run.length) = run;
}

/* Each pixel's colour goes to those of its samples that show the run's triangle. */
LAMI_INLINE void copy_pixels(const uint32_t *ids, uint32_t *colors, lami_run run, int count,
                             const uint32_t *pixels) {
    const vint id = splat_int((int32_t)run.id);
    for (int done = 0; done < count; done += LANES / 2) {
        const vint color = doubled_low_lanes(load_ints(pixels + done));
        const vmask in_run = first_lanes(2 * (count - done));
        LAMI_UNROLLED
        for (int row = 0; row < 2; row++) {
            const int index = sample_index(run.x + 2 * done, run.y + row);
            store_ints_where(in_run & are_equal_ints(load_ints(ids + index), id), colors + index,
                             color);
        }
    }
}

LAMI_INLINE void copy_samples(uint32_t *to, int count, const uint32_t *pixels) {
    int done = 0;
    for (; count - done > LANES; done += LANES)
        store_ints(to + done, load_ints(pixels + done));
    store_ints_where(first_lanes(count - done), to + done, load_ints(pixels + done));
}

/* The pixels from `first` on, of the eight from `a` toward `b`. Two of the four bytes are mixed at
 * a time. */
LAMI_INLINE vint ramp_between(uint32_t a, uint32_t b, int first) {
    if (a == b)
        return splat_int((int32_t)a);
    const vuint share = (vuint)(lane_numbers() + first);
    const uint32_t bytes = 0x00FF00FFU;
    const vuint even = (a & bytes) * (8 - share) + (b & bytes) * share + 0x00040004U;
    const vuint odd = (a >> 8U & bytes) * (8 - share) + (b >> 8U & bytes) * share + 0x00040004U;
    return (vint)((even >> 3U & bytes) | (odd << 5U & ~bytes));
}

static void copy_sparse_run(const lami_shader *shader, lami_run run, int step,
                            const uint32_t *points) {
    uint32_t pixels[TILE_WIDTH + 2 * SPARSE_STEP + LANES];
    for (int i = 0; i + 1 < run.length; i++)
        for (int k = 0; k < SPARSE_STEP; k += LANES)
            store_ints(pixels + i * SPARSE_STEP + k, ramp_between(points[i], points[i + 1], k));
    store_ints(pixels + (run.length - 1) * SPARSE_STEP, splat_int(0));
    if (step == 1)
        copy_samples(&shader->colors[sample_index(run.x, run.y)], run.extent, pixels + run.lead);
    else
        copy_pixels(shader->tile->ids, shader->colors, run, run.extent, pixels + run.lead);
}

/* Runs that abut are copied as one. */
static void copy_sample_runs(uint32_t *colors, const lami_queue *queue, const uint32_t *pixels) {
    const lami_run *end = queue->runs + queue->run_count;
    for (const lami_run *run = queue->runs; run < end;) {
        const int first = sample_index(run->x, run->y);
        int length = run->length;
        for (run++; run < end && sample_index(run->x, run->y) == first + length; run++)
            length += run->length;
        copy_samples(&colors[first], length, pixels);
        pixels += length;
    }
}

static void copy_runs(const lami_shader *shader, const lami_queue *queue, const uint32_t *pixels) {
    if (queue->step == 1 && !queue->is_sparse) {
        copy_sample_runs(shader->colors, queue, pixels);
        return;
    }
    for (const lami_run *run = queue->runs; run < queue->runs + queue->run_count; run++) {
        if (queue->is_sparse)
            copy_sparse_run(shader, *run, queue->step, pixels);
        else
            copy_pixels(shader->tile->ids, shader->colors, *run, run->length, pixels);
        pixels += run->length;
    }
}

/* Lists where the id changes along a row, the end of its last run included. */
LAMI_INLINE int find_changes(const uint32_t *ids, int width, uint8_t changes[TILE_WIDTH + 1]) {
    int count = 0;
    for (int first = 0; first <= width; first += 64) {
        uint64_t bits = 0;
        for (int x = first; x <= LAMI_MIN(width, first + 63); x += LANES) {
            const unsigned same =
                mask_bits(are_equal_ints(load_ints(ids + x), load_ints(ids + x - 1)));
            bits |= (uint64_t)(same ^ ALL_LANES) << (x - first);
        }
        for (; bits; bits &= bits - 1)
            changes[count++] = (uint8_t)(first + __builtin_ctzll(bits));
    }
    return count;
}

/* The samples of a row from `first` to before `end`, which show one triangle. */
typedef struct span {
    uint32_t id;
    int first, end;
} span;

LAMI_INLINE void queue_span(lami_shader *shader, span s, int y, int step) {
    const lami_cluster *cluster = cluster_of_id(shader->tile, s.id);
    lami_queue *queue = queue_for(shader, &items_of(shader->tile)[cluster->item], step);
    if (!queue)
        return;
    lami_run run = {cluster->item, cluster->first + s.id % LAM_CLUSTER_SIZE,
                    s.id,          (int16_t)s.first,
                    (int16_t)y,    (s.end - s.first) / step};
    if (s.id & ID_SPARSE && queue->is_plain && step == canvas_of(shader->tile)->shape.scale) {
        /* The points are fixed to the picture, so that it does not matter where tiles end. */
        const int x = (shader->tile->rect.x + s.first) / step - frame_of(shader->tile)->picture.x;
        run.extent = (int16_t)run.length;
        run.lead = (int16_t)(x & (SPARSE_STEP - 1));
        run.length = (run.lead + run.extent + SPARSE_STEP - 1) / SPARSE_STEP + 1;
        queue = &shader->sparse[step - 1];
    }
    *new_run(shader, queue, run.length) = run;
}

/* Queues a row's spans, but for those to be shaded by the pixel. It widens these to whole pixels,
 * lists them, and returns their number. */
static int split_row(lami_shader *shader, int y, span by_pixel[TILE_WIDTH]) {
    const uint32_t *ids = &shader->tile->ids[sample_index(0, y)];
    uint8_t changes[TILE_WIDTH + 1];
    const int change_count = find_changes(ids, shader->tile->rect.width, changes);
    int count = 0;
    for (int i = 0; i + 1 < change_count; i++) {
        const span s = {ids[changes[i]], changes[i], changes[i + 1]};
        if (s.id & ID_BY_PIXEL)
            by_pixel[count++] = (span){s.id, s.first & ~1, (s.end + 1) & ~1};
        else if (s.id)
            queue_span(shader, s, y, 1);
    }
    return count;
}

/* A triangle's spans in the two rows of a pixel become one where they meet. Both lists are in
 * order, so each lower span looks only at the few upper ones beside it. */
static void shade_two_rows(lami_shader *shader, int y) {
    span upper[TILE_WIDTH];
    span lower[TILE_WIDTH];
    const int upper_count = split_row(shader, y, upper);
    const int lower_count = split_row(shader, y + 1, lower);
    for (int i = 0, start = 0; i < lower_count; i++) {
        const span s = lower[i];
        while (start < upper_count && upper[start].end < s.first)
            start++;
        int k = start;
        while (k < upper_count && upper[k].first <= s.end && upper[k].id != s.id)
            k++;
        if (k < upper_count && upper[k].first <= s.end)
            upper[k] =
                (span){s.id, LAMI_MIN(s.first, upper[k].first), LAMI_MAX(s.end, upper[k].end)};
        else
            queue_span(shader, s, y, 2);
    }
    for (int i = 0; i < upper_count; i++)
        queue_span(shader, upper[i], y, 2);
}

void lami_shade_visible(lami_tile *tile, const lam_frame_layer *layer, int top, int bottom,
                        uint32_t *colors) {
    lami_shader shader;
    lami_shader_init(&shader, tile, layer, copy_runs);
    shader.queues_places = true;
    shader.colors = colors;
    for (int y = top & ~1; y <= bottom; y += 2)
        shade_two_rows(&shader, y);
    lami_shader_flush(&shader);
    memset(&tile->ids[sample_index(0, top)], 0,
           sizeof(uint32_t) * TILE_STRIDE * (bottom + 1 - top));
}
