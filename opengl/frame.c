/* The order of a frame's passes. */
#include "opengl/effects/effects.h"

enum { NO_STAGE = -1 };

typedef lam_status stage_pass(lami_gl_frame *frame, lami_gl_span layers);

static const char *const stage_names[] = {"the shadow pass",        "the opaque pass",
                                          "the occlusion pass",     "the translucent pass",
                                          "the anti-aliasing pass", "the overlay pass"};

lam_status lami_gl_pass_done(const lami_gl_frame *frame, const char *name) {
    return frame->device->debug ? lami_gl_check(frame->device, name) : LAM_OK;
}

static lam_status run_timed(lami_gl_frame *frame, lam_stage stage, stage_pass *pass,
                            lami_gl_span layers) {
    const int before = lami_gl_time(frame, (int)stage);
    LAMI_TRY(pass(frame, layers));
    lami_gl_time(frame, before);
    return lami_gl_pass_done(frame, stage_names[stage]);
}

/* `pass` is NULL for a stage that has nothing to do, around which custom passes still run. */
static lam_status run_stage(lami_gl_frame *frame, lam_stage stage, stage_pass *pass,
                            lami_gl_span layers) {
    LAMI_TRY(lami_gl_run_passes(frame, LAM_PASS_BEFORE_STAGE, stage));
    if (pass)
        LAMI_TRY(run_timed(frame, stage, pass, layers));
    return lami_gl_run_passes(frame, LAM_PASS_AFTER_STAGE, stage);
}

static bool has_items(const lam_frame *source, lami_gl_span layers, uint32_t kinds) {
    for (uint32_t i = layers.first; i < layers.end; i++) {
        if (source->layers[i]->kinds & kinds)
            return true;
    }
    return false;
}

static stage_pass *translucent_pass(const lami_gl_frame *frame, lami_gl_span layers) {
    const uint32_t kinds = LAM_ITEM_TRANSLUCENT | LAM_ITEM_VOLUME;
    return has_items(frame->source, layers, kinds) ? lami_gl_draw_translucent : NULL;
}

static stage_pass *occlusion_pass(const lami_gl_frame *frame, lami_gl_span layers) {
    for (uint32_t i = layers.first; i < layers.end && frame->source->effects->ssao; i++) {
        const lam_frame_layer *layer = frame->source->layers[i];
        if (layer->kinds & LAM_ITEM_OPAQUE && !layer->settings->no_depth_test)
            return lami_gl_draw_occlusion;
    }
    return NULL;
}

static lam_status draw_layer(lami_gl_frame *frame, uint32_t place) {
    LAMI_TRY(lami_gl_draw_layer(frame, frame->source->layers[place]));
    LAMI_TRY(lami_gl_find_volumes(frame, (lami_gl_span){place, place + 1}, false));
    return lami_gl_cast_volumes(frame, (lami_gl_slice){frame->canvas.color, .blend = LAMI_GL_OVER});
}

static bool clears_depth(const lam_frame_layer *layer) {
    return !layer->settings->no_depth_test && !layer->settings->keep_depth;
}

/* The layers from `first` on that share a depth buffer. */
static lami_gl_span depth_group(const lam_frame *source, uint32_t first, uint32_t end) {
    lami_gl_span group = {first, first + (first < end)};
    while (group.end < end && !clears_depth(source->layers[group.end]))
        group.end++;
    return group;
}

static bool follows_a_depth_test(const lam_frame *source, uint32_t place) {
    for (uint32_t i = 0; i < place; i++) {
        if (!source->layers[i]->settings->no_depth_test)
            return true;
    }
    return false;
}

static lam_status draw_opaque(lami_gl_frame *frame, lami_gl_span group) {
    const lam_frame *source = frame->source;
    /* The first layer with a depth starts from that of the canvas, which the view may have kept. */
    if (group.first < group.end && clears_depth(source->layers[group.first]) &&
        follows_a_depth_test(source, group.first) &&
        (has_items(source, group, LAM_ITEM_ANY) || (source->has_passes && !frame->canvas.is_kept)))
        lami_gl_clear_depth(frame);
    for (uint32_t i = group.first; i < group.end; i++) {
        const lam_frame_layer *layer = source->layers[i];
        LAMI_TRY(lami_gl_run_passes(frame, LAM_PASS_BEFORE_LAYER, layer->id));
        LAMI_TRY(draw_layer(frame, i));
        LAMI_TRY(lami_gl_run_passes(frame, LAM_PASS_AFTER_LAYER, layer->id));
    }
    return LAM_OK;
}

