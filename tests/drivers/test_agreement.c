/* The drivers against each other, on a real assembly. */
#include <lamina/context.h>
#include <lamina/exchange.h>

#include "tests/drivers/fixture.h"

#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 480 };

static const char engine_path[] =
    "/usr/share/assimp/models/glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb";

static lam_context *show_engine(lam_display_mode mode) {
    FILE *file = fopen(engine_path, "rb");
    if (!file || fclose(file) != 0)
        cr_skip_test("assimp-testmodels is not installed");
    lam_model *model = NULL;
    lam_context *context = NULL;
    cr_ok(lam_model_read(engine_path, NULL, &model));
    cr_ok(lam_context_create(LAM_DESC(lam_context_desc, .display_mode = mode), &context));
    cr_ok(lam_context_display(context, lam_model_root(model)));
    lam_model_destroy(model);
    return context;
}

static void frame_engine(const fixture *f, lam_shading shading) {
    fixture_set_effects(f, LAM_DESC(lam_effects, .shading = shading));
    cr_ok(lam_camera_set_projection(f->camera, LAM_PERSPECTIVE));
    fixture_look(f, (lam_vec3){500, 400, 800}, (lam_vec3){0, 0, 0});
    cr_ok(lam_view_fit(f->view, 0.05));
}

/* The mean of each square of `side` by `side` pixels. */
static lam_image *shrink(const lam_image *image, int side) {
    static uint8_t pixels[HEIGHT][WIDTH][4];
    const uint8_t *source = lam_image_pixels(image);
    for (int y = 0; y < HEIGHT / side; y++) {
        for (int x = 0; x < 4 * (WIDTH / side); x++) {
            int sum = 0;
            for (int i = 0; i < side * side; i++)
                sum +=
                    source[4 * ((y * side + i / side) * WIDTH + x / 4 * side + i % side) + x % 4];
            pixels[y][x / 4][x % 4] = (uint8_t)(sum / (side * side));
        }
    }
    lam_image *small = NULL;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = WIDTH / side, .height = HEIGHT / side,
                                    .pixels = pixels, .stride = sizeof pixels[0]),
                           &small));
    return small;
}

/* Destroys the context. */
static void compare_with_software(fixture_driver driver, lam_context *context,
                                  lam_shading first_shading, int side) {
    fixture cpu = fixture_open_on(lam_context_scene(context), FIXTURE_SOFTWARE, WIDTH, HEIGHT);
    fixture gl = fixture_open_on(lam_context_scene(context), driver, WIDTH, HEIGHT);
    for (lam_shading shading = first_shading; shading <= LAM_SHADING_PHONG; shading++) {
        frame_engine(&cpu, shading);
        frame_engine(&gl, shading);
        lam_image *images[] = {shrink(fixture_draw(&cpu), side), shrink(fixture_draw(&gl), side)};
        const double agreement = test_image_agreement(images[0], images[1], WHITE, 8);
        lam_image_unref(images[0]);
        lam_image_unref(images[1]);
        cr_assert_lt(test_count_pixels(gl.image, WHITE, 0), WIDTH * HEIGHT * 9 / 10);
        cr_assert_geq(agreement, 0.99, "%g of the pixels agree in shading %d", agreement, shading);
    }
    fixture_close(&cpu);
    fixture_close(&gl);
    lam_context_destroy(context);
}

TestEachOpenGL(agreement, the_shaded_engine_matches_the_software_drivers) {
    compare_with_software(driver, show_engine(LAM_DISPLAY_SHADED), LAM_SHADING_UNLIT, 1);
}

TestEachOpenGL(agreement, the_engine_with_edges_matches_the_software_drivers) {
    compare_with_software(driver, show_engine(LAM_DISPLAY_SHADED_EDGES), LAM_SHADING_PHONG, 1);
}

/* Many smooth lines overlap here, and single pixels show the order in which they were blended. */
TestEachOpenGL(agreement, the_ghosted_engine_matches_the_software_drivers) {
    compare_with_software(driver, show_engine(LAM_DISPLAY_GHOST), LAM_SHADING_PHONG, 8);
}

/* As above, where hidden edges cross. */
TestEachOpenGL(agreement, the_edges_of_the_translucent_engine_match_the_software_drivers) {
    lam_context *context = show_engine(LAM_DISPLAY_SHADED_EDGES);
    cr_ok(lam_object_set_transparency(lam_context_defaults(context), 0.5F));
    compare_with_software(driver, context, LAM_SHADING_PHONG, 2);
}
