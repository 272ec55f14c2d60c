#include "opengl/passes/cover.h"

#include "opengl/canvas.h"
#include "opengl/glsl.h"
#include "opengl/passes/layer.h"
#include "opengl/scene/cull.h"
#include "opengl/uniforms.h"

/* Where memory is short, the images have this share of the canvas's rows. */
enum { BANDS = 6 };

static uint32_t covering_kinds(const lam_frame_layer *layer) {
    const bool writes_depth = !layer->settings->no_depth_test && !layer->settings->no_depth_write;
    return writes_depth ? layer->kinds & (LAM_ITEM_LINES | LAM_ITEM_SPRITES) : 0;
}

/* Whether the canvas's depth holds nothing but its surfaces and the strokes of the cover. */
static bool has_only_own_depths(const lami_gl_canvas *canvas) {
    return canvas->is_kept && !canvas->has_custom_depths;
}

lam_status lami_gl_start_cover(lami_gl_frame *frame, lami_gl_span layers, bool in_bands) {
    const lami_gl_canvas *canvas = &frame->canvas;
    lami_gl_cover *cover = &frame->cover;
    *cover = (lami_gl_cover){.depth = canvas->depth, .tests_depth = true};
    uint32_t kinds = 0;
    for (uint32_t i = layers.first; i < layers.end; i++)
        kinds |= covering_kinds(frame->source->layers[i]);
    if (!kinds || !canvas->has_strokes)
        return LAM_OK;

    const bool is_banded = in_bands && lami_gl_is_short_of_memory(frame);
    const int rows = is_banded ? (frame->height + BANDS - 1) / BANDS : frame->height;
    LAMI_TRY(lami_gl_view_image(frame, LAMI_GL_IMAGE_LINE_COLOR, LAMI_GL_SRGBA8, frame->width, rows,
                                1, &cover->colors));
    LAMI_TRY(lami_gl_view_image(frame, LAMI_GL_IMAGE_LINE_DEPTH, LAMI_GL_DEPTH32F, frame->width,
                                rows, 1, &cover->keys));
    if (!has_only_own_depths(canvas))
        return lami_gl_canvas_image(frame, LAMI_GL_IMAGE_OCCLUDERS, LAMI_GL_DEPTH32F,
                                    &cover->depth);
    cover->tests_depth = canvas->has_triangles;
    if (canvas->has_triangles)
        cover->depth = canvas->surfaces;
    return LAM_OK;
}

static lam_status draw_strokes(lami_gl_frame *frame, const lam_frame_layer *layer, uint32_t kind) {
    lami_gl_list *list = NULL;
    if (!(covering_kinds(layer) & kind))
        return LAM_OK;
    LAMI_TRY(lami_gl_list_get(frame, (lami_gl_query){layer, kind}, &list));
    lami_gl_style style = lami_gl_enter_layer(frame, layer);
    style.key |= LAMI_GL_COVER | LAMI_GL_APART;
    if (frame->canvas.has_triangles)
        style.key |= LAMI_GL_SURFACES | frame->canvas_key;
    return lami_gl_list_draw_culled(
        frame, list, style, (lami_gl_attachments){{frame->cover.colors}, frame->cover.keys});
}

/* What an application's pass or an earlier layer has left in the depth still hides. */
static lam_status find_occluders(const lami_gl_frame *frame) {
    lami_gl_device *device = frame->device;
    const lami_gl_image *surfaces = lami_gl_surface_depth(&frame->canvas);
    lami_gl_draw_into(device, (lami_gl_attachments){.depth = frame->cover.depth});
    if (surfaces)
        lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, surfaces);
    lami_gl_bind_image(device, LAMI_GL_UNIT_SECOND_INPUT, frame->canvas.depth);
    lami_gl_bind_image(device, LAMI_GL_UNIT_THIRD_INPUT, frame->cover.keys);
    return lami_gl_fill_viewport(device, lami_glsl_occluders,
                                 (surfaces ? LAMI_GL_SURFACES : 0) | frame->canvas_key,
                                 (lami_gl_state){LAMI_GL_ANY_DEPTH, .depth_write = true});
}

static lam_status draw_images(lami_gl_frame *frame, lami_gl_span layers, lam_rect area) {
    lami_gl_cover *cover = &frame->cover;
    LAMI_INVARIANT(area.height <= cover->keys->height);
    cover->first_row = LAMI_MIN(area.y, frame->height - cover->keys->height);
    lami_gl_send_frame(frame);
    area.y -= cover->first_row;
    lami_gl_scissor(frame->device, &area);
    lami_gl_image_clear(frame->device, cover->keys, (const float[4]){0});
    for (uint32_t i = layers.first; i < layers.end; i++) {
        LAMI_TRY(draw_strokes(frame, frame->source->layers[i], LAM_ITEM_LINES));
        LAMI_TRY(draw_strokes(frame, frame->source->layers[i], LAM_ITEM_SPRITES));
    }
    return LAM_OK;
}

lam_status lami_gl_draw_cover(lami_gl_frame *frame, lami_gl_span layers, lam_rect area) {
    if (frame->cover.keys)
        LAMI_TRY(draw_images(frame, layers, area));
    lami_gl_scissor(frame->device, &area);
    return frame->cover.keys && !has_only_own_depths(&frame->canvas) ? find_occluders(frame)
                                                                     : LAM_OK;
}
