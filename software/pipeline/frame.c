/* The order of a frame's passes, as docs/pixels.md gives it. */
#include "software/effects/fxaa.h"
#include "software/effects/occlusion.h"
#include "software/effects/shadow_maps.h"
#include "software/pipeline/tile.h"

typedef struct sequence {
    lami_render render;
    const lam_frame *frame;
    lam_stage stage;        /* Of the layers being drawn. */
    uint32_t next_layer;    /* The first that is not drawn yet. */
    uint32_t first_waiting; /* The first whose translucent items are not. */
    bool has_depths;        /* Some layer has used the depth buffer, */
    bool owes_clear;        /* and the next that does must start afresh. */
} sequence;

/* The kinds of item in the layers that share the present depth buffer. */
static uint32_t waiting_kinds(const sequence *s) {
    uint32_t kinds = 0;
    for (uint32_t i = s->first_waiting; i < s->next_layer; i++)
        kinds |= s->frame->layers[i]->settings->no_depth_test ? 0 : s->frame->layers[i]->kinds;
    return kinds;
}

static void add_occlusion(sequence *s) {
    if (s->frame->effects->ssao && s->render.plane == LAMI_PLANE_KEPT &&
        waiting_kinds(s) & LAM_ITEM_OPAQUE)
        lami_add_occlusion(&s->render);
}

static void add_translucent(sequence *s) {
    const uint32_t kinds = waiting_kinds(s) & (LAM_ITEM_TRANSLUCENT | LAM_ITEM_VOLUME);
    if (kinds)
        lami_add_step(&s->render, (lami_step){lami_draw_translucent, LAM_STAGE_TRANSLUCENT, 0,
                                              s->first_waiting, s->next_layer, kinds});
    s->first_waiting = s->next_layer;
}

static void add_items(sequence *s, uint32_t kinds, unsigned access) {
    const uint32_t index = s->next_layer;
    kinds &= s->frame->layers[index]->kinds;
    if (kinds)
        lami_add_step(&s->render,
                      (lami_step){lami_draw_layer, s->stage, access, index, index + 1, kinds});
}

static lam_status add_layer(sequence *s) {
    const lam_frame_layer *layer = s->frame->layers[s->next_layer];
    const lam_layer_settings *settings = layer->settings;
    if (!settings->keep_depth && s->has_depths) {
        add_occlusion(s);
        add_translucent(s);
        s->owes_clear = true;
    }
    if (s->owes_clear && layer->kinds && !settings->no_depth_test) {
        lami_add_step(&s->render, (lami_step){lami_clear_depths, s->stage, LAMI_WRITES_DEPTHS});
        s->owes_clear = false;
    }
    LAMI_TRY(lami_run_passes(&s->render, LAM_PASS_BEFORE_LAYER, layer->id));
    if (settings->no_depth_test) {
        add_items(s, LAM_ITEM_ANY & ~LAM_ITEM_VOLUME, 0);
        if (layer->kinds & LAM_ITEM_VOLUME)
            lami_add_step(&s->render, (lami_step){lami_draw_volumes, s->stage, 0, s->next_layer});
    } else {
        add_items(s, LAM_ITEM_OPAQUE, LAMI_WRITES_DEPTHS);
        add_items(s, LAM_ITEM_LINES, LAMI_READS_NEIGHBORS);
        add_items(s, LAM_ITEM_SPRITES, LAMI_READS_NEIGHBORS);
        s->has_depths |= layer->kinds != 0;
    }
    s->next_layer++;
    return lami_run_passes(&s->render, LAM_PASS_AFTER_LAYER, layer->id);
}

static lam_status add_layers(sequence *s, uint32_t end) {
    while (s->next_layer < end)
        LAMI_TRY(add_layer(s));
    return LAM_OK;
}

static lam_status add_stage(sequence *s, lam_stage stage) {
    LAMI_TRY(lami_run_passes(&s->render, LAM_PASS_BEFORE_STAGE, stage));
    if (stage == LAM_STAGE_SHADOWS) {
        lami_draw_shadow_maps(&s->render);
    } else if (stage == LAM_STAGE_OPAQUE) {
        LAMI_TRY(add_layers(s, s->frame->first_immediate));
    } else if (stage == LAM_STAGE_OCCLUSION) {
        add_occlusion(s);
    } else if (stage == LAM_STAGE_TRANSLUCENT) {
        add_translucent(s);
    } else if (stage == LAM_STAGE_ANTIALIASING && s->render.job.canvas->shape.has_fxaa) {
        lami_add_fxaa(&s->render);
    } else if (stage == LAM_STAGE_OVERLAY) {
        LAMI_TRY(add_layers(s, s->frame->layer_count));
        add_translucent(s);
    }
    return lami_run_passes(&s->render, LAM_PASS_AFTER_STAGE, stage);
}

