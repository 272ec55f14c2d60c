/* Shows each kind of annotation around a small plate, and saves the picture.
 * Usage: lamina-annotation [IMAGE [DRIVER]] */
#include <lamina/lamina.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define TURN 6.283185307179586

static void check(lam_status status) {
    if (status != LAM_OK) {
        fprintf(stderr, "lamina-annotation: %s\n", lam_error_message());
        exit(EXIT_FAILURE);
    }
}

/* The context keeps what it displays alive. */
static void show(lam_context *context, lam_object *object) {
    check(lam_context_display(context, object));
    lam_object_unref(object);
}

/* Every kind is made the same way: lam_KIND_create() from a lam_KIND_desc. */
#define SHOW(context, kind, ...)                                                                   \
    do {                                                                                           \
        lam_object *made = NULL;                                                                   \
        check(lam_##kind##_create(LAM_DESC(lam_##kind##_desc, __VA_ARGS__), &made));               \
        show(context, made);                                                                       \
    } while (0)

static void show_plate(lam_context *context) {
    const lam_profile_point outline[] = {{0, 0, 0},   {100, 0, 0},  {100, 30, 0},
                                         {70, 60, 0}, {15, 60, 90}, {0, 45, 0}};
    const lam_profile_point bore[] = {{18, 32, 180}, {42, 32, 180}};
    const lam_profile loops[] = {{outline, 6}, {bore, 2}};
    lam_shape *plate = NULL;
    check(lam_shape_create_extrusion(loops, 2, 8, NULL, &plate));
    check(lam_context_display_shape(context, plate, NULL));
    lam_shape_unref(plate);
}

static void show_dimensions(lam_context *context) {
    SHOW(context, dimension, .to = {100, 0, 0}, .offset = {0, -18, 0}, .unit = "mm",
         .tolerance = LAM_TOLERANCE_SYMMETRIC, .upper = 0.1, .text_in_plane = true);
    SHOW(context, dimension, .from = {100, 30, 0}, .to = {100, 30, 8}, .offset = {0, 16, 0});
    SHOW(context, dimension, .from = {100, 0, 0}, .to = {100, 30, 0}, .offset = {16, 0, 0},
         .scale = 1 / 25.4, .unit = "in", .precision = 3, .has_precision = true);
    SHOW(context, dimension, .kind = LAM_DIMENSION_ANGLE, .center = {70, 60, 8},
         .from = {100, 30, 8}, .to = {15, 60, 8}, .reach = 16);
    SHOW(context, dimension, .kind = LAM_DIMENSION_DIAMETER, .center = {30, 32, 8},
         .to = {38.4853, 40.4853, 8}, .text = "<> H7");
    SHOW(context, dimension, .kind = LAM_DIMENSION_RADIUS, .center = {15, 45, 8}, .to = {6, 57, 8},
         .reach = 22);
}

static void show_notes(lam_context *context) {
    SHOW(context, note, .kind = LAM_NOTE_DATUM, .text = "B", .anchor = {80, 0, 4},
         .offset = {0, -9, 0});
    SHOW(context, note, .kind = LAM_NOTE_BALLOON, .text = "3", .anchor = {60, 45, 8},
         .offset = {0, 8, 22}, .tip = LAM_TIP_DOT);
    SHOW(context, note, .kind = LAM_NOTE_FRAME, .text = LAM_SYMBOL_FLATNESS "|0.05",
         .anchor = {92, 24, 8}, .offset = {26, 26, 0});
    SHOW(context, constraint, .kind = LAM_CONSTRAINT_HORIZONTAL, .anchor = {22, -34, 0});
    SHOW(context, constraint, .kind = LAM_CONSTRAINT_FIXED, .anchor = {22, -34, 0});
}

static void show_construction(lam_context *context) {
    const lam_vec3 path[] = {{0, -34, 0}, {20, -46, 0}, {45, -34, 0}, {70, -46, 0}};
    SHOW(context, polyline, .points = path, .count = 4);
    SHOW(context, line, .from = path[0], .to = path[2], .dashes = LAM_LINE_DASHED);
    SHOW(context, circle, .center = {70, -38, 0}, .normal = {0, 0, 1}, .radius = 8, .start = -90,
         .sweep = 216);
    SHOW(context, circle, .center = {30, 32, 8}, .normal = {0, 0, 1}, .radius = 19,
         .dashes = LAM_LINE_DASH_DOT);
    for (int marker = 0; marker <= LAM_MARKER_CROSS; marker++)
        SHOW(context, point, .position = {12.0 * marker, -60, 0}, .marker = (lam_marker)marker);
}

static void show_helpers(lam_context *context) {
    SHOW(context, grid, .normal = {0, 0, 1});
    SHOW(context, plane, .center = {-22, 10, 16}, .normal = {1, 0, 0}, .width = 56, .height = 32,
         .label = "Datum A");
    SHOW(context, axis, .origin = {30, 32, 0}, .direction = {0, 0, 1});
    SHOW(context, axis, .origin = {88, 10, 8}, .direction = {0, 0, 1}, .length = 14);
    SHOW(context, trihedron, .origin = {0, 0, 8});
    SHOW(context, trihedron, .in_corner = true, .size = 44);
}

static void show_labels(lam_context *context) {
    lam_object *label = NULL;
    check(lam_label_create(LAM_DESC(lam_text_desc, .text = "PL-204", .position = {44, 5, 8.05},
                                    .right = {1, 0, 0}, .up = {0, 1, 0}, .size = 10),
                           &label));
    show(context, label);
    check(lam_label_create(LAM_DESC(lam_text_desc, .text = "Scan, 1500 points\nσ = 12 µm",
                                    .position = {10, 110, 24}, .padding = 5,
                                    .color = lam_rgb(0xFFFFFF), .backing = lam_rgb(0x33415C),
                                    .align = LAM_ALIGN_CENTER, .valign = LAM_ALIGN_BOTTOM),
                           &label));
    show(context, label);
    check(lam_label_create(
        LAM_DESC(lam_text_desc, .text = "Bearing plate", .size = 20, .valign = LAM_ALIGN_TOP),
        &label));
    check(lam_label_set_persistence(label,
                                    LAM_DESC(lam_persistence, .mode = LAM_PERSIST_2D,
                                             .corner = LAM_CORNER_TOP_LEFT, .offset = {18, 14})));
    show(context, label);
}

/* A dome of points, on a spiral that spreads them evenly. */
static void show_cloud(lam_context *context) {
    enum { COUNT = 1500 };
    static double positions[COUNT][3];
    for (int i = 0; i < COUNT; i++) {
        const double height = (i + 0.5) / COUNT;
        const double radius = 18 * sqrt(1 - height * height);
        positions[i][0] = radius * cos(0.381966 * TURN * i);
        positions[i][1] = radius * sin(0.381966 * TURN * i);
        positions[i][2] = 18 * height;
    }
    lam_array *points = NULL;
    check(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = COUNT,
                                    .double_positions = (const double *)positions,
                                    .origin = {10, 110, 0}),
                           &points));
    SHOW(context, point_cloud, .points = points, .marker = LAM_MARKER_DISC, .size = 2);
    lam_array_unref(points);
}

