/* The order of a frame. Drivers run it, and picks rank layers by it.
 *
 * Layers are drawn in order, but for their translucent items and their ambient occlusion. Those
 * need all the opaque items that share their depth buffer, so they wait until a layer gives that
 * buffer up, or the stage ends. The buffer is really cleared only once a layer has a use for it, so
 * a layer that is empty or has no depth test leaves the model's depth to the immediate ones.
 * So does the annotation layer, which follows the model and is in front of it by its viewpoint. */
#include "graphic3d/view/frame.h"

typedef struct scheduler {
    const lam_scene *scene;
    const lam_frame *frame; /* NULL when a layer is being ranked. */
    lam_status (*run)(void *user, const lam_step *step);
    void *user;
    lam_layer ranked;       /* It counts as holding something, as objects can be picked undrawn. */
    uint32_t next_layer;    /* The first that is not drawn yet. */
    uint32_t first_waiting; /* The first whose translucent items are not. */
    bool immediate;
    bool has_depths; /* Some layer has used the depth buffer, */
    bool owes_clear; /* and the next that does must start afresh. */
} scheduler;

static const lami_layer *layer_at(const scheduler *s, uint32_t place) {
    return s->scene->drawing_order.data[place];
}

static uint32_t kinds_at(const scheduler *s, uint32_t place) {
    if (s->frame)
        return s->frame->layers[place]->kinds;
    const lami_layer *layer = layer_at(s, place);
    const bool counts = layer->id == s->ranked || layer->id == LAM_LAYER_DEFAULT;
    return counts || layer->displayed_count > 0 ? LAM_ITEM_OPAQUE : 0;
}

static lam_status emit(const scheduler *s, lam_step step) {
    step.struct_size = sizeof step;
    step.immediate = s->immediate;
    if (s->immediate && step.kind != LAM_STEP_FXAA && step.kind != LAM_STEP_PASSES)
        step.stage = LAM_STAGE_OVERLAY;
    return s->run(s->user, &step);
}

static lam_status add_passes(const scheduler *s, lam_pass_point point, int32_t which) {
    if (!lam_frame_has_passes(s->frame, point, which))
        return LAM_OK;
    return emit(
        s, (lam_step){
               .kind = LAM_STEP_PASSES, .stage = LAM_STAGE_CUSTOM, .point = point, .which = which});
}

/* A step over the layers that share the present depth buffer, if they hold any of `kinds`. */
static lam_step waiting_step(const scheduler *s, lam_step_kind kind, lam_stage stage,
                             uint32_t kinds) {
    lam_step step = {
        .kind = kind, .stage = stage, .first_layer = s->first_waiting, .end_layer = s->next_layer};
    for (uint32_t i = s->first_waiting; i < s->next_layer; i++)
        step.kinds |= layer_at(s, i)->settings.no_depth_test ? 0 : kinds_at(s, i) & kinds;
    return step;
}

/* A step that shades by the depths, if the layers that share them hold any of `kinds`. */
static lam_status add_shading(const scheduler *s, lam_step_kind kind, uint32_t kinds) {
    lam_step step = waiting_step(s, kind, LAM_STAGE_OCCLUSION, kinds);
    if (!step.kinds)
        return LAM_OK;
    step.kinds = 0;
    return emit(s, step);
}

static lam_status add_items(const scheduler *s, uint32_t place, uint32_t kinds) {
    const lam_step step = {.kind = LAM_STEP_ITEMS,
                           .stage = LAM_STAGE_OPAQUE,
                           .first_layer = place,
                           .end_layer = place + 1,
                           .kinds = kinds & kinds_at(s, place)};
    return step.kinds ? emit(s, step) : LAM_OK;
}

/* Eye-dome shading is for points, so a layer's lines are drawn after it. */
static uint32_t late_kinds(const scheduler *s, uint32_t place) {
    const bool is_shaded = s->frame && s->frame->effects->eye_dome > 0 &&
                           place < s->scene->model_end &&
                           !layer_at(s, place)->settings.no_depth_test;
    return is_shaded ? LAM_ITEM_LINES : 0;
}

