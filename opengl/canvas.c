#include "opengl/canvas.h"

#include "base/linear.h"

lam_status lami_gl_view_image(lami_gl_frame *frame, lami_gl_image_use use, lami_gl_format format,
                              int width, int height, int samples, const lami_gl_image **out) {
    lami_gl_image *image = &frame->view->images[use];
    frame->view->idle_frames[use] = 0;
    *out = image;
    return lami_gl_image_shape(frame->device, image, format, width, height, samples);
}

lam_status lami_gl_canvas_image(lami_gl_frame *frame, lami_gl_image_use use, lami_gl_format format,
                                const lami_gl_image **out) {
    return lami_gl_view_image(frame, use, format, frame->width, frame->height, frame->samples, out);
}

uint32_t lami_gl_draw_on_canvas(const lami_gl_frame *frame) {
    return lami_gl_draw_into(frame->device,
                             (lami_gl_attachments){{frame->canvas.color}, frame->canvas.depth});
}

void lami_gl_clear_depth(lami_gl_frame *frame) {
    lami_gl_draw_on_canvas(frame);
    lami_gl_clear(frame->device, true, (const float[4]){0});
    frame->canvas.surfaces = NULL;
    frame->canvas.has_triangles = frame->canvas.has_strokes = false;
    frame->canvas.has_custom_depths = false;
}

const lami_gl_image *lami_gl_surface_depth(const lami_gl_canvas *canvas) {
    if (!canvas->has_triangles)
        return NULL;
    return canvas->has_strokes ? canvas->surfaces : canvas->depth;
}

lam_status lami_gl_leave_kept_canvas(lami_gl_frame *frame) {
    const lami_gl_canvas kept = frame->canvas;
    lami_gl_canvas *copy = &frame->canvas;
    if (!kept.is_kept)
        return LAM_OK;
    LAMI_TRY(
        lami_gl_canvas_image(frame, LAMI_GL_IMAGE_IMMEDIATE_COLOR, LAMI_GL_SRGBA8, &copy->color));
    LAMI_TRY(
        lami_gl_canvas_image(frame, LAMI_GL_IMAGE_IMMEDIATE_DEPTH, LAMI_GL_DEPTH32F, &copy->depth));
    lami_gl_image_copy(frame->device, copy->color, kept.color);
    lami_gl_image_copy(frame->device, copy->depth, kept.depth);
    copy->ids = NULL;
    copy->is_kept = false;
    return LAM_OK;
}

static int to_pixel(double coordinate, int size, double margin) {
    return (int)lami_min(lami_max((coordinate + 1) / 2 * size + margin, 0), size);
}

lam_rect lami_gl_pixels_within(const lami_gl_frame *frame, lam_box bounds) {
    const int x = to_pixel(bounds.min.x, frame->width, -1);
    const int y = to_pixel(bounds.min.y, frame->height, -1);
    return (lam_rect){x, y, LAMI_MAX(to_pixel(bounds.max.x, frame->width, 2) - x, 0),
                      LAMI_MAX(to_pixel(bounds.max.y, frame->height, 2) - y, 0)};
}

bool lami_gl_is_short_of_memory(const lami_gl_frame *frame) {
    enum { MOST_SAMPLES = 24000000 };
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < frame->source->layer_count; i++)
        kinds |= frame->source->layers[i]->kinds;
    return kinds & LAM_ITEM_TRANSLUCENT && frame->canvas.has_triangles &&
           (int64_t)frame->width * frame->height * frame->samples > MOST_SAMPLES;
}
