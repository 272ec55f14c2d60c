/* A shadow map is a canvas with nothing but depths, drawn by tiles like any other. */
#include "software/effects/shadow_maps.h"

#include "software/raster/walk.h"

static void draw_casters(lami_tile *tile, const lami_step *step) {
    (void)step;
    const lam_frame *frame = frame_of(tile);
    lami_load_depths(tile);
    tile->depth_state = LAMI_CHANGED;
    for (uint32_t i = 0; i < frame->first_immediate; i++) {
        lami_draw draw;
        lami_draw_init(&draw, tile, frame->layers[i], NULL);
        lami_draw_items(&draw, LAM_ITEM_OPAQUE);
    }
    if (tile->cluster_count > 0)
        memset(tile->ids, 0, sizeof tile->ids);
}

void lami_draw_shadow_maps(lami_render *render) {
    const lam_frame *frame = render->job.frame;
    for (uint32_t i = 0; i < frame->shadow_count; i++) {
        lami_render pass = {.job = render->job,
                            .light = &frame->shadows[i].viewpoint,
                            .plane = LAMI_PLANE_KEPT,
                            .is_finishing = true};
        lami_canvas *map = pass.job.canvas = &render->job.shadow_maps[i];
        memset(map->cells.data, 0, map->cells.count * sizeof(lami_cell));
        lami_add_step(&pass, (lami_step){draw_casters, LAM_STAGE_SHADOWS});
        lami_run_steps(&pass);
        if (atomic_load(&pass.is_out_of_memory))
            atomic_store(&render->is_out_of_memory, true);
    }
}
