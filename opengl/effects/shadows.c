#include "opengl/effects/shadows.h"

#include "opengl/canvas.h"
#include "opengl/scene/draw.h"

typedef struct shadows_block {
    int32_t size, unused[3];
    lam_shadow_lookup lookups[LAM_MAX_SHADOWS];
} shadows_block;

static lam_status draw_map(lami_gl_frame *frame, lami_gl_span layers, uint32_t index) {
    const lam_frame *source = frame->source;
    const int size = source->effects->shadow_size;
    const lami_gl_style style = {LAMI_GL_NO_COLOR,
                                 {.depth_test = LAMI_GL_AS_NEAR, .depth_write = true}};
    lami_gl_viewport(frame->device,
                     (lam_rect){(int)(index % 2) * size, (int)(index / 2) * size, size, size});
    for (uint32_t i = layers.first; i < layers.end; i++) {
        const lami_gl_query query = {source->layers[i], LAM_ITEM_OPAQUE, LAMI_GL_ANY_ORDER,
                                     &source->shadows[index].viewpoint};
        lami_gl_list *list = NULL;
        if (!(query.layer->kinds & LAM_ITEM_OPAQUE))
            continue;
        LAMI_TRY(lami_gl_list_get(frame, query, &list));
        LAMI_TRY(lami_gl_list_draw(frame, list, style));
    }
    return LAM_OK;
}

lam_status lami_gl_draw_shadow_maps(lami_gl_frame *frame, lami_gl_span layers) {
    const uint32_t count = frame->source->shadow_count;
    const int size = frame->source->effects->shadow_size;
    const int width = count > 1 ? 2 * size : size;
    const lami_gl_image *maps = NULL;
    if (width > frame->device->max_size)
        return lam_fail(LAM_ERROR_LIMIT, "%u shadow maps of %d texels are too large for the device",
                        count, size);
    LAMI_TRY(lami_gl_view_image(frame, LAMI_GL_IMAGE_SHADOW_MAPS, LAMI_GL_DEPTH32F, width,
                                count > 2 ? 2 * size : size, 1, &maps));
    lami_gl_image_clear(frame->device, maps, (const float[4]){0});
    for (uint32_t i = 0; i < count; i++)
        LAMI_TRY(draw_map(frame, layers, i));
    return LAM_OK;
}

uint64_t lami_gl_bind_shadows(const lami_gl_frame *frame, const lam_frame_layer *layer) {
    const lam_frame *source = frame->source;
    if (source->shadow_count == 0 || layer->settings->overlay ||
        frame->economies & LAM_ECONOMY_NO_EFFECTS)
        return 0;
    shadows_block block = {.size = source->effects->shadow_size};
    for (uint32_t i = 0; i < source->shadow_count; i++)
        block.lookups[i] = source->shadows[i].lookup;
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_SHADOWS, &block, sizeof block);
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_SHADOW_MAPS,
                       &frame->view->images[LAMI_GL_IMAGE_SHADOW_MAPS]);
    return lami_gl_key_number(LAMI_GL_SHADOW_COUNT, source->shadow_count);
}
