#include "opengl/effects/volume.h"

#include "opengl/glsl.h"

/* The bits of volume.glsl's variant. */
enum { MAXIMUM_INTENSITY = 1, HAS_FRONT = 2, HAS_BACK = 4 };

typedef struct search {
    lami_gl_frame *frame;
    const lam_frame_layer *layer;
} search;

/* The list is kept near to far. */
static lam_status note_volumes(void *user, const lam_batch *batch) {
    const search *s = user;
    lami_gl_scene *scene = s->frame->scene;
    for (const lam_item *item = batch->items; item < batch->items + batch->count; item++) {
        lami_gl_volume noted = {.geometry = item->geometry};
        if (!lam_frame_plan_volume(s->frame->source, s->layer, batch, item, &noted.plan))
            continue;
        LAMI_TRY(LAMI_RESERVE(scene->volumes, scene->volumes.count + 1));
        lami_gl_volume *place = &scene->volumes.data[scene->volumes.count++];
        for (; place > scene->volumes.data &&
               place[-1].plan.center_distance > noted.plan.center_distance;
             place--)
            *place = place[-1];
        *place = noted;
    }
    return LAM_OK;
}

lam_status lami_gl_find_volumes(lami_gl_frame *frame, lami_gl_span layers, bool tests_depth) {
    frame->scene->volumes.count = 0;
    for (uint32_t i = layers.first; i < layers.end; i++) {
        search s = {frame, frame->source->layers[i]};
        const lam_walk walk = {sizeof walk, note_volumes, .user = &s, .kinds = LAM_ITEM_VOLUME};
        if (s.layer->kinds & LAM_ITEM_VOLUME && s.layer->settings->no_depth_test != tests_depth)
            LAMI_TRY(lam_frame_walk(frame->source, s.layer, &walk, frame->stats));
    }
    return LAM_OK;
}

static lam_status cast(const lami_gl_frame *frame, const lami_gl_volume *volume,
                       lami_gl_slice slice) {
    const lam_volume_data *data = lami_gl_geometry_row(frame->source, volume->geometry)->volume;
    const int32_t *bounds = volume->plan.bounds;
    const uint32_t variant = (data->maximum_intensity ? MAXIMUM_INTENSITY : 0U) |
                             (slice.front ? HAS_FRONT : 0U) | (slice.back ? HAS_BACK : 0U);
    const uint64_t key = lami_gl_key_number(LAMI_GL_VARIANT, variant) | frame->canvas_key |
                         (volume->plan.plane_count ? LAMI_GL_CLIPPED : 0);
    LAMI_TRY(lami_gl_bind_grid(frame->scene, frame->source, volume->geometry));
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_PASS, &volume->plan, sizeof volume->plan);
    lami_gl_viewport(frame->device,
                     (lam_rect){bounds[0], frame->height - 1 - bounds[3], bounds[2] - bounds[0] + 1,
                                bounds[3] - bounds[1] + 1});
    frame->stats->draw_calls++;
    return lami_gl_fill_viewport(frame->device, lami_glsl_volume, key,
                                 (lami_gl_state){.blend = slice.blend});
}

lam_status lami_gl_cast_volumes(lami_gl_frame *frame, lami_gl_slice slice) {
    const size_t count = frame->scene->volumes.count;
    if (count == 0)
        return LAM_OK;
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.colors = {slice.color}});
    if (slice.front)
        lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, slice.front);
    if (slice.back) {
        lami_gl_bind_image(frame->device, LAMI_GL_UNIT_SECOND_INPUT, slice.back);
        lami_gl_bind_image(frame->device, LAMI_GL_UNIT_THIRD_INPUT, frame->canvas.depth);
    }
    for (size_t i = 0; i < count; i++) {
        const size_t place = slice.blend == LAMI_GL_UNDER ? i : count - 1 - i;
        LAMI_TRY(cast(frame, &frame->scene->volumes.data[place], slice));
    }
    return LAM_OK;
}
