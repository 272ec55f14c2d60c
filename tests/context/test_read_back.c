/* What can be set can be read back, and what is taken away is gone. */
#include "tests/support/support.h"

#include <lamina/lamina.h>

static lam_context *context;
static lam_view *view;
static lam_object *block;

static void set_up(void) {
    lam_shape *shape;
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_view_create(lam_context_scene(context), NULL, &view));
    cr_ok(lam_shape_create_box((lam_vec3){0, 0, 0}, (lam_vec3){1, 2, 3}, &shape));
    cr_ok(lam_context_display_shape(context, shape, &block));
    lam_shape_unref(shape);
}

static void tear_down(void) {
    lam_view_destroy(view);
    lam_context_destroy(context);
}

TestSuite(read_back, .init = set_up, .fini = tear_down);

/* Makes an annotation with `field` at 2, sets it to 3, and reads that. */
#define ROUND_TRIP(kind, type, field, ...)                                                         \
    do {                                                                                           \
        lam_object *object;                                                                        \
        type read = LAM_INIT(type);                                                                \
        cr_ok(lam_##kind##_create(LAM_DESC(type, .field = 2, __VA_ARGS__), &object));              \
        cr_ok(lam_context_display(context, object));                                               \
        cr_ok(lam_##kind##_set(object, LAM_DESC(type, .field = 3, __VA_ARGS__)));                  \
        cr_ok(lam_##kind##_get(object, &read));                                                    \
        cr_near(read.field, 3, 0);                                                                 \
        cr_fails(lam_##kind##_get(block, &read), LAM_ERROR_ARGUMENT);                              \
        cr_fails(lam_##kind##_set(block, &read), LAM_ERROR_ARGUMENT);                              \
        lam_object_unref(object);                                                                  \
    } while (0)

Test(read_back, each_curve_and_datum_gives_its_latest_description_and_refuses_other_objects) {
    ROUND_TRIP(point, lam_point_desc, size, );
    ROUND_TRIP(line, lam_line_desc, to.x, );
    ROUND_TRIP(circle, lam_circle_desc, radius, .normal = {0, 0, 1});
    ROUND_TRIP(plane, lam_plane_desc, width, .normal = {0, 0, 1});
    ROUND_TRIP(axis, lam_axis_desc, length, .direction = {1, 0, 0});
}

Test(read_back, so_does_each_other_annotation) {
    ROUND_TRIP(trihedron, lam_trihedron_desc, size, );
    ROUND_TRIP(label, lam_text_desc, size, .text = "A");
    ROUND_TRIP(grid, lam_grid_desc, spacing, );
    ROUND_TRIP(color_scale, lam_color_scale_desc, max, );
    ROUND_TRIP(dimension, lam_dimension_desc, to.x, );
}

Test(read_back, removing_a_light_renumbers_those_after_it) {
    lam_view_clear_lights(view);
    for (int i = 1; i <= 3; i++)
        cr_ok(lam_view_add_light(view, LAM_DESC(lam_light, .intensity = (float)i)));
    cr_ok(lam_view_remove_light(view, 1));
    lam_light light = LAM_INIT(lam_light);
    cr_ok(lam_view_get_light(view, 1, &light));
    cr_assert(lam_view_light_count(view) == 2 && light.intensity == 3);
    cr_fails(lam_view_get_light(view, 2, &light), LAM_ERROR_ARGUMENT);
}

Test(read_back, styles_and_options_keep_what_they_were_given) {
    lam_section_style section = LAM_INIT(lam_section_style);
    cr_ok(lam_context_set_section_style(context, LAM_DESC(lam_section_style, .hatch_spacing = 5)));
    cr_ok(lam_context_get_section_style(context, &section));
    cr_near(section.hatch_spacing, 5, 0);

    lam_edge_style edges = LAM_INIT(lam_edge_style);
    cr_ok(lam_object_set_edge_style(lam_context_defaults(context),
                                    LAM_DESC(lam_edge_style, .seam = LAM_EDGES_THIN)));
    cr_ok(lam_object_get_edge_style(block, &edges));
    cr_assert_eq(edges.seam, LAM_EDGES_THIN, "inherited");

    lam_view_options options = LAM_INIT(lam_view_options);
    cr_ok(lam_view_set_options(view, LAM_DESC(lam_view_options, .cull_size = 7)));
    cr_ok(lam_view_get_options(view, &options));
    cr_near(options.cull_size, 7, 0);

    cr_ok(lam_context_set_pick_tolerance(context, 9));
    cr_near(lam_context_pick_tolerance(context), 9, 0);
}

Test(read_back, selection_modes_can_be_unset) {
    uint32_t modes = 0;
    lam_object_set_selection_modes(block, LAM_SELECT_EDGES);
    cr_assert(lam_object_get_selection_modes(block, &modes) && modes == LAM_SELECT_EDGES);
    lam_object_unset_selection_modes(block);
    cr_assert_not(lam_object_get_selection_modes(block, &modes));
}

Test(read_back, resetting_elements_takes_away_colours_and_shows_all) {
    cr_ok(lam_object_set_element_color(block, LAM_OWNER_FACE, 1, lam_rgb(0xFF0000)));
    cr_ok(lam_object_set_element_hidden(block, LAM_OWNER_EDGE, 2, true));
    cr_near(lam_object_element_color(block, LAM_OWNER_FACE, 1).a, 1, 0);
    cr_ok(lam_object_reset_elements(block));
    cr_near(lam_object_element_color(block, LAM_OWNER_FACE, 1).a, 0, 0);
    cr_assert_not(lam_object_is_element_hidden(block, LAM_OWNER_EDGE, 2));
}

Test(read_back, a_detached_child_stays_in_the_context_until_all_is_erased) {
    lam_object *group;
    cr_ok(lam_object_create_group(&group));
    cr_ok(lam_context_display(context, group));
    cr_ok(lam_object_add_child(group, block));
    cr_ok(lam_object_detach(block));
    cr_assert(!lam_object_parent(block) && !lam_object_first_child(group));
    cr_assert_eq(lam_context_status(context, block), LAM_OBJECT_DISPLAYED);
    cr_ok(lam_context_erase_all(context));
    cr_assert_eq(lam_context_status(context, block), LAM_OBJECT_ERASED);
    lam_object_unref(group);
}

Test(read_back, an_object_says_what_it_is_and_what_it_inherits) {
    lam_object *group, *instance;
    cr_ok(lam_object_create_group(&group));
    cr_ok(lam_object_create_instance(block, &instance));
    cr_ok(lam_object_add_child(group, instance));
    cr_ok(lam_context_display(context, group));
    cr_assert_str_eq(lam_object_class_name(group), "group");
    cr_assert_str_eq(lam_object_class_name(instance), "shape");

    cr_ok(lam_object_set_color(block, lam_rgb(0xFF0000)));
    cr_ok(lam_object_set_transparency(group, 0.5));
    cr_ok(lam_object_set_line_width(lam_context_defaults(context), 2));
    cr_assert(lam_object_inherits(instance, LAM_ATTRIBUTE_COLOR));
    cr_assert(lam_object_inherits(instance, LAM_ATTRIBUTE_TRANSPARENCY));
    cr_assert(!lam_object_inherits(instance, LAM_ATTRIBUTE_LINE_WIDTH));
    cr_assert(!lam_object_inherits(block, LAM_ATTRIBUTE_ALL));

    cr_ok(lam_context_erase(context, group));
    cr_assert(lam_object_stays_erased(group) && !lam_object_stays_erased(instance));
    cr_ok(lam_context_display(context, group));
    cr_assert(!lam_object_stays_erased(group));

    cr_ok(lam_object_set_element_hidden(block, LAM_OWNER_FACE, 1, true));
    cr_assert(lam_object_has_element_styles(block));
    cr_ok(lam_object_set_element_hidden(block, LAM_OWNER_FACE, 1, false));
    cr_assert(!lam_object_has_element_styles(block));
    lam_object_unref(instance);
    lam_object_unref(group);
}

Test(read_back, a_shape_keeps_its_origin_and_says_what_it_was_given) {
    static const float triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    lam_shape *shape;
    const lam_topology *topology;
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = 3, .positions = triangle, .normals = triangle,
                 .face_count = 1, .faces = &(lam_face){.triangle_count = 1}, .origin = {1e9, 0, 0}),
        &shape));
    cr_near(lam_shape_box(shape).max.x, 1e9 + 1, 0);
    cr_ok(lam_shape_get_topology(shape, &topology));
    cr_assert(topology->has_given_normals && !topology->has_given_solids);
    lam_shape_unref(shape);
}

Test(read_back, a_png_in_memory_decodes_to_the_same_pixels) {
    lam_image *image, *decoded;
    void *bytes;
    size_t size;
    cr_ok(lam_image_create(
        LAM_DESC(lam_image_desc, .width = 1, .height = 2, .pixels = "\1\2\3\4\5\6\7\10"), &image));
    cr_ok(lam_image_encode_png(image, &bytes, &size));
    cr_ok(lam_image_decode(bytes, size, &decoded));
    cr_assert(test_images_equal(image, decoded));
    lam_free(bytes);
    lam_image_unref(image);
    lam_image_unref(decoded);
}
