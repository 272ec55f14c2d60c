#include "opengl/passes/layer.h"

#include "opengl/canvas.h"
#include "opengl/effects/shadows.h"
#include "opengl/passes/lines_apart.h"
#include "opengl/scene/cull.h"
#include "opengl/uniforms.h"

enum { STROKES = LAM_ITEM_LINES | LAM_ITEM_SPRITES };

lami_gl_style lami_gl_enter_layer(lami_gl_frame *frame, const lam_frame_layer *layer) {
    const lam_layer_settings *settings = layer->settings;
    const bool fog = frame->source->effects->fog_color.a > 0 && !settings->overlay;
    lami_gl_send_lights(frame, layer);
    frame->shadows_key = lami_gl_bind_shadows(frame, layer);
    return (lami_gl_style){
        .key = fog ? LAMI_GL_FOG : 0,
        .surface_levels = layer->surface_priority - LAM_PRIORITY_NORMAL,
        .state = {.depth_test = settings->no_depth_test ? LAMI_GL_UNTESTED : LAMI_GL_AS_NEAR,
                  .depth_write = !settings->no_depth_test && !settings->no_depth_write,
                  .offset_factor = settings->offset_factor,
                  .offset_units = settings->offset_units}};
}

/* Gives the canvas surfaces that it may write, starting as `from`, or empty. */
static lam_status own_surfaces(lami_gl_frame *frame, const lami_gl_image *from) {
    lami_gl_canvas *canvas = &frame->canvas;
    const lami_gl_image_use use =
        canvas->is_kept ? LAMI_GL_IMAGE_SURFACES : LAMI_GL_IMAGE_IMMEDIATE_SURFACES;
    LAMI_TRY(lami_gl_canvas_image(frame, use, LAMI_GL_DEPTH32F, &canvas->surfaces));
    if (!from)
        lami_gl_image_clear(frame->device, canvas->surfaces, (const float[4]){0});
    else if (from != canvas->surfaces)
        lami_gl_image_copy(frame->device, canvas->surfaces, from);
    return LAM_OK;
}

static bool strokes_may_follow(const lami_gl_frame *frame) {
    const lam_frame *source = frame->source;
    for (uint32_t i = source->first_immediate; i < source->layer_count; i++) {
        if (source->layers[i]->kinds & STROKES && !source->layers[i]->settings->no_depth_test)
            return true;
    }
    return frame->canvas.is_kept;
}

/* Once lines are in the depth it can no longer be copied, so triangles are drawn into both. */
static lam_status add_to_surfaces(lami_gl_frame *frame, const lami_gl_list *list,
                                  lami_gl_style style) {
    lami_gl_canvas *canvas = &frame->canvas;
    canvas->has_triangles = true;
    if (!canvas->has_strokes || !strokes_may_follow(frame)) {
        canvas->surfaces = NULL;
        return LAM_OK;
    }
    LAMI_TRY(own_surfaces(frame, canvas->surfaces));
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.depth = canvas->surfaces});
    style.key = LAMI_GL_NO_COLOR;
    return lami_gl_list_draw(frame, list, style);
}

static lam_status draw_triangles(lami_gl_frame *frame, const lam_frame_layer *layer,
                                 lami_gl_style style) {
    const lami_gl_canvas *canvas = &frame->canvas;
    lami_gl_list *list = NULL;
    LAMI_TRY(lami_gl_list_get(frame, (lami_gl_query){layer, LAM_ITEM_OPAQUE}, &list));
    if (lami_gl_list_is_empty(list))
        return LAM_OK;
    const lami_gl_image *ids = style.state.depth_write ? canvas->ids : NULL;
    /* See LAMI_GL_ENCODES. */
    style.state.raw_colors = !frame->device->accelerated && !frame->device->es;
    style.key |= (ids ? LAMI_GL_IDS : 0) | (style.state.raw_colors ? LAMI_GL_ENCODES : 0);
    LAMI_TRY(lami_gl_list_draw_culled(frame, list, style,
                                      (lami_gl_attachments){{canvas->color, ids}, canvas->depth}));
    return style.state.depth_write ? add_to_surfaces(frame, list, style) : LAM_OK;
}

static lam_status draw_strokes(lami_gl_frame *frame, const lam_frame_layer *layer, uint32_t kind,
                               lami_gl_style style) {
    lami_gl_canvas *canvas = &frame->canvas;
    lami_gl_list *list = NULL;
    LAMI_TRY(lami_gl_list_get(frame, (lami_gl_query){layer, kind}, &list));
    if (lami_gl_list_is_empty(list))
        return LAM_OK;
    if (canvas->has_triangles) {
        if (!canvas->surfaces)
            LAMI_TRY(own_surfaces(frame, canvas->depth));

        style.key |= LAMI_GL_SURFACES | frame->canvas_key;
    }
    const bool apart = lami_gl_lines_go_apart(frame, list, style);
    canvas->has_strokes |= style.state.depth_write;
    style.state.blend = LAMI_GL_OVER;
    if (apart)
        return lami_gl_draw_lines_apart(frame, list, style);
    return lami_gl_list_draw_culled(frame, list, style,
                                    (lami_gl_attachments){{canvas->color}, canvas->depth});
}

static lam_status draw_in_order(lami_gl_frame *frame, const lam_frame_layer *layer,
                                lami_gl_style style) {
    lami_gl_list *list = NULL;
    LAMI_TRY(
        lami_gl_list_get(frame, (lami_gl_query){layer, LAM_ITEM_ANY, LAMI_GL_WALK_ORDER}, &list));
    style.state.blend = LAMI_GL_OVER;
    lami_gl_draw_on_canvas(frame);
    return lami_gl_list_draw(frame, list, style);
}

lam_status lami_gl_draw_items(lami_gl_frame *frame, const lam_frame_layer *layer, uint32_t kinds) {
    const lami_gl_style style = lami_gl_enter_layer(frame, layer);
    if (layer->settings->no_depth_test)
        return draw_in_order(frame, layer, style);
    return kinds == LAM_ITEM_OPAQUE ? draw_triangles(frame, layer, style)
                                    : draw_strokes(frame, layer, kinds, style);
}
