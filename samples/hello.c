/* Shows a red torus, and saves the picture as hello.png. */
#include <lamina/lamina.h>
#include <stdio.h>

int main(void) {
    lam_driver *driver = NULL;
    lam_target *target = NULL;
    lam_context *context = NULL;
    lam_view *view = NULL;
    lam_shape *torus = NULL;
    lam_object *part = NULL;
    lam_image *image = NULL;

    /* Each call returns LAM_OK, which is 0, or an error that stops the chain. */
    const bool failed =
        lam_driver_open(NULL, &driver) ||
        lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 800, .height = 600),
                          &target) ||
        lam_context_create(NULL, &context) ||
        lam_view_create(lam_context_scene(context), target, &view) ||
        lam_shape_create_torus(30, 10, NULL, &torus) ||
        lam_context_display_shape(context, torus, &part) ||
        lam_object_set_color(part, lam_rgb(0xD04030)) || lam_view_fit(view, 0.1) ||
        lam_view_render(view, NULL, &image) || lam_image_save(image, "hello.png");
    if (failed)
        fprintf(stderr, "%s\n", lam_error_message());

    lam_image_unref(image);
    lam_shape_unref(torus);
    lam_view_destroy(view);
    lam_context_destroy(context);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    return failed;
}
