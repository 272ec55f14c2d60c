#include "opengl/passes/translucent_items.h"

lam_status lami_gl_draw_translucent_items(lami_gl_frame *frame, lami_gl_span layers,
                                          lami_gl_order order, lami_gl_style pass) {
    const lami_gl_cover *cover = &frame->cover;
    if (cover->keys) {
        lami_gl_bind_image(frame->device, LAMI_GL_UNIT_THIRD_INPUT, cover->keys);
        lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FOURTH_INPUT, cover->colors);
        pass.key |= LAMI_GL_COVER;
    }
    for (uint32_t i = layers.first; i < layers.end; i++) {
        const lam_frame_layer *layer = frame->source->layers[i];
        lami_gl_list *list = NULL;
        if (!lami_gl_defers_translucent_items(layer))
            continue;
        LAMI_TRY(
            lami_gl_list_get(frame, (lami_gl_query){layer, LAM_ITEM_TRANSLUCENT, order}, &list));
        lami_gl_style style = lami_gl_enter_layer(frame, layer);
        style.key |= pass.key;
        style.state.blend = pass.state.blend;
        style.state.depth_write = pass.state.depth_write;
        if (!cover->tests_depth && !pass.state.depth_write)
            style.state.depth_test = LAMI_GL_UNTESTED;
        LAMI_TRY(lami_gl_list_draw(frame, list, style));
    }
    return LAM_OK;
}
