#include "opengl/passes/translucent.h"

#include "base/linear.h"
#include "opengl/canvas.h"
#include "opengl/effects/volume.h"
#include "opengl/glsl.h"
#include "opengl/passes/cover.h"
#include "opengl/passes/fragment_lists.h"
#include "opengl/passes/peel.h"
#include "opengl/passes/translucent_items.h"

/* How many surfaces the default method peels where it cannot sort fragments. */
enum { FEW_PEELS = 4 };

/* The pixels that translucent items may touch, to which the passes over whole images are kept. */
static lam_status find_extent(lami_gl_frame *frame, lami_gl_span layers, lami_gl_order order,
                              lam_rect *out) {
    lam_box bounds = lami_box_empty();
    for (uint32_t i = layers.first; i < layers.end; i++) {
        const lam_frame_layer *layer = frame->source->layers[i];
        lami_gl_list *list = NULL;
        if (!lami_gl_defers_translucent_items(layer))
            continue;
        LAMI_TRY(
            lami_gl_list_get(frame, (lami_gl_query){layer, LAM_ITEM_TRANSLUCENT, order}, &list));
        lami_gl_list_add_bounds(list, frame, &bounds);
    }
    *out = lami_gl_pixels_within(frame, bounds);
    return LAM_OK;
}

/* Weighted blended transparency (McGuire and Bavoil, 2013): one pass, in any order. */
static lam_status blend_weighted(lami_gl_frame *frame, lami_gl_span layers) {
    lami_gl_device *device = frame->device;
    const lami_gl_image *sum = NULL; /* Its alpha is the optical depth. */
    const lami_gl_image *weights = NULL;
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_SUM, LAMI_GL_RGBA16F, &sum));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_WEIGHTS, LAMI_GL_R16F, &weights));
    lami_gl_image_clear(device, sum, (const float[4]){0});
    lami_gl_image_clear(device, weights, (const float[4]){0});

    lami_gl_draw_into(device, (lami_gl_attachments){{sum, weights}, frame->cover.depth});
    LAMI_TRY(lami_gl_draw_translucent_items(
        frame, layers, LAMI_GL_ANY_ORDER,
        (lami_gl_style){.key = LAMI_GL_WEIGHTED, .state.blend = LAMI_GL_ACCUMULATE}));

    lami_gl_draw_on_canvas(frame);
    lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, sum);
    lami_gl_bind_image(device, LAMI_GL_UNIT_SECOND_INPUT, weights);
    return lami_gl_fill_viewport(device, lami_glsl_composite, LAMI_GL_WEIGHTED | frame->canvas_key,
                                 (lami_gl_state){.blend = LAMI_GL_OVER});
}

static lam_status draw_by(lami_gl_frame *frame, lami_gl_span layers, lam_transparency method,
                          lam_rect extent) {
    const lam_effects *effects = frame->source->effects;
    const bool is_default = effects->transparency == LAM_TRANSPARENCY_DEFAULT;
    LAMI_TRY(lami_gl_start_cover(frame, layers, method == LAM_TRANSPARENCY_SORTED));
    if (method == LAM_TRANSPARENCY_SORTED)
        return lami_gl_sort_fragments(frame, layers, extent);
    LAMI_TRY(lami_gl_draw_cover(frame, layers, extent));
    switch (method) {
    case LAM_TRANSPARENCY_BLEND:
        lami_gl_draw_into(frame->device,
                          (lami_gl_attachments){{frame->canvas.color}, frame->cover.depth});
        return lami_gl_draw_translucent_items(frame, layers, LAMI_GL_FAR_TO_NEAR,
                                              (lami_gl_style){.state.blend = LAMI_GL_OVER});
    case LAM_TRANSPARENCY_WEIGHTED:
        return blend_weighted(frame, layers);
    case LAM_TRANSPARENCY_DUAL_PEEL:
        return lami_gl_dual_peel(frame, layers);
    default: /* A remainder has no depth within a volume, so volumes get all the peels. */
        return is_default && frame->scene->volumes.count == 0
                   ? lami_gl_peel_front(frame, layers, FEW_PEELS, false)
                   : lami_gl_peel_front(frame, layers, effects->peel_limit, !is_default);
    }
}

static lam_transparency choose_method(const lami_gl_frame *frame) {
    const lam_transparency asked = frame->source->effects->transparency;
    if (!frame->device->draws_floats || frame->economies & LAM_ECONOMY_BLENDING)
        return LAM_TRANSPARENCY_BLEND;
    if (asked == LAM_TRANSPARENCY_BLEND || asked == LAM_TRANSPARENCY_WEIGHTED)
        return asked;
    if (frame->scene->volumes.count > 0) /* Rays go from the front, so surfaces must too. */
        return LAM_TRANSPARENCY_PEEL;
    if (asked == LAM_TRANSPARENCY_DUAL_PEEL && !frame->device->blends_floats)
        return LAM_TRANSPARENCY_PEEL;
    if (asked != LAM_TRANSPARENCY_DEFAULT)
        return asked;
    return lami_gl_can_sort_fragments(frame) ? LAM_TRANSPARENCY_SORTED : LAM_TRANSPARENCY_PEEL;
}

lam_status lami_gl_draw_translucent(lami_gl_frame *frame, lami_gl_span layers) {
    LAMI_TRY(lami_gl_find_volumes(frame, layers, true));
    const lam_transparency method = choose_method(frame);
    const lami_gl_order order =
        method == LAM_TRANSPARENCY_BLEND ? LAMI_GL_FAR_TO_NEAR : LAMI_GL_ANY_ORDER;
    lam_rect extent;
    LAMI_TRY(find_extent(frame, layers, order, &extent));
    const bool has_surfaces = extent.width > 0 && extent.height > 0;
    if (method != LAM_TRANSPARENCY_PEEL || !has_surfaces)
        LAMI_TRY(lami_gl_cast_volumes(
            frame, (lami_gl_slice){frame->canvas.color, NULL, frame->canvas.depth, LAMI_GL_OVER}));
    else if (frame->scene->volumes.count > 0)
        extent = (lam_rect){0, 0, frame->width, frame->height};
    if (!has_surfaces)
        return LAM_OK;
    frame->stats->transparency = method;
    const lam_status status = draw_by(frame, layers, method, extent);
    lami_gl_scissor(frame->device, NULL);
    return status;
}
