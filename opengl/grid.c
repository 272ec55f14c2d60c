#include "opengl/grid.h"

#include "opengl/device/draw_calls.h"
#include "opengl/glsl.h"

static const float fine_step = 1.0F / 256;

static lam_status draw_gap(lami_gl_device *device, lami_gl_image *image) {
    uint32_t pixel = UINT32_MAX;
    LAMI_TRY(lami_gl_image_shape(device, image, LAMI_GL_RGBA8, 1, 1, 1));
    lami_gl_image_clear(device, image, (const float[4]){0});
    LAMI_TRY(lami_gl_draw_triangles(device, lami_glsl_grid, 0, (lami_gl_state){0}, 2));
    lami_gl_image_read(device, image, (lam_rect){0, 0, 1, 1}, &pixel);
    if (pixel == 0)
        device->pixel_step = fine_step;
    return LAM_OK;
}

lam_status lami_gl_measure_grid(lami_gl_device *device) {
    lami_gl_image image = {0};
    if (device->pixel_step <= fine_step)
        return LAM_OK;
    LAMI_TRY(lami_gl_enter(device));
    const lam_status status = draw_gap(device, &image);
    lami_gl_image_release(device, &image);
    lami_gl_leave(device);
    return status;
}
