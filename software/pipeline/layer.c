/* The step that draws one layer's opaque triangles, lines or sprites. */
#include "software/raster/ink.h"
#include "software/raster/walk.h"

static void blend_into_tile(const lami_shader *shader, const lami_queue *queue,
                            const uint32_t *pixels) {
    lami_tile *tile = shader->tile;
    lami_load_colors(tile);
    tile->color_state = LAMI_CHANGED;
    for (const lami_run *run = queue->runs; run < queue->runs + queue->run_count; run++) {
        for (int i = 0; i < run->length; i += LANES) {
            const vmask in_run = first_lanes(run->length - i);
            const vint top = load_ints(pixels + i);
            uint32_t *to = &tile->colors[sample_index(run->x + i, run->y)];
            if (any_lane(in_run & ~are_equal_ints(top & OPAQUE_ALPHA, splat_int(OPAQUE_ALPHA))))
                blend_over(to, premultiply(decode(pick_ints(in_run, top, splat_int(0)))));
            else
                store_ints_where(in_run, to, top);
        }
        pixels += run->length;
    }
}

static void record_instances(const lami_tile *tile) {
    const lami_canvas *canvas = canvas_of(tile);
    for (int y = 0; y < tile->rect.height; y++) {
        uint32_t *row = canvas->instances + (size_t)(tile->rect.y + y) * canvas->stride;
        for (int x = 0; x < tile->rect.width; x++) {
            const uint32_t id = tile->ids[sample_index(x, y)];
            if (id)
                row[tile->rect.x + x] = item_of_id(tile, id)->slots.instance;
        }
    }
}

/* Lines and sprites of earlier layers stay on top of triangles that are behind them. */
static void spare_ink(lami_tile *tile) {
    lami_load_ink_depths(tile);
    for (int i = sample_index(0, 0); i < sample_index(0, tile->rect.height); i += LANES)
        store_ints_where(is_less(load(&tile->depths[i]), load(&tile->ink_depths[i])), &tile->ids[i],
                         splat_int(0));
}

/* Finds what each sample shows first, and then shades it once. */
static void draw_deferred(lami_tile *tile, const lam_frame_layer *layer) {
    lami_draw draw;
    lami_draw_init(&draw, tile, layer, NULL);
    lami_draw_items(&draw, LAM_ITEM_OPAQUE);
    if (tile->cluster_count == 0)
        return;
    lami_load_colors(tile);
    tile->color_state = tile->depth_state = LAMI_CHANGED;
    if (canvas_of(tile)->has_instances && tile->render->plane == LAMI_PLANE_KEPT)
        record_instances(tile);
    if (has_ink_depths(tile))
        spare_ink(tile);
    lami_shade_visible(tile, layer, 0, tile->rect.height - 1, tile->colors);
}

/* Shades and blends everything in the order that it comes. */
static void draw_forward(lami_tile *tile, const lam_frame_layer *layer, uint32_t kinds) {
    lami_shader shader;
    lami_draw draw;
    lami_shader_init(&shader, tile, layer, blend_into_tile);
    lami_draw_init(&draw, tile, layer, &shader);
    lami_draw_items(&draw, kinds);
    lami_shader_flush(&shader);
    lami_blend_ink(&draw);
}

void lami_draw_layer(lami_tile *tile, const lami_step *step) {
    const lam_frame_layer *layer = frame_of(tile)->layers[step->first_layer];
    const lam_layer_settings *settings = layer->settings;
    if (step->kinds == LAM_ITEM_OPAQUE && !settings->no_depth_test && !settings->no_depth_write)
        draw_deferred(tile, layer);
    else
        draw_forward(tile, layer, step->kinds);
}
