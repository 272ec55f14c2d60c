#include "opengl/passes/read.h"

#include "opengl/canvas.h"
#include "opengl/glsl.h"

static void put_top_row_first(const lam_read_request *request) {
    uint32_t *pixels = request->pixels;
    const size_t width = (size_t)request->rect.width;
    for (size_t top = 0, bottom = (size_t)request->rect.height; top + 1 < bottom; top++) {
        bottom--;
        for (size_t x = 0; x < width; x++) {
            const uint32_t pixel = pixels[top * width + x];
            pixels[top * width + x] = pixels[bottom * width + x];
            pixels[bottom * width + x] = pixel;
        }
    }
}

static lam_status read_color(lami_gl_device *device, lami_gl_target *target,
                             const lam_read_request *request) {
    LAMI_TRY(lami_gl_target_restore(device, target));
    return lami_gl_target_read(device, target, lami_gl_flip(target, request->rect),
                               request->pixels);
}

/* Through a plain image, since a multisampled one cannot be read, and must not be averaged. It
 * holds the bytes of each float, since OpenGL ES need not draw or read floats. */
static lam_status read_floats(lami_gl_device *device, const lami_gl_image *image,
                              const lam_read_request *request) {
    lami_gl_view *view = request->view_state;
    lami_gl_image *plain = &view->images[LAMI_GL_IMAGE_READ_BACK];
    view->idle_frames[LAMI_GL_IMAGE_READ_BACK] = 0;
    LAMI_TRY(lami_gl_image_shape(device, plain, LAMI_GL_RGBA8, image->width, image->height, 1));
    lami_gl_draw_into(device, (lami_gl_attachments){.colors = {plain}});
    lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, image);
    LAMI_TRY(lami_gl_fill_viewport(device, lami_glsl_extract,
                                   image->samples > 1 ? LAMI_GL_MULTISAMPLED : 0,
                                   (lami_gl_state){0}));
    lami_gl_image_read(device, plain, (lam_rect){0, 0, request->rect.width, request->rect.height},
                       request->pixels);
    return LAM_OK;
}

static lam_status read_canvas(lami_gl_device *device, const lam_read_request *request) {
    const lami_gl_view *view = request->view_state;
    if (!view || !view->kept.color)
        return lam_fail(LAM_ERROR_STATE, "the view has no frame to read");
    const size_t count = (size_t)request->rect.width * (size_t)request->rect.height;
    const bool wants_ids = request->kind == LAM_READ_INSTANCES;
    const lami_gl_image *image = wants_ids ? view->kept.ids : lami_gl_surface_depth(&view->kept);
    if (image)
        LAMI_TRY(read_floats(device, image, request));
    else
        memset(request->pixels, 0, count * sizeof(float));
    uint32_t *slots = request->pixels;
    for (size_t i = 0; wants_ids && i < count; i++) {
        float id = 0;
        memcpy(&id, &slots[i], sizeof id);
        slots[i] = (uint32_t)id - 1; /* 0, for nothing, becomes LAM_NONE. */
    }
    return LAM_OK;
}

lam_status lami_gl_read(lami_gl_device *device, lami_gl_target *target,
                        const lam_read_request *request) {
    lami_gl_clear_errors(device);
    LAMI_TRY(request->kind == LAM_READ_COLOR ? read_color(device, target, request)
                                             : read_canvas(device, request));
    LAMI_TRY(lami_gl_check(device, "reading back"));
    put_top_row_first(request);
    return LAM_OK;
}
