/* Runs a frame's schedule. */
#include "opengl/frame.h"

#include "opengl/canvas.h"
#include "opengl/effects/eye_dome.h"
#include "opengl/effects/fxaa.h"
#include "opengl/effects/occlusion.h"
#include "opengl/effects/shadows.h"
#include "opengl/effects/volume.h"
#include "opengl/passes/background.h"
#include "opengl/passes/layer.h"
#include "opengl/passes/present.h"
#include "opengl/passes/translucent.h"
#include "opengl/scene/edits.h"
#include "opengl/uniforms.h"

enum { NO_STAGE = -1 };

static const char *const stage_names[] = {
    "the shadow pass",        "the opaque pass",  "the occlusion pass", "the translucent pass",
    "the anti-aliasing pass", "the overlay pass", "a custom pass"};

/* In a debugging driver, fails if GL has met an error in the pass just drawn. */
static lam_status pass_done(const lami_gl_frame *frame, const char *name) {
    return frame->device->debug ? lami_gl_check(frame->device, name) : LAM_OK;
}

static lam_status draw_items(lami_gl_frame *frame, lami_gl_span layer, uint32_t kinds) {
    if (kinds != LAM_ITEM_VOLUME)
        return lami_gl_draw_items(frame, frame->source->layers[layer.first], kinds);
    LAMI_TRY(lami_gl_find_volumes(frame, layer, false));
    return lami_gl_cast_volumes(frame, (lami_gl_slice){frame->canvas.color, .blend = LAMI_GL_OVER});
}

static void keep_canvas(lami_gl_frame *frame) {
    lami_gl_view *view = frame->view;
    view->kept = frame->canvas;
    view->viewport = frame->source->viewport;
    view->full_frames[0] = view->full_frames[1];
    view->full_frames[1] = view->frame_number;
    lami_gl_lists_drop(frame->scene, view, view->full_frames[0]);
    lami_gl_view_age(frame->device, view);
}

/* Hands the canvas to the application's passes, and takes the context back from them. */
static lam_status call_passes(lami_gl_frame *frame, lam_pass_point point, int32_t which) {
    lami_gl_device *device = frame->device;
    lami_gl_canvas *canvas = &frame->canvas;
    const int scale = canvas->color->scale;
    lami_gl_return_state(device);
    lami_gl_take_state(device);
    lami_gl_set_state(device, (lami_gl_state){.depth_test = LAMI_GL_AS_NEAR, .depth_write = true});
    const lam_opengl_surface surface = {.struct_size = sizeof surface,
                                        .framebuffer = lami_gl_draw_on_canvas(frame),
                                        .color_texture = canvas->color->name,
                                        .depth_texture = canvas->depth->name,
                                        .width = scale * frame->width,
                                        .height = scale * frame->height,
                                        .samples = frame->samples / (scale * scale),
                                        .zero_to_one_depth = device->zero_to_one_depth,
                                        .scale = (uint8_t)scale,
                                        .loader = device->headless ? lami_headless_load : NULL,
                                        .user = device->headless};
    LAMI_TRY(lam_frame_run_passes(frame->source, point, which, LAM_OPENGL_SURFACE, &surface));
    lami_gl_take_state(device);

    /* They may have written anything. */
    canvas->is_opaque = false;
    canvas->has_custom_depths = canvas->has_strokes;
    if (!canvas->has_strokes) {
        canvas->has_triangles = true;
        canvas->surfaces = NULL;
    }
    return LAM_OK;
}

static lam_status run_passes(lami_gl_frame *frame, const lam_step *step) {
    if (step->point != LAM_PASS_INSTEAD)
        return call_passes(frame, step->point, step->which);
    LAMI_TRY(lami_gl_start_canvas(frame));
    LAMI_TRY(call_passes(frame, step->point, step->which));
    keep_canvas(frame);
    return LAM_OK;
}

static lam_status draw_step(lami_gl_frame *frame, const lam_step *step) {
    const lami_gl_span layers = {step->first_layer, step->end_layer};
    switch (step->kind) {
    case LAM_STEP_BACKGROUND:
        return lami_gl_start_canvas(frame);
    case LAM_STEP_SHADOW_MAPS:
        return lami_gl_draw_shadow_maps(frame, layers);
    case LAM_STEP_ITEMS:
        return draw_items(frame, layers, step->kinds);
    case LAM_STEP_OCCLUSION:
        return lami_gl_draw_occlusion(frame);
    case LAM_STEP_EYE_DOME:
        return lami_gl_draw_eye_dome(frame);
    case LAM_STEP_TRANSLUCENT:
        return lami_gl_draw_translucent(frame, layers);
    case LAM_STEP_FXAA:
        return lami_gl_draw_fxaa(frame);
    case LAM_STEP_PASSES:
        return run_passes(frame, step);
    case LAM_STEP_CLEAR_DEPTH:
        lami_gl_clear_depth(frame);
        break;
    case LAM_STEP_KEEP:
        keep_canvas(frame);
        break;
    case LAM_STEP_RESTORE:
        frame->canvas = frame->view->kept;
        break;
    case LAM_STEP_RESOLVE:
        break;
    }
    return LAM_OK;
}

static bool is_effect(const lam_step *step) {
    return step->kind == LAM_STEP_SHADOW_MAPS || step->kind == LAM_STEP_OCCLUSION ||
           step->kind == LAM_STEP_EYE_DOME || step->kind == LAM_STEP_FXAA;
}

static lam_status run_step(void *user, const lam_step *step) {
    lami_gl_frame *frame = user;
    if (frame->economies & LAM_ECONOMY_NO_EFFECTS && is_effect(step))
        return LAM_OK;
    lami_gl_time(frame->device, &frame->view->timer, (int)step->stage);
    /* FXAA makes its own copy. */
    if (step->immediate && step->kind != LAM_STEP_FXAA && step->kind != LAM_STEP_RESOLVE)
        LAMI_TRY(lami_gl_leave_kept_canvas(frame));
    LAMI_TRY(draw_step(frame, step));
    return pass_done(frame, stage_names[step->stage]);
}

static bool can_reuse_kept_frame(const lami_gl_frame *frame) {
    const lami_gl_canvas *kept = &frame->view->kept;
    return frame->source->immediate_only && kept->color && kept->color->width == frame->width &&
           kept->color->height == frame->height && (kept->ids || !frame->source->wants_ids);
}

lam_status lami_gl_draw_frame(lami_gl_frame *frame) {
    frame->view->frame_number++;
    LAMI_TRY(lami_gl_scene_update(frame->scene, frame->source));
    for (lami_gl_list *list = frame->scene->lists; list; list = list->next)
        lami_gl_list_note_changes(list, frame->source->instances);
    LAMI_TRY(pass_done(frame, "the update of the scene"));
    lami_gl_timer_start(frame->device, &frame->view->timer);
    memcpy(frame->stats->stage_ms, frame->view->timer.stage_ms, sizeof frame->view->timer.stage_ms);
    LAMI_TRY(lami_gl_locate_samples(frame->device, frame->samples));
    lami_gl_send_frame(frame);
    frame->stats->immediate_only = can_reuse_kept_frame(frame);
    const lam_status status =
        lam_frame_schedule(frame->source, frame->stats->immediate_only, run_step, frame);
    lami_gl_time(frame->device, &frame->view->timer, NO_STAGE);
    LAMI_TRY(status);
    LAMI_TRY(lami_gl_present(frame));
    frame->target->last_view = frame->view;
    return pass_done(frame, "the copy to the target");
}
