/* Chains three passes of its own into a view, on either driver: stripes behind the model, a bar in
 * front of it, and a frame over the finished picture.
 * Usage: lamina-passes [OUTPUT.png [DRIVER]] */
#include <lamina/lamina.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 480, HEIGHT = 360 };

/* The little of OpenGL that the passes need. An application would have its own loader's header. */
enum { GL_SCISSOR_TEST = 0x0C11, GL_COLOR = 0x1800 };
typedef void gl_enable(unsigned capability);
typedef void gl_scissor(int x, int y, int width, int height);
typedef void gl_clear_buffer(unsigned buffer, int index, const float *value);

static void check(lam_status status) {
    if (status == LAM_OK)
        return;
    fprintf(stderr, "lamina-passes: %s\n", lam_error_message());
    exit(EXIT_FAILURE);
}

/* The software driver gives sRGB bytes, with several samples to a pixel under MSAA. */
static void fill_memory(const lam_software_surface *surface, lam_rect rect, uint32_t rgb) {
    const uint8_t pixel[4] = {rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF, 0xFF};
    const size_t scale = (size_t)surface->samples;
    for (size_t y = rect.y * scale; y < (rect.y + rect.height) * scale; y++)
        for (size_t x = rect.x * scale; x < (rect.x + rect.width) * scale; x++)
            memcpy(surface->pixels + y * surface->stride + 4 * x, pixel, sizeof pixel);
}

/* The OpenGL driver has bound a framebuffer, which takes linear colours and counts from the bottom.
 */
static void fill_framebuffer(const lam_opengl_surface *surface, lam_rect rect, uint32_t rgb) {
    const int scale = surface->scale;
    const lam_color color = lam_rgb(rgb);
    const float linear[4] = {lam_srgb_to_linear(color.r), lam_srgb_to_linear(color.g),
                             lam_srgb_to_linear(color.b), 1};
    ((gl_enable *)surface->loader(surface->user, "glEnable"))(GL_SCISSOR_TEST);
    ((gl_scissor *)surface->loader(surface->user, "glScissor"))(
        rect.x * scale, surface->height - (rect.y + rect.height) * scale, rect.width * scale,
        rect.height * scale);
    ((gl_clear_buffer *)surface->loader(surface->user, "glClearBufferfv"))(GL_COLOR, 0, linear);
}

/* What one pass paints. */
typedef struct paint {
    uint32_t rgb;
    lam_rect rects[4];
} paint;

static lam_status draw_paint(const lam_pass_event *event, void *user) {
    const paint *p = user;
    const lam_software_surface *memory = lam_pass_surface(event, LAM_SOFTWARE_SURFACE);
    const lam_opengl_surface *framebuffer = lam_pass_surface(event, LAM_OPENGL_SURFACE);
    if (!memory && !framebuffer)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "cannot paint on %s", event->surface_name);
    for (int i = 0; i < 4; i++) {
        if (memory)
            fill_memory(memory, p->rects[i], p->rgb);
        else
            fill_framebuffer(framebuffer, p->rects[i], p->rgb);
    }
    return LAM_OK;
}

static void add_pass(lam_view *view, lam_pass_point point, int32_t which, paint *p) {
    check(lam_view_add_pass(
        view,
        LAM_DESC(lam_pass_desc, .point = point, .which = which, .draw = draw_paint, .user = p),
        NULL));
}

static void add_passes(lam_view *view) {
    static paint stripes = {
        0xB8C8E0,
        {{40, 0, 40, HEIGHT}, {160, 0, 40, HEIGHT}, {280, 0, 40, HEIGHT}, {400, 0, 40, HEIGHT}}};
    static paint bar = {0xF0B020, {{0, 230, WIDTH, 16}}};
    static paint frame = {0x203040,
                          {{0, 0, WIDTH, 8},
                           {0, HEIGHT - 8, WIDTH, 8},
                           {0, 0, 8, HEIGHT},
                           {WIDTH - 8, 0, 8, HEIGHT}}};
    add_pass(view, LAM_PASS_BEFORE_LAYER, LAM_LAYER_DEFAULT, &stripes);
    add_pass(view, LAM_PASS_AFTER_STAGE, LAM_STAGE_OPAQUE, &bar);
    add_pass(view, LAM_PASS_FINISHED, 0, &frame);
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "passes.png";
    lam_driver *driver = NULL;
    lam_target *target = NULL;
    lam_context *context = NULL;
    lam_view *view = NULL;
    lam_shape *torus = NULL;
    lam_object *part = NULL;
    lam_image *image = NULL;
    check(lam_driver_open(LAM_DESC(lam_driver_choice, .name = argc > 2 ? argv[2] : NULL), &driver));
    check(lam_target_create(driver, LAM_DESC(lam_target_desc, .width = WIDTH, .height = HEIGHT),
                            &target));
    check(lam_context_create(NULL, &context));
    check(lam_view_create(lam_context_scene(context), target, &view));
    check(lam_view_set_effects(view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)));
    check(lam_shape_create_torus(30, 10, NULL, &torus));
    check(lam_context_display_shape(context, torus, &part));
    check(lam_object_set_color(part, lam_rgb(0xD04030)));
    add_passes(view);

    check(lam_view_fit(view, 0.2));
    check(lam_view_render(view, NULL, &image));
    check(lam_image_save(image, path));
    printf("Wrote %s\n", path);

    lam_image_unref(image);
    lam_shape_unref(torus);
    lam_view_destroy(view);
    lam_context_destroy(context);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    return EXIT_SUCCESS;
}
