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
