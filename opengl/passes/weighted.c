/* Weighted blended transparency (McGuire and Bavoil, 2013): one pass, in any order. */
#include "opengl/frame.h"
#include "opengl/glsl.h"

lam_status lami_gl_blend_weighted(lami_gl_frame *frame, lami_gl_span layers) {
    lami_gl_device *device = frame->device;
    const lami_gl_image *sum = NULL; /* Its alpha is the share of light that gets through. */
    const lami_gl_image *weights = NULL;
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_SUM, GL_RGBA16F, &sum));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_WEIGHTS, GL_R16F, &weights));
    lami_gl_image_clear(device, sum, (const float[4]){0, 0, 0, 1});
    lami_gl_image_clear(device, weights, (const float[4]){0});

    lami_gl_draw_into(device, (lami_gl_attachments){{sum, weights}, frame->canvas.depth});
    LAMI_TRY(lami_gl_draw_translucent_items(
        frame, layers, LAMI_GL_ANY_ORDER,
        (lami_gl_style){.key = LAMI_GL_WEIGHTED, .state.blend = LAMI_GL_ACCUMULATE}));

    lami_gl_draw_on_canvas(frame);
    lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, sum);
    lami_gl_bind_image(device, LAMI_GL_UNIT_SECOND_INPUT, weights);
    return lami_gl_fill_viewport(device, lami_glsl_composite, LAMI_GL_WEIGHTED | frame->canvas_key,
                                 (lami_gl_state){.blend = LAMI_GL_OVER});
}
