/* The picture at the head of the README: the built-in mechanism, cut open, under lights of its own.
 * Usage: lamina-portrait [OUTPUT.png [DRIVER]] */
#include "mechanism.h"

#include <lamina/lamina.h>
#include <stdio.h>
#include <stdlib.h>

static void check(lam_status status) {
    if (status == LAM_OK)
        return;
    fprintf(stderr, "lamina-portrait: %s\n", lam_error_message());
    exit(EXIT_FAILURE);
}

/* Chained planes remove only what is behind both. */
static void cut_wedge(lam_context *context, lam_view *view) {
    const lam_clip_plane wedge[] = {{.plane = {0.5, 0.866, 0, 0}},
                                    {.plane = {-0.866, 0.5, 0, 0}, .chained = true}};
    check(lam_context_set_section_style(context, LAM_DESC(lam_section_style, .outline_width = 1)));
    check(lam_context_set_section(context, view, wedge, 2));
}

static void light(lam_view *view) {
    lam_view_clear_lights(view);
    check(lam_view_add_light(view, LAM_DESC(lam_light, .direction = {0.45, 0.6, -0.8},
                                            .color = lam_rgb(0xFFF8F0), .intensity = 2)));
    check(lam_view_set_effects(view, LAM_DESC(lam_effects, .shading = LAM_SHADING_PBR,
                                              .antialiasing = LAM_AA_MSAA, .shadows = true,
                                              .ground = true, .shadow_size = 1024, .ssao = true,
                                              .ssao_samples = 48, .exposure = 1.1F)));
    check(lam_view_set_background(view, LAM_DESC(lam_background, .kind = LAM_BACKGROUND_VERTICAL,
                                                 .color = lam_rgb(0xFFFFFF),
                                                 .second_color = lam_rgb(0xE2E8F0))));
}

static void aim(lam_camera *camera) {
    check(lam_camera_set_projection(camera, LAM_PERSPECTIVE));
    check(lam_camera_set_fov(camera, 20));
    check(lam_camera_look_at(camera, (lam_vec3){135, -405, 300}, (lam_vec3){5, 0, 29},
                             (lam_vec3){0, 0, 1}));
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "portrait.png";
    lam_driver *driver = NULL;
    lam_target *target = NULL;
    lam_context *context = NULL;
    lam_view *view = NULL;
    lam_object *mechanism = NULL;
    lam_image *image = NULL;
    check(lam_driver_open(LAM_DESC(lam_driver_choice, .name = argc > 2 ? argv[2] : NULL), &driver));
    check(lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 1000, .height = 560),
                            &target));
    check(lam_context_create(NULL, &context));
    check(lam_view_create(lam_context_scene(context), target, &view));
    check(mechanism_create(&mechanism));
    check(lam_object_set_line_width(mechanism, 0.5));
    check(lam_context_display(context, mechanism));
    cut_wedge(context, view);
    light(view);
    aim(lam_view_camera(view));

    check(lam_view_render(view, NULL, &image));
    check(lam_image_save(image, path));
    printf("Wrote %s\n", path);

    lam_image_unref(image);
    lam_object_unref(mechanism);
    lam_view_destroy(view);
    lam_context_destroy(context);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    return EXIT_SUCCESS;
}
