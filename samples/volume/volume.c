/* Shows a scan twice: composited, with a translucent plate through it, and by maximum intensity.
 * Usage: lamina-volume [OUTPUT.png [DRIVER [SCAN.nhdr]]] */
#include "scan.h"

#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static void check(lam_status status) {
    if (status == LAM_OK)
        return;
    fprintf(stderr, "lamina-volume: %s\n", lam_error_message());
    exit(EXIT_FAILURE);
}

/* Soft matter is a faint haze, through which dense matter shows. */
static lam_array *create_composited(const scan *s) {
    const lam_color_stop colors[] = {{500, lam_rgb(0xE08860)},
                                     {1100, lam_rgb(0xB04830)},
                                     {1300, lam_rgb(0x805838)},
                                     {1900, lam_rgb(0xFFFAE8)}};
    const lam_opacity_stop opacities[] = {{400, 0}, {700, 0.012}, {1150, 0.012}, {1700, 0.5}};
    const lam_transfer *transfer = LAM_DESC(
        lam_transfer, .colors = colors, .color_count = COUNT(colors), .opacities = opacities,
        .opacity_count = COUNT(opacities), .step = s->spacing.z / 2);
    lam_array *volume = NULL;
    check(lam_volume_create(LAM_DESC(lam_volume_desc, .size = {s->size[0], s->size[1], s->size[2]},
                                     .format = LAM_VOXEL_INT16, .voxels = s->voxels,
                                     .spacing = s->spacing, .transfer = transfer),
                            &volume));
    return volume;
}

/* Like an X-ray picture. It shares the voxels of the other volume. */
static lam_array *create_radiograph(const lam_array *volume) {
    const lam_color_stop colors[] = {{500, lam_rgb(0x204870)}, {2800, lam_rgb(0xFFFFFF)}};
    const lam_opacity_stop opacities[] = {{200, 0}, {1200, 0.8}};
    lam_array *variant = NULL;
    check(lam_volume_create_variant(volume,
                                    LAM_DESC(lam_transfer, .colors = colors,
                                             .color_count = COUNT(colors), .opacities = opacities,
                                             .opacity_count = COUNT(opacities),
                                             .maximum_intensity = true),
                                    &variant));
    return variant;
}

/* Takes over the reference to `volume`. */
static void show_volume(lam_context *context, lam_array *volume, lam_vec3 place) {
    lam_object *object = NULL;
    check(lam_object_create_volume(volume, &object));
    check(lam_object_set_transform(object, lam_transform_translation(place)));
    check(lam_context_display(context, object));
    lam_object_unref(object);
    lam_array_unref(volume);
}

static void show_plate(lam_context *context, lam_vec3 size) {
    lam_shape *shape = NULL;
    lam_object *plate = NULL;
    check(lam_shape_create_box((lam_vec3){0.5 * size.x, 0, 0},
                               (lam_vec3){0.51 * size.x, size.y, size.z}, &shape));
    check(lam_context_display_shape(context, shape, &plate));
    check(lam_object_set_color(plate, lam_rgb(0x30A0FF)));
    check(lam_object_set_transparency(plate, 0.8));
    lam_shape_unref(shape);
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "volume.png";
    scan s;
    check(argc > 3 ? scan_read(argv[3], &s) : scan_make_up(&s));
    lam_array *volume = create_composited(&s);
    free(s.voxels);

    lam_driver *driver = NULL;
    lam_target *target = NULL;
    lam_context *context = NULL;
    lam_view *view = NULL;
    check(lam_driver_open(LAM_DESC(lam_driver_choice, .name = argc > 2 ? argv[2] : NULL), &driver));
    check(
        lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 800, .height = 360), &target));
    check(lam_context_create(NULL, &context));
    check(lam_view_create(lam_context_scene(context), target, &view));
    check(lam_view_set_background(view, LAM_DESC(lam_background, .color = lam_rgb(0x101418))));
    check(lam_view_set_effects(view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_FXAA)));

    const lam_vec3 size = {s.spacing.x * (s.size[0] - 1), s.spacing.y * (s.size[1] - 1),
                           s.spacing.z * (s.size[2] - 1)};
    show_volume(context, create_radiograph(volume), (lam_vec3){0.8 * size.x, 0.8 * size.y, 0});
    show_volume(context, volume, (lam_vec3){0, 0, 0});
    show_plate(context, size);
    if (argc > 3) /* Scanners count slices from the top of the head. */
        check(lam_camera_look_at(lam_view_camera(view), (lam_vec3){-1, 1, -0.3},
                                 (lam_vec3){0, 0, 0}, (lam_vec3){0, 0, -1}));

    lam_image *image = NULL;
    check(lam_view_fit(view, 0));
    check(lam_view_render(view, NULL, &image));
    check(lam_image_save(image, path));
    printf("Wrote %s\n", path);

    lam_image_unref(image);
    lam_view_destroy(view);
    lam_context_destroy(context);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    return EXIT_SUCCESS;
}
