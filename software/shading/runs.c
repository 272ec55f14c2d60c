#include "software/shading/runs.h"

#include "software/raster/projection.h"
#include "software/shading/paint.h"
#include "software/shading/plain.h"
#include "software/shading/surface.h"

void lami_shader_init(lami_shader *shader, lami_tile *tile, const lam_frame_layer *layer,
                      lami_sink *sink) {
    shader->tile = tile;
    shader->layer = layer;
    shader->sink = sink;
    shader->queues_places = false;
    shader->allows_plain = lami_layer_allows_plain(tile, layer);
    shader->plain.run_count = shader->plain.sample_count = 0;
    shader->general.run_count = shader->general.sample_count = 0;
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

/* Deals the samples of runs into packets, each of one item. */
static void shade_general(const lami_tile *tile, const lami_queue *queue, uint32_t *pixels) {
    uint32_t primitives[QUEUE_SAMPLES + LANES];
    float x[QUEUE_SAMPLES + LANES];
    float y[QUEUE_SAMPLES + LANES];
    for (int next = 0; next < queue->run_count;) {
        const uint32_t item = queue->runs[next].item;
        int count = 0;
        for (; next < queue->run_count && queue->runs[next].item == item; next++) {
            const lami_run *run = &queue->runs[next];
            for (int i = 0; i < run->length; i += LANES) {
                store_ints(primitives + count + i, splat_int((int32_t)run->primitive));
                store(x + count + i, count_from((float)(run->x + i)));
                store(y + count + i, splat(run->y));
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
    if (queue == &shader->plain)
        lami_shade_plain(shader, queue, pixels);
    else
        shade_general(shader->tile, queue, pixels);
    shader->sink(shader->tile, queue, pixels);
    queue->run_count = queue->sample_count = 0;
}

void lami_shader_flush(lami_shader *shader) {
    flush_queue(shader, &shader->plain);
    flush_queue(shader, &shader->general);
}

/* NULL for an item that shows nothing. */
LAMI_INLINE lami_queue *queue_for(lami_shader *shader, lami_item *item) {
    if (item->shader_kind == LAMI_SHADER_UNKNOWN)
        lami_choose_shader(shader->tile, item, shader->allows_plain);
    if (item->shader_kind == LAMI_SHADER_PLAIN)
        return &shader->plain;
    return item->shader_kind == LAMI_SHADER_GENERAL ? &shader->general : NULL;
}

LAMI_INLINE lami_run *new_run(lami_shader *shader, lami_queue *queue, int length) {
    if (queue->run_count == QUEUE_RUNS || queue->sample_count + length > QUEUE_SAMPLES)
        flush_queue(shader, queue);
    queue->sample_count += length;
    return &queue->runs[queue->run_count++];
}

lami_run *lami_shader_add(lami_shader *shader, lami_item *item, uint32_t id, int x, int y,
                          int length) {
    lami_queue *queue = queue_for(shader, item);
    if (!queue)
        return NULL;
    flush_queue(shader, queue == &shader->plain ? &shader->general : &shader->plain);
    if (queue->run_count > 0 && queue->sample_count + length <= QUEUE_SAMPLES) {
        lami_run *last = &queue->runs[queue->run_count - 1];
        if (last->id == id && last->y == y && last->x + last->length == x) {
            last->length += length;
            queue->sample_count += length;
            return NULL;
        }
    }
    lami_run *run = new_run(shader, queue, length);
    *run = (lami_run){.item = (uint32_t)(item - items_of(shader->tile)),
                      .id = id,
                      .x = (int16_t)x,
                      .y = (int16_t)y,
                      .length = length};
    return run;
}

/* Runs that abut are copied as one. */
static void copy_to_tile(lami_tile *tile, const lami_queue *queue, const uint32_t *pixels) {
    const lami_run *end = queue->runs + queue->run_count;
    for (const lami_run *run = queue->runs; run < end;) {
        const int first = sample_index(run->x, run->y);
        int length = run->length;
        for (run++; run < end && sample_index(run->x, run->y) == first + length; run++)
            length += run->length;
        uint32_t *to = &tile->colors[first];
        int done = 0;
        for (; length - done > LANES; done += LANES)
            store_ints(to + done, load_ints(pixels + done));
        store_ints_where(first_lanes(length - done), to + done, load_ints(pixels + done));
        pixels += length;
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

static void shade_row(lami_shader *shader, int y) {
    lami_tile *tile = shader->tile;
    uint32_t *ids = &tile->ids[sample_index(0, y)];
    const int width = tile->rect.width;
    uint8_t changes[TILE_WIDTH + 1];
    const int count = find_changes(ids, width, changes);
    for (int i = 0; i + 1 < count; i++) {
        const uint32_t id = ids[changes[i]];
        if (!id)
            continue;
        const lami_cluster *cluster = cluster_of_id(tile, id);
        lami_item *item = &items_of(tile)[cluster->item];
        lami_queue *queue = queue_for(shader, item);
        if (!queue)
            continue;
        const int length = changes[i + 1] - changes[i];
        lami_run *run = new_run(shader, queue, length);
        run->item = cluster->item;
        run->primitive = cluster->first + id % LAM_CLUSTER_SIZE;
        run->x = changes[i];
        run->y = (int16_t)y;
        run->length = length;
    }
    for (int x = 0; count > 0 && x < width; x += LANES)
        store_ints(ids + x, splat_int(0));
}

void lami_shade_visible(lami_tile *tile, const lam_frame_layer *layer) {
    lami_shader shader;
    lami_shader_init(&shader, tile, layer, copy_to_tile);
    shader.queues_places = true;
    for (int y = 0; y < tile->rect.height; y++)
        shade_row(&shader, y);
    lami_shader_flush(&shader);
}
