/* Depth peeling (Everitt, 2001): each pass draws the nearest surface behind that of the last, and
 * the stretch of any volume between the two. Dual depth peeling (Bavoil and Myers, 2008): each pass
 * colours the nearest and the farthest surfaces that the last one found, and finds the next two
 * between them. If surfaces may be left at the end, two more passes blend them all: one finds the
 * pivot of remainder.glsl, and one sums its groups. */
#include "opengl/passes/peel.h"

#include "opengl/canvas.h"
#include "opengl/effects/volume.h"
#include "opengl/glsl.h"
#include "opengl/passes/translucent_items.h"

static const float nothing[4] = {0};

typedef struct peeler {
    lami_gl_frame *frame;
    lami_gl_span layers;
    uint64_t key;
    const lami_gl_image *sum, *front, *back;
    /* Written in turns. In dual peeling: the nearest depth left, and minus the farthest. */
    const lami_gl_image *depths[2];
} peeler;

static lam_status start(peeler *self, lami_gl_format depth_format) {
    lami_gl_frame *frame = self->frame;
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_SUM, LAMI_GL_RGBA16F, &self->sum));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_FRONT, LAMI_GL_RGBA16F, &self->front));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_BACK, LAMI_GL_RGBA16F, &self->back));
    for (int i = 0; i < 2; i++)
        LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_PEELED_EVEN + i, depth_format,
                                      &self->depths[i]));
    lami_gl_image_clear(frame->device, self->sum, nothing);
    return LAM_OK;
}

static lam_status draw_items(const peeler *self, uint64_t key, lami_gl_state state) {
    const lami_gl_style style = {self->key | key | self->frame->canvas_key, state};
    return lami_gl_draw_translucent_items(self->frame, self->layers, LAMI_GL_ANY_ORDER, style);
}

/* Blends one premultiplied image into another. */
static lam_status composite(const lami_gl_frame *frame, const lami_gl_image *to,
                            const lami_gl_image *from, uint64_t key, lami_gl_blend blend) {
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.colors = {to}});
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, from);
    return lami_gl_fill_viewport(frame->device, lami_glsl_composite, key | frame->canvas_key,
                                 (lami_gl_state){.blend = blend});
}

/* Puts the front peel under those before it, and counts its samples. */
static lam_status add_front(const peeler *self, uint32_t *query) {
    lami_gl_query_start(self->frame->device, query);
    const lam_status status = composite(self->frame, self->sum, self->front, 0, LAMI_GL_UNDER);
    lami_gl_query_end(self->frame->device);
    return status;
}

static bool is_worth_going_on(const lami_gl_frame *frame, uint32_t query) {
    const double samples = (double)frame->width * frame->height * frame->samples;
    return lami_gl_query_wait(frame->device, query) >
           frame->source->effects->peel_threshold * samples;
}

/* A depth test keeps the greatest key, since not every device can blend floats. So the shader tests
 * by itself against what is opaque. */
static lam_status find_pivot(const peeler *self, const lami_gl_image *peeled,
                             const lami_gl_image *pivot) {
    const lami_gl_frame *frame = self->frame;
    const uint64_t key = lami_gl_key_number(LAMI_GL_VARIANT, LAMI_GL_FIND_PIVOT) |
                         (frame->cover.tests_depth ? LAMI_GL_SURFACES : 0);
    lami_gl_image_clear(frame->device, pivot, nothing);
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, peeled);
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_SECOND_INPUT, frame->cover.depth);
    return draw_items(self, key, (lami_gl_state){.depth_write = true});
}

/* Puts under the sum all that `peeled`, the latest of the depths, leaves. */
static lam_status add_remainder(const peeler *self, const lami_gl_image *peeled) {
    lami_gl_frame *frame = self->frame;
    lami_gl_device *device = frame->device;
    lami_gl_attachments groups = {{self->front, NULL, self->back}, frame->cover.depth};
    const lami_gl_image *pivot = NULL;
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_MIDDLE, LAMI_GL_RGBA16F, &groups.colors[1]));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_PIVOT, LAMI_GL_DEPTH32F, &pivot));
    for (int i = 0; i < 3; i++)
        lami_gl_image_clear(device, groups.colors[i], nothing);
    LAMI_TRY(find_pivot(self, peeled, pivot));
    lami_gl_draw_into(device, groups);
    lami_gl_bind_image(device, LAMI_GL_UNIT_SECOND_INPUT, pivot);
    LAMI_TRY(draw_items(self, lami_gl_key_number(LAMI_GL_VARIANT, LAMI_GL_SUM_REMAINDER),
                        (lami_gl_state){.blend = LAMI_GL_ACCUMULATE}));
    lami_gl_bind_image(device, LAMI_GL_UNIT_SECOND_INPUT, groups.colors[1]);
    lami_gl_bind_image(device, LAMI_GL_UNIT_THIRD_INPUT, groups.colors[2]);
    return composite(frame, self->sum, groups.colors[0], lami_gl_key_number(LAMI_GL_VARIANT, 1),
                     LAMI_GL_UNDER);
}

