/* Chooses the method of transparency, and holds what the methods share. */
#include "base/linear.h"
#include "opengl/effects/effects.h"
#include "opengl/glsl.h"

static bool has_translucent_items(const lam_frame_layer *layer) {
    return layer->kinds & LAM_ITEM_TRANSLUCENT && !layer->settings->no_depth_test;
}

lam_status lami_gl_draw_translucent_items(lami_gl_frame *frame, lami_gl_span layers,
                                          lami_gl_order order, lami_gl_style pass) {
    for (uint32_t i = layers.first; i < layers.end; i++) {
        const lam_frame_layer *layer = frame->source->layers[i];
        lami_gl_list *list = NULL;
        if (!has_translucent_items(layer))
            continue;
        LAMI_TRY(
            lami_gl_list_get(frame, (lami_gl_query){layer, LAM_ITEM_TRANSLUCENT, order}, &list));
        lami_gl_style style = lami_gl_enter_layer(frame, layer);
        style.key |= pass.key;
        style.state.blend = pass.state.blend;
        style.state.depth_write = pass.state.depth_write;
        LAMI_TRY(lami_gl_list_draw(frame, list, style));
    }
    return LAM_OK;
}

lam_status lami_gl_composite(const lami_gl_frame *frame, const lami_gl_image *to,
                             const lami_gl_image *from, lami_gl_blend blend) {
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.colors = {to}});
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, from);
    return lami_gl_fill_viewport(frame->device, lami_glsl_composite, frame->canvas_key,
                                 (lami_gl_state){.blend = blend});
}

lam_status lami_gl_add_peel(const lami_gl_frame *frame, const lami_gl_image *sum,
                            const lami_gl_image *peel, bool *go_on) {
    const GladGLContext *gl = frame->gl;
    GLuint *query = &frame->view->sample_query;
    if (!*query)
        gl->GenQueries(1, query);
    gl->BeginQuery(GL_SAMPLES_PASSED, *query);
    const lam_status status = lami_gl_composite(frame, sum, peel, LAMI_GL_UNDER);
    gl->EndQuery(GL_SAMPLES_PASSED);
    GLuint touched = 0;
    gl->GetQueryObjectuiv(*query, GL_QUERY_RESULT, &touched);
    const double samples = (double)frame->width * frame->height * frame->samples;
    *go_on = touched > frame->source->effects->peel_threshold * samples;
    return status;
}

static int to_pixel(double coordinate, int size, double margin) {
    return (int)lami_min(lami_max((coordinate + 1) / 2 * size + margin, 0), size);
}

/* The pixels that translucent items may touch, to which the passes over whole images are kept. */
static lam_status find_extent(lami_gl_frame *frame, lami_gl_span layers, lami_gl_order order,
                              lam_rect *out) {
    lam_box bounds = lami_box_empty();
    for (uint32_t i = layers.first; i < layers.end; i++) {
        const lam_frame_layer *layer = frame->source->layers[i];
        lami_gl_list *list = NULL;
        if (!has_translucent_items(layer))
            continue;
        LAMI_TRY(
            lami_gl_list_get(frame, (lami_gl_query){layer, LAM_ITEM_TRANSLUCENT, order}, &list));
        lami_gl_list_add_bounds(list, &bounds);
    }
    out->x = to_pixel(bounds.min.x, frame->width, -1);
    out->y = to_pixel(bounds.min.y, frame->height, -1);
    out->width = to_pixel(bounds.max.x, frame->width, 2) - out->x;
    out->height = to_pixel(bounds.max.y, frame->height, 2) - out->y;
    return LAM_OK;
}

static lam_status draw_by(lami_gl_frame *frame, lami_gl_span layers, lam_transparency method) {
    switch (method) {
    case LAM_TRANSPARENCY_BLEND:
        lami_gl_draw_on_canvas(frame);
        return lami_gl_draw_translucent_items(frame, layers, LAMI_GL_FAR_TO_NEAR,
                                              (lami_gl_style){.state.blend = LAMI_GL_OVER});
    case LAM_TRANSPARENCY_WEIGHTED:
        return lami_gl_blend_weighted(frame, layers);
    case LAM_TRANSPARENCY_PEEL:
        return lami_gl_peel(frame, layers);
    default:
        return lami_gl_dual_peel(frame, layers);
    }
}

lam_status lami_gl_draw_translucent(lami_gl_frame *frame, lami_gl_span layers) {
    const lam_transparency asked = frame->source->effects->transparency;
    LAMI_TRY(lami_gl_find_volumes(frame, layers, true));
    const bool has_volumes = frame->scene->volumes.count > 0;
    const bool peels = asked != LAM_TRANSPARENCY_BLEND && asked != LAM_TRANSPARENCY_WEIGHTED;
    lam_transparency method = asked ? asked : LAM_TRANSPARENCY_DUAL_PEEL;
    if (peels && has_volumes) /* Rays go one way, so surfaces must too. */
        method = LAM_TRANSPARENCY_PEEL;
    const lami_gl_order order =
        method == LAM_TRANSPARENCY_BLEND ? LAMI_GL_FAR_TO_NEAR : LAMI_GL_ANY_ORDER;
    lam_rect extent;
    LAMI_TRY(find_extent(frame, layers, order, &extent));
    const bool has_surfaces = extent.width > 0 && extent.height > 0;
    if (!peels || !has_surfaces)
        LAMI_TRY(lami_gl_cast_volumes(
            frame, (lami_gl_slice){frame->canvas.color, NULL, frame->canvas.depth, LAMI_GL_OVER}));
    if (!has_surfaces)
        return LAM_OK;
    if (peels && has_volumes)
        extent = (lam_rect){0, 0, frame->width, frame->height};
    frame->stats->transparency = method;
    frame->gl->Enable(GL_SCISSOR_TEST);
    frame->gl->Scissor(extent.x, extent.y, extent.width, extent.height);
    const lam_status status = draw_by(frame, layers, method);
    frame->gl->Disable(GL_SCISSOR_TEST);
    return status;
}
