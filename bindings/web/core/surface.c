/* The driver, its target, and frames. */
#include "viewer.h"

#include <emscripten/html5_webgl.h>
#include <lamina/image.h>
#include <lamina/opengl.h>
#include <lamina/software.h>
#include <lamina/target.h>
#include <string.h>

static bool is_webgl;

static lam_opengl_function find_function(void *user, const char *name) {
    (void)user;
    lam_opengl_function function;
    void *address = emscripten_webgl_get_proc_address(name);
    memcpy((void *)&function, (const void *)&address, sizeof function);
    return function;
}

/* Drops the driver with no GL call, since its context may be gone. */
WEB_EXPORT(lam_status, web_close_driver, void) {
    if (is_webgl)
        lam_opengl_driver_lose_context(web.driver);
    lam_target_destroy(web.target);
    lam_driver_destroy(web.driver);
    web.target = NULL;
    web.driver = NULL;
    is_webgl = false;
    return LAM_OK;
}

/* For WebGL, a context must be current. */
WEB_EXPORT(lam_status, web_open_driver, bool webgl) {
    if (!webgl)
        return lam_software_driver_create(NULL, &web.driver);
    TRY(lam_opengl_driver_create(LAM_DESC(lam_opengl_desc, .loader = find_function), &web.driver));
    is_webgl = true;
    return LAM_OK;
}

static lam_status size_target(int width, int height) {
    const lam_rect present = lam_target_rect(web.target);
    if (web.target && present.width == width && present.height == height)
        return LAM_OK;
    const lam_opengl_framebuffer canvas = LAM_INIT(lam_opengl_framebuffer);
    const lam_target_desc *desc = LAM_DESC(lam_target_desc, .width = width, .height = height,
                                           .surface_name = is_webgl ? LAM_OPENGL_FRAMEBUFFER : NULL,
                                           .surface = is_webgl ? &canvas : NULL);
    return web.target ? lam_target_configure(web.target, desc)
                      : lam_target_create(web.driver, desc, &web.target);
}

static lam_status set_antialiasing(bool is_wanted) {
    lam_driver_info info = LAM_INIT(lam_driver_info);
    lam_effects effects = LAM_INIT(lam_effects);
    TRY(lam_driver_get_info(web.driver, &info));
    TRY(lam_view_get_effects(web.document.view, &effects));
    const lam_antialiasing best = info.capabilities & LAM_CAN_MSAA ? LAM_AA_MSAA : LAM_AA_FXAA;
    effects.antialiasing = is_wanted ? best : LAM_AA_NONE;
    return lam_view_set_effects(web.document.view, &effects);
}

/* Sizes the view, and gives it the driver's target if there is a driver. */
WEB_EXPORT(lam_status, web_configure, int width, int height, double ratio, bool antialiasing) {
    lam_view *view = web.document.view;
    TRY(lam_view_set_viewport(view, (lam_rect){0, 0, width, height}));
    TRY(lam_view_set_pixel_ratio(view, ratio));
    if (!web.driver)
        return LAM_OK;
    TRY(size_target(width, height));
    TRY(set_antialiasing(antialiasing));
    return lam_view_target(view) ? LAM_OK : lam_view_set_target(view, web.target);
}

WEB_EXPORT(lam_status, web_tick, double seconds) {
    return lam_controller_tick(web.document.controller, seconds);
}

WEB_EXPORT(bool, web_is_stale, void) {
    return lam_view_target(web.document.view) && lam_view_is_stale(web.document.view);
}

/* The seconds until the next tick is due, which may be infinite. */
WEB_EXPORT(double, web_timeout, void) {
    return lam_controller_timeout(web.document.controller);
}

WEB_EXPORT(lam_status, web_redraw, void) {
    return lam_view_redraw(web.document.view);
}

WEB_EXPORT(const uint8_t *, web_pixels, void) {
    const lam_software_surface *surface = lam_target_native(web.target, LAM_SOFTWARE_SURFACE);
    return surface->pixels;
}

static lam_status render_without_cube(int width, int height, lam_image **out) {
    const document *d = &web.document;
    const bool has_cube = d->cube && !lam_object_is_hidden_in(d->cube, d->view);
    if (has_cube)
        TRY(lam_object_set_hidden_in(d->cube, d->view, true));
    const lam_status status =
        lam_view_render(d->view, LAM_DESC(lam_render_desc, .width = width, .height = height), out);
    return has_cube && lam_object_set_hidden_in(d->cube, d->view, false) != LAM_OK
               ? LAM_ERROR_MEMORY
               : status;
}

/* Writes a PNG into the module's own file system. */
WEB_EXPORT(lam_status, web_capture, const char *path, int width, int height) {
    lam_image *image = NULL;
    lam_status status = render_without_cube(width, height, &image);
    if (status == LAM_OK)
        status = lam_image_save(image, path);
    lam_image_unref(image);
    return status;
}
