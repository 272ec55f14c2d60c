/* Runs a frame's schedule, by turning its steps into work on tiles. */
#include "software/effects/eye_dome.h"
#include "software/effects/fxaa.h"
#include "software/effects/occlusion.h"
#include "software/effects/shadow_maps.h"
#include "software/pipeline/tile.h"

static void add_items(lami_render *render, const lam_step *step) {
    lami_step own = {lami_draw_layer,   step->stage,     0,
                     step->first_layer, step->end_layer, step->kinds};
    if (step->kind == LAM_STEP_TRANSLUCENT)
        own.run = lami_draw_translucent;
    else if (step->kinds == LAM_ITEM_VOLUME)
        own.run = lami_draw_volumes;
    else if (!render->job.frame->layers[step->first_layer]->settings->no_depth_test)
        own.access = step->kinds == LAM_ITEM_OPAQUE ? LAMI_WRITES_DEPTHS : LAMI_READS_NEIGHBORS;
    lami_add_step(render, own);
}

static bool has_immediate_work(const lami_job *job) {
    const lam_frame *frame = job->frame;
    bool has_items = false;
    for (uint32_t i = frame->first_immediate; i < frame->layer_count; i++)
        has_items |= frame->layers[i]->kinds != 0;
    return has_items || frame->has_passes || job->canvas->shape.has_fxaa;
}

static void keep_frame(lami_render *render, lam_stage stage) {
    lami_add_step(render, (lami_step){lami_keep_tile, stage});
    render->is_finishing = !has_immediate_work(&render->job);
    /* Each tile is then presented while it is still in the cache, and not again. */
    if (render->is_finishing && render->job.canvas->has_own_colors)
        lami_add_step(render, (lami_step){lami_present_tile, LAM_STAGE_ANTIALIASING});
    lami_run_steps(render);
    render->is_finishing = false;
    render->plane = LAMI_PLANE_IMMEDIATE;
}

static lam_status resolve(lami_render *render) {
    if (render->job.canvas->has_own_colors)
        lami_add_step(render, (lami_step){lami_present_tile, LAM_STAGE_ANTIALIASING});
    render->is_finishing = !render->job.frame->has_passes;
    lami_run_steps(render);
    if (atomic_load(&render->has_translucency)) {
        const lam_transparency asked = render->job.frame->effects->transparency;
        const bool is_exact = asked != LAM_TRANSPARENCY_BLEND && asked != LAM_TRANSPARENCY_WEIGHTED;
        render->job.stats->transparency = is_exact ? LAM_TRANSPARENCY_SORTED : asked;
    }
    if (atomic_load(&render->is_out_of_memory))
        return lam_fail(LAM_ERROR_MEMORY, "out of memory while drawing a frame");
    return LAM_OK;
}

/* Gives the target the background alone, for passes that replace the pipeline. */
static lam_status show_background(lami_render *render) {
    render->job.canvas->has_instances = false;
    lami_add_step(render, (lami_step){lami_draw_background, LAM_STAGE_OPAQUE});
    if (render->job.canvas->shape.has_fxaa)
        lami_add_fxaa(render);
    return resolve(render);
}

static lam_status run_step(void *user, const lam_step *step) {
    lami_render *render = user;
    switch (step->kind) {
    case LAM_STEP_BACKGROUND:
        lami_add_step(render, (lami_step){lami_draw_background, step->stage});
        break;
    case LAM_STEP_SHADOW_MAPS:
        lami_draw_shadow_maps(render);
        break;
    case LAM_STEP_CLEAR_DEPTH:
        lami_add_step(render, (lami_step){lami_clear_depths, step->stage, LAMI_WRITES_DEPTHS});
        break;
    case LAM_STEP_ITEMS:
    case LAM_STEP_TRANSLUCENT:
        add_items(render, step);
        break;
    case LAM_STEP_OCCLUSION:
        lami_add_occlusion(render);
        break;
    case LAM_STEP_EYE_DOME:
        lami_add_eye_dome(render);
        break;
    case LAM_STEP_KEEP:
        keep_frame(render, step->stage);
        break;
    case LAM_STEP_RESTORE:
        render->plane = LAMI_PLANE_IMMEDIATE;
        lami_add_step(render, (lami_step){lami_restore_tile, step->stage, LAMI_WRITES_DEPTHS});
        break;
    case LAM_STEP_FXAA:
        lami_add_fxaa(render);
        break;
    case LAM_STEP_RESOLVE:
        return resolve(render);
    case LAM_STEP_PASSES:
        if (step->point == LAM_PASS_INSTEAD)
            LAMI_TRY(show_background(render));
        return lami_run_passes(render, step->point, step->which);
    }
    return LAM_OK;
}

static lam_status draw(const lami_job *job) {
    lami_render render = {.job = *job, .plane = LAMI_PLANE_KEPT};
    if (job->canvas->shape.has_fxaa)
        lami_start_unfiltered(job->canvas);
    return lam_frame_schedule(job->frame, job->immediate_only, run_step, &render);
}

const lami_kernels *lami_get_kernels(void);

const lami_kernels *lami_get_kernels(void) {
    static const lami_kernels kernels = {LANES_NAME, sizeof(lami_tile), draw};
    return &kernels;
}