static lam_status add_occlusion(const scheduler *s) {
    if (!s->frame || s->immediate)
        return LAM_OK;
    const lam_effects *effects = s->frame->effects;
    LAMI_TRY(add_shading(s, LAM_STEP_OCCLUSION, effects->ssao ? LAM_ITEM_OPAQUE : 0));
    LAMI_TRY(add_shading(s, LAM_STEP_EYE_DOME, effects->eye_dome > 0 ? LAM_ITEM_SPRITES : 0));
    for (uint32_t place = s->first_waiting; place < s->next_layer; place++)
        LAMI_TRY(add_items(s, place, late_kinds(s, place)));
    return LAM_OK;
}

static lam_status add_translucent(scheduler *s) {
    const lam_step step = waiting_step(s, LAM_STEP_TRANSLUCENT, LAM_STAGE_TRANSLUCENT,
                                       LAM_ITEM_TRANSLUCENT | LAM_ITEM_VOLUME);
    s->first_waiting = s->next_layer;
    return step.kinds ? emit(s, step) : LAM_OK;
}

static lam_status prepare_depth(scheduler *s, const lami_layer *layer) {
    if (lami_is_in_front(layer))
        return LAM_OK;
    if (!layer->settings.keep_depth && s->has_depths) {
        LAMI_TRY(add_occlusion(s));
        LAMI_TRY(add_translucent(s));
        s->owes_clear = true;
    }
    if (layer->settings.no_depth_test)
        return LAM_OK;
    s->has_depths = true;
    if (!s->owes_clear || !(kinds_at(s, s->next_layer) ||
                            lam_frame_has_passes(s->frame, LAM_PASS_BEFORE_LAYER, layer->id) ||
                            lam_frame_has_passes(s->frame, LAM_PASS_AFTER_LAYER, layer->id)))
        return LAM_OK;
    s->owes_clear = false;
    return emit(s, (lam_step){.kind = LAM_STEP_CLEAR_DEPTH, .stage = LAM_STAGE_OPAQUE});
}

static lam_status add_layers(scheduler *s, uint32_t end) {
    static const uint32_t with_depth[] = {LAM_ITEM_OPAQUE, LAM_ITEM_LINES, LAM_ITEM_SPRITES};
    static const uint32_t without[] = {LAM_ITEM_ANY & ~LAM_ITEM_VOLUME, LAM_ITEM_VOLUME, 0};
    for (; s->next_layer < end; s->next_layer++) {
        const lami_layer *layer = layer_at(s, s->next_layer);
        LAMI_TRY(prepare_depth(s, layer));
        LAMI_TRY(add_passes(s, LAM_PASS_BEFORE_LAYER, layer->id));
        const uint32_t *kinds = layer->settings.no_depth_test ? without : with_depth;
        for (size_t i = 0; i < LAMI_COUNT(with_depth); i++)
            LAMI_TRY(add_items(s, s->next_layer, kinds[i] & ~late_kinds(s, s->next_layer)));
        LAMI_TRY(add_passes(s, LAM_PASS_AFTER_LAYER, layer->id));
    }
    return LAM_OK;
}

static void start_immediate_layers(scheduler *s) {
    s->next_layer = s->first_waiting =
        s->frame ? s->frame->first_immediate : s->scene->first_immediate;
    s->immediate = s->has_depths = true;
    s->owes_clear = false;
}

static lam_status add_work(scheduler *s, lam_stage stage) {
    const lam_frame *frame = s->frame;
    const lam_step shadow_maps = {
        .kind = LAM_STEP_SHADOW_MAPS, .stage = stage, .end_layer = s->scene->model_end};
    switch (stage) {
    case LAM_STAGE_SHADOWS:
        return frame->shadow_count > 0 ? emit(s, shadow_maps) : LAM_OK;
    case LAM_STAGE_OPAQUE:
        return add_layers(s, s->scene->model_end);
    case LAM_STAGE_OCCLUSION:
        return add_occlusion(s);
    case LAM_STAGE_ANTIALIASING:
        return frame->effects->antialiasing == LAM_AA_FXAA
                   ? emit(s, (lam_step){.kind = LAM_STEP_FXAA, .stage = stage})
                   : LAM_OK;
    case LAM_STAGE_OVERLAY:
        LAMI_TRY(add_layers(s, frame->layer_count));
        return add_translucent(s);
    default:
        return add_translucent(s);
    }
}

