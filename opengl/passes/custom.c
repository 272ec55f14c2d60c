/* Hands the canvas to the application's passes, and takes the context back from them. */
#include "opengl/frame.h"

lam_status lami_gl_run_passes(lami_gl_frame *frame, lam_pass_point point, int32_t which) {
    lami_gl_device *device = frame->device;
    lami_gl_canvas *canvas = &frame->canvas;
    lami_gl_return_state(device);
    lami_gl_take_state(device);
    lami_gl_set_state(device, (lami_gl_state){.depth_test = GL_GEQUAL, .depth_write = true});
    const lam_opengl_surface surface = {.struct_size = sizeof surface,
                                        .framebuffer = lami_gl_draw_on_canvas(frame),
                                        .color_texture = canvas->color->name,
                                        .depth_texture = canvas->depth->name,
                                        .width = frame->width,
                                        .height = frame->height,
                                        .samples = frame->samples,
                                        .zero_to_one_depth = device->zero_to_one_depth,
                                        .loader = device->egl ? lami_egl_load : NULL,
                                        .user = device->egl};
    LAMI_TRY(lam_frame_run_passes(frame->source, point, which, LAM_OPENGL_SURFACE, &surface));
    lami_gl_take_state(device);

    /* They may have written anything. */
    canvas->is_opaque = false;
    if (!canvas->has_strokes) {
        canvas->has_triangles = true;
        canvas->surfaces = NULL;
    }
    return LAM_OK;
}