static lam_status peel_once(const peeler *self, int pass, uint32_t *query) {
    lami_gl_frame *frame = self->frame;
    const lami_gl_image *depth = self->depths[pass % 2];
    const lami_gl_image *before = self->depths[1 - pass % 2];
    if (frame->cover.tests_depth)
        lami_gl_image_copy(frame->device, depth, frame->cover.depth);
    else
        lami_gl_image_clear(frame->device, depth, nothing);
    lami_gl_image_clear(frame->device, self->front, nothing);
    lami_gl_draw_into(frame->device, (lami_gl_attachments){{self->front}, depth});
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, before);
    LAMI_TRY(draw_items(self, 0, (lami_gl_state){.depth_write = true}));
    LAMI_TRY(lami_gl_cast_volumes(frame, (lami_gl_slice){self->sum, before, depth, LAMI_GL_UNDER}));
    return add_front(self, query);
}

static lam_status finish_peeling(const peeler *self, const lami_gl_image *peeled) {
    const lami_gl_slice rest = {self->sum, peeled, self->frame->canvas.depth, LAMI_GL_UNDER};
    LAMI_TRY(add_remainder(self, peeled));
    return lami_gl_cast_volumes(self->frame, rest);
}

lam_status lami_gl_peel_front(lami_gl_frame *frame, lami_gl_span layers, int limit, bool waits) {
    peeler self = {frame, layers, LAMI_GL_PEEL};
    uint32_t *queries = frame->view->sample_queries;
    LAMI_TRY(start(&self, LAMI_GL_DEPTH32F));
    lami_gl_image_clear(frame->device, self.depths[1], (const float[4]){1});
    LAMI_TRY(peel_once(&self, 0, &queries[0]));
    /* An empty peel has cast the volumes to their end, and leaves nothing for later passes. */
    for (int pass = 1, goes_on = true; goes_on; pass++) {
        const uint32_t before = queries[1 - pass % 2];
        if (waits && lami_gl_query_wait(frame->device, before) == 0)
            break;
        goes_on = pass < limit && (!waits || is_worth_going_on(frame, before));
        lami_gl_condition_start(frame->device, before);
        const lam_status status = goes_on ? peel_once(&self, pass, &queries[pass % 2])
                                          : finish_peeling(&self, self.depths[1 - pass % 2]);
        lami_gl_condition_end(frame->device);
        LAMI_TRY(status);
    }
    return composite(frame, frame->canvas.color, self.sum, 0, LAMI_GL_OVER);
}

static lam_status peel_both_sides(const peeler *self, int pass) {
    lami_gl_device *device = self->frame->device;
    lami_gl_attachments attachments = {{self->depths[pass % 2]}, self->frame->cover.depth};
    lami_gl_image_clear(device, attachments.colors[0], (const float[4]){-2, -2});
    if (pass > 0) {
        lami_gl_image_clear(device, attachments.colors[1] = self->front, nothing);
        lami_gl_image_clear(device, attachments.colors[2] = self->back, nothing);
    }
    lami_gl_draw_into(device, attachments);
    lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, self->depths[1 - pass % 2]);
    return draw_items(self, pass > 0 ? 0 : LAMI_GL_NO_COLOR,
                      (lami_gl_state){.blend = LAMI_GL_MAXIMUM});
}

lam_status lami_gl_dual_peel(lami_gl_frame *frame, lami_gl_span layers) {
    peeler self = {frame, layers, LAMI_GL_DUAL_PEEL};
    uint32_t *query = &frame->view->sample_queries[0];
    LAMI_TRY(start(&self, LAMI_GL_RG32F));
    LAMI_TRY(peel_both_sides(&self, 0));
    int pass = 0;
    do {
        LAMI_TRY(peel_both_sides(&self, ++pass));
        LAMI_TRY(add_front(&self, query));
        LAMI_TRY(composite(frame, frame->canvas.color, self.back, 0, LAMI_GL_OVER));
    } while (2 * pass < frame->source->effects->peel_limit && is_worth_going_on(frame, *query));
    if (lami_gl_query_wait(frame->device, *query) > 0)
        LAMI_TRY(add_remainder(&self, self.depths[pass % 2]));
    return composite(frame, frame->canvas.color, self.sum, 0, LAMI_GL_OVER);
}
