/* An application outside the project: it reads a square, draws it red and checks the picture. */
#include <lamina/exchange.h>
#include <lamina/lamina.h>

#include <stdio.h>
#include <string.h>

int main(void) {
    static const char square[] = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n";
    lam_model *model = NULL;
    lam_driver *driver = NULL;
    lam_target *target = NULL;
    lam_context *context = NULL;
    lam_view *view = NULL;
    lam_image *image = NULL;
    if (lam_model_read_memory(square, strlen(square), "square.obj", NULL, &model) ||
        lam_driver_open(NULL, &driver) ||
        lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 64, .height = 64), &target) ||
        lam_context_create(NULL, &context) ||
        lam_view_create(lam_context_scene(context), target, &view) ||
        lam_object_set_color(lam_model_root(model), lam_rgb(0xFF0000)) ||
        lam_context_display(context, lam_model_root(model)) || lam_view_fit(view, 0) ||
        lam_view_render(view, NULL, &image)) {
        fprintf(stderr, "%s\n", lam_error_message());
        return 1;
    }
    const uint8_t *middle = (const uint8_t *)lam_image_pixels(image) + 4 * (32 * 64 + 32);
    return middle[0] > middle[1] + 50 ? 0 : 1;
}
