/* An application in Microsoft's dialect and ABI, with no C runtime: it draws a red square. */
#include <lamina/exchange.h>
#include <lamina/lamina.h>

__declspec(dllimport) __declspec(noreturn) void __stdcall ExitProcess(unsigned code);
int _fltused; /* The compiler asks for this of the runtime. */

static bool draw(lam_image **image) {
    static const char square[] = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n";
    lam_model *model = NULL;
    lam_driver *driver = NULL;
    lam_target *target = NULL;
    lam_context *context = NULL;
    lam_view *view = NULL;
    return !lam_model_read_memory(square, sizeof square - 1, "square.obj", NULL, &model) &&
           lam_model_get_info(model)->box.max.y == 1 &&
           !lam_software_driver_create(NULL, &driver) &&
           !lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 64, .height = 64),
                              &target) &&
           !lam_context_create(NULL, &context) &&
           !lam_view_create(lam_context_scene(context), target, &view) &&
           !lam_object_set_color(lam_model_root(model), lam_rgb(0xFF0000)) &&
           !lam_context_display(context, lam_model_root(model)) && !lam_view_fit(view, 0) &&
           !lam_view_render(view, NULL, image);
}

void start(void);
void start(void) {
    lam_image *image = NULL;
    if (!draw(&image))
        ExitProcess(1);
    const uint8_t *middle = (const uint8_t *)lam_image_pixels(image) + 4 * (32 * 64 + 32);
    ExitProcess(middle[0] > middle[1] + 50 ? 0 : 2);
}
