#include "opengl/passes/lines_apart.h"

#include "base/linear.h"
#include "opengl/canvas.h"
#include "opengl/glsl.h"
#include "opengl/scene/cull.h"

/* A segment saves about as much as the merge of this many pixels costs. */
enum { PIXELS_PER_SEGMENT = 128 };

bool lami_gl_lines_go_apart(const lami_gl_frame *frame, const lami_gl_list *list,
                            lami_gl_style style) {
    return frame->samples > 1 && !frame->canvas.has_strokes && style.state.depth_write &&
           list->segment_count * PIXELS_PER_SEGMENT > (uint64_t)frame->width * frame->height &&
           !lami_gl_is_short_of_memory(frame);
}

static lam_status merge(const lami_gl_frame *frame, lami_gl_attachments lines) {
    lami_gl_device *device = frame->device;
    const lami_gl_image *surfaces = frame->canvas.surfaces;
    lami_gl_draw_into(device, (lami_gl_attachments){.colors = {frame->canvas.color}});
    lami_gl_bind_image(device, LAMI_GL_UNIT_SECOND_INPUT, lines.colors[0]);
    LAMI_TRY(
        lami_gl_fill_viewport(device, lami_glsl_merge, 0, (lami_gl_state){.blend = LAMI_GL_OVER}));
    lami_gl_draw_into(device, (lami_gl_attachments){.depth = frame->canvas.depth});
    lami_gl_bind_image(device, LAMI_GL_UNIT_SECOND_INPUT, lines.depth);
    if (surfaces)
        lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, surfaces);
    const uint64_t samples = lami_gl_key_number(LAMI_GL_VARIANT, surfaces ? frame->samples : 0);
    return lami_gl_fill_viewport(device, lami_glsl_merge,
                                 LAMI_GL_NO_COLOR | frame->canvas_key | samples,
                                 (lami_gl_state){LAMI_GL_ANY_DEPTH, .depth_write = true});
}

static lam_status draw_and_merge(lami_gl_frame *frame, lami_gl_list *list, lami_gl_style style,
                                 lami_gl_attachments lines) {
    lami_gl_draw_into(frame->device, lines);
    lami_gl_clear(frame->device, false, (const float[4]){0});
    lami_gl_clear(frame->device, true, (const float[4]){0});
    style.key |= LAMI_GL_APART;
    LAMI_TRY(lami_gl_list_draw_culled(frame, list, style, lines));
    lam_box bounds = lami_box_empty();
    lami_gl_list_add_bounds(list, frame, &bounds);
    const lam_rect extent = lami_gl_pixels_within(frame, bounds);
    lami_gl_scissor(frame->device, &extent);
    const lam_status status = merge(frame, lines);
    lami_gl_scissor(frame->device, NULL);
    return status;
}

lam_status lami_gl_draw_lines_apart(lami_gl_frame *frame, lami_gl_list *list, lami_gl_style style) {
    lami_gl_attachments lines = {0};
    LAMI_TRY(lami_gl_view_image(frame, LAMI_GL_IMAGE_LINE_COLOR, LAMI_GL_SRGBA8, frame->width,
                                frame->height, 1, &lines.colors[0]));
    LAMI_TRY(lami_gl_view_image(frame, LAMI_GL_IMAGE_LINE_DEPTH, LAMI_GL_DEPTH32F, frame->width,
                                frame->height, 1, &lines.depth));
    return draw_and_merge(frame, list, style, lines);
}
