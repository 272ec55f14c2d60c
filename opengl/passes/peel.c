/* Depth peeling (Everitt, 2001): each pass draws the nearest surface behind that of the last,
 * and the stretch of any volume between the two. */
#include "opengl/effects/effects.h"

lam_status lami_gl_peel(lami_gl_frame *frame, lami_gl_span layers) {
    static const float nothing[4] = {0};
    lami_gl_device *device = frame->device;
    const lami_gl_image *sum = NULL;
    const lami_gl_image *front = NULL;
    const lami_gl_image *depths[2] = {NULL};
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_SUM, GL_RGBA16F, &sum));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_FRONT, GL_RGBA16F, &front));
    LAMI_TRY(
        lami_gl_canvas_image(frame, LAMI_GL_IMAGE_PEELED_EVEN, LAMI_GL_DEPTH_FORMAT, &depths[0]));
    LAMI_TRY(
        lami_gl_canvas_image(frame, LAMI_GL_IMAGE_PEELED_ODD, LAMI_GL_DEPTH_FORMAT, &depths[1]));
    lami_gl_image_clear(device, sum, nothing);
    lami_gl_image_clear(device, depths[1], (const float[4]){1});

    const lami_gl_style style = {.key = LAMI_GL_PEEL | frame->canvas_key,
                                 .state.depth_write = true};
    lami_gl_slice slice = {sum, .blend = LAMI_GL_UNDER};
    bool go_on = true;
    for (int peel = 0; go_on && peel < frame->source->effects->peel_limit; peel++) {
        const lami_gl_image *depth = depths[peel % 2];
        lami_gl_image_copy(device, depth, frame->canvas.depth);
        lami_gl_image_clear(device, front, nothing);
        lami_gl_draw_into(device, (lami_gl_attachments){{front}, depth});
        lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, depths[1 - peel % 2]);
        LAMI_TRY(lami_gl_draw_translucent_items(frame, layers, LAMI_GL_ANY_ORDER, style));
        slice.back = depth;
        LAMI_TRY(lami_gl_cast_volumes(frame, slice));
        slice.front = depth;
        LAMI_TRY(lami_gl_add_peel(frame, sum, front, &go_on));
    }
    slice.back = frame->canvas.depth;
    LAMI_TRY(lami_gl_cast_volumes(frame, slice));
    return lami_gl_composite(frame, frame->canvas.color, sum, LAMI_GL_OVER);
}
