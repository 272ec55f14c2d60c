/* Dual depth peeling (Bavoil and Myers, 2008): each pass colours the nearest and the farthest
 * surfaces that the last one found, and finds the next two between them. */
#include "opengl/frame.h"

typedef struct peeler {
    const lami_gl_image *sum, *front, *back;
    const lami_gl_image *ranges[2]; /* The nearest depth left, and minus the farthest. */
} peeler;

static lam_status draw_pass(lami_gl_frame *frame, lami_gl_span layers, const peeler *images,
                            int pass) {
    static const float nothing[4] = {0};
    static const float no_range[4] = {-2, -2};
    lami_gl_device *device = frame->device;
    const lami_gl_image *range = images->ranges[pass % 2];
    lami_gl_style style = {.key = LAMI_GL_DUAL_PEEL | frame->canvas_key,
                           .state.blend = LAMI_GL_MAXIMUM};
    lami_gl_image_clear(device, range, no_range);
    if (pass == 0) {
        style.key |= LAMI_GL_NO_COLOR;
        lami_gl_draw_into(device, (lami_gl_attachments){{range}, frame->canvas.depth});
    } else {
        lami_gl_image_clear(device, images->front, nothing);
        lami_gl_image_clear(device, images->back, nothing);
        lami_gl_draw_into(device, (lami_gl_attachments){{range, images->front, images->back},
                                                        frame->canvas.depth});
    }
    lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, images->ranges[1 - pass % 2]);
    return lami_gl_draw_translucent_items(frame, layers, LAMI_GL_ANY_ORDER, style);
}

lam_status lami_gl_dual_peel(lami_gl_frame *frame, lami_gl_span layers) {
    peeler images;
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_SUM, GL_RGBA16F, &images.sum));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_FRONT, GL_RGBA16F, &images.front));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_BACK, GL_RGBA16F, &images.back));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_PEELED_EVEN, GL_RG32F, &images.ranges[0]));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_PEELED_ODD, GL_RG32F, &images.ranges[1]));
    lami_gl_image_clear(frame->device, images.sum, (const float[4]){0});
    LAMI_TRY(draw_pass(frame, layers, &images, 0));

    bool go_on = true;
    for (int pass = 1, left = frame->source->effects->peel_limit; go_on && left > 0;
         pass++, left -= 2) {
        LAMI_TRY(draw_pass(frame, layers, &images, pass));
        LAMI_TRY(lami_gl_add_peel(frame, images.sum, images.front, &go_on));
        if (left > 1)
            LAMI_TRY(lami_gl_composite(frame, frame->canvas.color, images.back, LAMI_GL_OVER));
    }
    return lami_gl_composite(frame, frame->canvas.color, images.sum, LAMI_GL_OVER);
}