/* What follows the opaque items of layers that share a depth. Custom passes see the last group. */
static lam_status finish_group(lami_gl_frame *frame, lami_gl_span group, bool is_last) {
    stage_pass *occlusion = occlusion_pass(frame, group);
    stage_pass *translucent = translucent_pass(frame, group);
    if (is_last) {
        LAMI_TRY(lami_gl_run_passes(frame, LAM_PASS_AFTER_STAGE, LAM_STAGE_OPAQUE));
        LAMI_TRY(run_stage(frame, LAM_STAGE_OCCLUSION, occlusion, group));
        return run_stage(frame, LAM_STAGE_TRANSLUCENT, translucent, group);
    }
    if (occlusion)
        LAMI_TRY(run_timed(frame, LAM_STAGE_OCCLUSION, occlusion, group));
    return translucent ? run_timed(frame, LAM_STAGE_TRANSLUCENT, translucent, group) : LAM_OK;
}

static lam_status draw_kept_layers(lami_gl_frame *frame) {
    const uint32_t end = frame->source->first_immediate;
    stage_pass *shadows = frame->source->shadow_count > 0 ? lami_gl_draw_shadow_maps : NULL;
    LAMI_TRY(run_stage(frame, LAM_STAGE_SHADOWS, shadows, (lami_gl_span){0, end}));
    LAMI_TRY(lami_gl_run_passes(frame, LAM_PASS_BEFORE_STAGE, LAM_STAGE_OPAQUE));
    lami_gl_span group = {0, 0};
    do {
        group = depth_group(frame->source, group.end, end);
        LAMI_TRY(run_timed(frame, LAM_STAGE_OPAQUE, draw_opaque, group));
        LAMI_TRY(finish_group(frame, group, group.end == end));
    } while (group.end < end);
    return LAM_OK;
}

static lam_status draw_immediate(lami_gl_frame *frame, lami_gl_span layers) {
    if (has_items(frame->source, layers, LAM_ITEM_ANY) || frame->source->has_passes)
        LAMI_TRY(lami_gl_leave_kept_canvas(frame));
    for (lami_gl_span group = {.end = layers.first}; group.end < layers.end;) {
        group = depth_group(frame->source, group.end, layers.end);
        LAMI_TRY(draw_opaque(frame, group));
        if (translucent_pass(frame, group))
            LAMI_TRY(lami_gl_draw_translucent(frame, group));
    }
    return LAM_OK;
}

static lam_status draw_immediate_layers(lami_gl_frame *frame) {
    const lam_frame *source = frame->source;
    lami_gl_span before = {source->first_immediate, source->first_immediate};
    while (before.end < source->layer_count && !source->layers[before.end]->settings->overlay)
        before.end++;
    const lami_gl_span overlays = {before.end, source->layer_count};
    LAMI_TRY(run_timed(frame, LAM_STAGE_OVERLAY, draw_immediate, before));
    const bool has_fxaa = source->effects->antialiasing == LAM_AA_FXAA;
    LAMI_TRY(run_stage(frame, LAM_STAGE_ANTIALIASING, has_fxaa ? lami_gl_draw_fxaa : NULL, before));
    return run_stage(frame, LAM_STAGE_OVERLAY, draw_immediate, overlays);
}

static bool can_reuse_kept_frame(const lami_gl_frame *frame) {
    const lami_gl_canvas *kept = &frame->view->kept;
    return frame->source->immediate_only && kept->color && kept->color->width == frame->width &&
           kept->color->height == frame->height && (kept->ids || !frame->source->wants_ids);
}

static lam_status draw_and_keep(lami_gl_frame *frame, bool replaced) {
    lami_gl_view *view = frame->view;
    LAMI_TRY(lami_gl_start_canvas(frame));
    LAMI_TRY(lami_gl_pass_done(frame, "the background pass"));
    LAMI_TRY(replaced ? lami_gl_run_passes(frame, LAM_PASS_INSTEAD, 0) : draw_kept_layers(frame));
    view->kept = frame->canvas;
    view->viewport = frame->source->viewport;
    view->full_frames[0] = view->full_frames[1];
    view->full_frames[1] = view->frame_number;
    lami_gl_lists_drop(frame->scene, view, view->full_frames[0]);
    lami_gl_view_age(frame->device, view);
    return LAM_OK;
}

lam_status lami_gl_draw_frame(lami_gl_frame *frame) {
    const bool replaced = lam_frame_has_passes(frame->source, LAM_PASS_INSTEAD, 0);
    frame->view->frame_number++;
    frame->stage = NO_STAGE;
    lami_gl_timer_start(frame);
    lami_gl_send_frame(frame);
    frame->stats->immediate_only = can_reuse_kept_frame(frame);
    if (frame->stats->immediate_only)
        frame->canvas = frame->view->kept;
    else
        LAMI_TRY(draw_and_keep(frame, replaced));
    if (!replaced)
        LAMI_TRY(draw_immediate_layers(frame));
    LAMI_TRY(lami_gl_run_passes(frame, LAM_PASS_FINISHED, 0));
    LAMI_TRY(lami_gl_present(frame));
    frame->target->last_view = frame->view;
    return lami_gl_pass_done(frame, "the copy to the target");
}