/* A ring with a made-up temperature at each vertex, and the legend for it. */
static void show_scalars(lam_context *context) {
    lam_shape *ring = NULL;
    check(lam_shape_create_torus(17, 7, NULL, &ring));
    lam_array *mesh = lam_shape_mesh(ring);
    const lam_array_data *data = lam_array_get_data(mesh);
    float *values = calloc(data->vertex_count, sizeof *values);
    if (!values)
        exit(EXIT_FAILURE);
    for (size_t i = 0; i < data->vertex_count; i++)
        values[i] = 60 + 1.5F * data->positions[3 * i] + 2 * data->positions[3 * i + 2];
    const lam_color_scale_desc *scale =
        LAM_DESC(lam_color_scale_desc, .min = 20, .max = 100, .bands = 8,
                 .title = "Temperature, °C", .corner = LAM_CORNER_BOTTOM_RIGHT);

    lam_object *object = NULL;
    check(lam_scalar_mesh_create(LAM_DESC(lam_scalar_mesh_desc, .mesh = mesh, .values = values,
                                          .value_count = data->vertex_count, .scale = scale),
                                 &object));
    check(lam_object_set_transform(object, lam_transform_translation((lam_vec3){75, 112, 7})));
    show(context, object);
    check(lam_color_scale_create(scale, &object));
    show(context, object);
    free(values);
    lam_shape_unref(ring);
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "annotation.png";
    lam_driver *driver = NULL;
    lam_target *target = NULL;
    lam_context *context = NULL;
    lam_view *view = NULL;
    check(lam_driver_open(LAM_DESC(lam_driver_choice, .name = argc > 2 ? argv[2] : NULL), &driver));
    check(lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 1200, .height = 720),
                            &target));
    check(lam_context_create(NULL, &context));
    check(lam_view_create(lam_context_scene(context), target, &view));
    check(lam_view_set_effects(view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)));

    show_plate(context);
    show_dimensions(context);
    show_notes(context);
    show_construction(context);
    show_helpers(context);
    show_labels(context);
    show_cloud(context);
    show_scalars(context);

    lam_image *image = NULL;
    check(lam_view_fit(view, 0.18));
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