static lam_status add_stages(scheduler *s, lam_stage first, lam_stage last) {
    for (lam_stage stage = first; stage <= last; stage++) {
        LAMI_TRY(add_passes(s, LAM_PASS_BEFORE_STAGE, stage));
        LAMI_TRY(add_work(s, stage));
        LAMI_TRY(add_passes(s, LAM_PASS_AFTER_STAGE, stage));
    }
    return LAM_OK;
}

static lam_status add_pipeline(scheduler *s, bool from_kept) {
    const lam_frame *frame = s->frame;
    if (!from_kept) {
        LAMI_TRY(emit(s, (lam_step){.kind = LAM_STEP_BACKGROUND, .stage = LAM_STAGE_OPAQUE}));
        LAMI_TRY(add_stages(s, LAM_STAGE_SHADOWS, LAM_STAGE_TRANSLUCENT));
        LAMI_TRY(add_layers(s, frame->first_immediate));
        LAMI_TRY(add_translucent(s));
    }
    LAMI_TRY(emit(s, (lam_step){.kind = from_kept ? LAM_STEP_RESTORE : LAM_STEP_KEEP,
                                .stage = from_kept ? LAM_STAGE_OVERLAY : LAM_STAGE_OPAQUE}));
    start_immediate_layers(s);
    uint32_t first_overlay = s->scene->first_immediate;
    while (first_overlay < frame->layer_count && !frame->layers[first_overlay]->settings->overlay)
        first_overlay++;
    LAMI_TRY(add_layers(s, first_overlay));
    LAMI_TRY(add_translucent(s));
    LAMI_TRY(add_stages(s, LAM_STAGE_ANTIALIASING, LAM_STAGE_OVERLAY));
    return emit(s, (lam_step){.kind = LAM_STEP_RESOLVE});
}

lam_status lam_frame_schedule(const lam_frame *frame, bool from_kept,
                              lam_status (*run)(void *user, const lam_step *step), void *user) {
    LAMI_REQUIRE(frame && run, "a schedule needs a frame, and a function that runs its steps");
    LAMI_REQUIRE(!from_kept || frame->immediate_only, "this frame cannot start from a kept one");
    scheduler s = {((const lami_frame_data *)frame)->view->scene, frame, run, user};
    LAMI_TRY(lam_frame_has_passes(frame, LAM_PASS_INSTEAD, 0) ? add_passes(&s, LAM_PASS_INSTEAD, 0)
                                                              : add_pipeline(&s, from_kept));
    return add_passes(&s, LAM_PASS_FINISHED, 0);
}

uint32_t lam_step_kinds(const lam_step *step, const lam_frame_layer *layer) {
    const bool was_drawn = step->kind == LAM_STEP_TRANSLUCENT && layer->settings->no_depth_test;
    return was_drawn ? 0 : step->kinds & layer->kinds;
}

/* A layer's rank is the place of the layer that opened its depth buffer, or without one its own. */
typedef struct ranking {
    const lam_scene *scene;
    lam_layer wanted;
    uint32_t opener, rank;
} ranking;

static lam_status note_rank(void *user, const lam_step *step) {
    ranking *r = user;
    const lami_layer *layer = r->scene->drawing_order.data[step->first_layer];
    if (step->kind == LAM_STEP_CLEAR_DEPTH)
        r->opener = LAM_NONE;
    if (step->kind != LAM_STEP_ITEMS)
        return LAM_OK;
    const bool stands_alone = layer->settings.no_depth_test || lami_is_in_front(layer);
    if (r->opener == LAM_NONE && !stands_alone)
        r->opener = step->first_layer;
    if (layer->id == r->wanted)
        r->rank = stands_alone ? step->first_layer : r->opener;
    return LAM_OK;
}

uint32_t lami_scene_layer_rank(const lam_scene *scene, lam_layer layer) {
    ranking r = {scene, layer, .opener = LAM_NONE};
    scheduler s = {.scene = scene, .run = note_rank, .user = &r, .ranked = layer};
    (void)add_layers(&s, scene->first_immediate);
    start_immediate_layers(&s);
    (void)add_layers(&s, (uint32_t)scene->drawing_order.count);
    return r.rank;
}
