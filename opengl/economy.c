#include "opengl/economy.h"

enum { FRAMES_OF_ECONOMY = 120 };

uint32_t lami_gl_economies_that_show(const lam_frame *source, uint32_t economies) {
    const lam_effects *effects = source->effects;
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < source->layer_count; i++)
        kinds |= source->layers[i]->kinds;
    const bool orders =
        kinds & LAM_ITEM_TRANSLUCENT && effects->transparency != LAM_TRANSPARENCY_BLEND;
    const bool has_effects = source->shadow_count > 0 || effects->ssao || effects->eye_dome > 0 ||
                             effects->antialiasing == LAM_AA_FXAA;
    return economies &
           ((effects->antialiasing == LAM_AA_MSAA ? LAM_ECONOMY_NO_MSAA : 0U) |
            (orders ? LAM_ECONOMY_BLENDING : 0U) | (has_effects ? LAM_ECONOMY_NO_EFFECTS : 0U));
}

uint32_t lami_gl_economies_for(const lami_gl_device *device, lami_gl_view *view,
                               const lam_frame *source) {
    const lam_rect viewport = source->viewport;
    const bool is_smaller =
        viewport.width < view->viewport.width || viewport.height < view->viewport.height;
    if (!source->immediate_only && (is_smaller || view->frame_number >= view->economies_end))
        view->economies = 0;
    const bool is_too_large =
        device->supersamples && 2 * LAMI_MAX(viewport.width, viewport.height) > device->max_size;
    return view->economies | (is_too_large ? LAM_ECONOMY_NO_MSAA : 0U);
}

bool lami_gl_economize(lami_gl_device *device, lami_gl_view *view, const lam_frame *source,
                       int failures) {
    lami_gl_view_free_images(device, view);
    view->viewport = source->viewport;
    view->economies_end = view->frame_number + FRAMES_OF_ECONOMY;
    if (failures == 1)
        return true;
    /* The last is tried even if it does not show, since it also spares the buffers of culling. */
    const uint32_t left =
        (lami_gl_economies_that_show(source, UINT32_MAX) | LAM_ECONOMY_NO_EFFECTS) &
        ~view->economies;
    view->economies = left ? view->economies | (left & (~left + 1)) : 0;
    return left != 0;
}