static uint32_t first_overlay(const lam_frame *frame) {
    uint32_t index = frame->first_immediate;
    while (index < frame->layer_count && !frame->layers[index]->settings->overlay)
        index++;
    return index;
}

static bool has_immediate_work(const lami_job *job) {
    const lam_frame *frame = job->frame;
    bool has_items = false;
    for (uint32_t i = frame->first_immediate; i < frame->layer_count; i++)
        has_items |= frame->layers[i]->kinds != 0;
    return has_items || frame->has_passes || job->canvas->has_own_colors ||
           job->canvas->shape.has_fxaa;
}

static lam_status draw_kept_frame(sequence *s) {
    s->render.plane = LAMI_PLANE_KEPT;
    lami_add_step(&s->render, (lami_step){lami_draw_background, LAM_STAGE_OPAQUE});
    for (lam_stage stage = LAM_STAGE_SHADOWS; stage <= LAM_STAGE_TRANSLUCENT; stage++)
        LAMI_TRY(add_stage(s, stage));
    lami_add_step(&s->render, (lami_step){lami_keep_tile, LAM_STAGE_OPAQUE});
    s->render.is_finishing = !has_immediate_work(&s->render.job);
    lami_run_steps(&s->render);
    return LAM_OK;
}

static lam_status draw_immediate_layers(sequence *s) {
    s->render.plane = LAMI_PLANE_IMMEDIATE;
    s->render.is_finishing = false;
    s->stage = LAM_STAGE_OVERLAY;
    s->next_layer = s->first_waiting = s->frame->first_immediate;
    s->has_depths = true;
    s->owes_clear = false;
    if (s->render.job.immediate_only)
        lami_add_step(&s->render, (lami_step){lami_restore_tile, s->stage, LAMI_WRITES_DEPTHS});
    LAMI_TRY(add_layers(s, first_overlay(s->frame)));
    add_translucent(s);
    LAMI_TRY(add_stage(s, LAM_STAGE_ANTIALIASING));
    LAMI_TRY(add_stage(s, LAM_STAGE_OVERLAY));
    if (s->render.job.canvas->has_own_colors)
        lami_add_step(&s->render, (lami_step){lami_present_tile, LAM_STAGE_ANTIALIASING});
    s->render.is_finishing = !s->frame->has_passes;
    lami_run_steps(&s->render);
    return LAM_OK;
}

static lam_status draw(const lami_job *job) {
    const lam_frame *frame = job->frame;
    sequence s = {.render = {.job = *job, .plane = LAMI_PLANE_KEPT},
                  .frame = frame,
                  .stage = LAM_STAGE_OPAQUE};
    if (job->canvas->shape.has_fxaa)
        lami_start_unfiltered(job->canvas);
    if (frame->has_passes && lam_frame_has_passes(frame, LAM_PASS_INSTEAD, 0)) {
        job->canvas->has_instances = false;
        LAMI_TRY(lami_run_passes(&s.render, LAM_PASS_INSTEAD, 0));
    } else {
        if (!job->immediate_only)
            LAMI_TRY(draw_kept_frame(&s));
        LAMI_TRY(draw_immediate_layers(&s));
    }
    if (atomic_load(&s.render.is_out_of_memory))
        return lam_fail(LAM_ERROR_MEMORY, "out of memory while drawing a frame");
    if (atomic_load(&s.render.has_translucency)) {
        const lam_transparency asked = frame->effects->transparency;
        const bool is_exact = asked != LAM_TRANSPARENCY_BLEND && asked != LAM_TRANSPARENCY_WEIGHTED;
        job->stats->transparency = is_exact ? LAM_TRANSPARENCY_SORTED : asked;
    }
    return lami_run_passes(&s.render, LAM_PASS_FINISHED, 0);
}

const lami_kernels *lami_get_kernels(void) LAMI_KERNEL(lami_get_kernels);

const lami_kernels *lami_get_kernels(void) {
    static const lami_kernels kernels = {LANES_NAME, sizeof(lami_tile), draw};
    return &kernels;
}
