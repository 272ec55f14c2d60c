/* What the SVG driver makes of annotation. */
#include "tests/support/support.h"

#include <lamina/lamina.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static lam_driver *driver;
static lam_target *target;
static lam_context *context;
static lam_view *view;

static void open_page(void) {
    cr_ok(lam_svg_driver_create(NULL, &driver));
    cr_ok(
        lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 400, .height = 400), &target));
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_view_create(lam_context_scene(context), target, &view));
    cr_ok(lam_camera_set_standard_view(lam_view_camera(view), LAM_VIEW_TOP));
    cr_ok(lam_camera_set_height(lam_view_camera(view), 100));
}

static void close_page(void) {
    lam_view_destroy(view);
    lam_context_destroy(context);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
}

TestSuite(svg, .init = open_page, .fini = close_page);

static const char *draw(lam_object *object) {
    cr_ok(lam_context_display(context, object));
    lam_object_unref(object);
    cr_ok(lam_view_redraw(view));
    return lam_svg_document(target);
}

Test(svg, a_name_stays_text_whatever_it_holds_and_has_its_size_in_millimetres) {
    lam_object *label;
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "</text><script>&\"Ø", .size = 20),
                           &label));
    const char *text = draw(label);
    cr_assert(strstr(text, ">&#60;/text&#62;&#60;script&#62;&#38;&#34;Ø</text>"), "%s", text);
    cr_assert(strstr(text, "font-size=\"5\""), "%s", text);
}

Test(svg, symbols_are_outlines_that_need_no_font) {
    lam_object *label;
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "□ <", .size = 400), &label));
    const char *text = draw(label);
    cr_assert(strstr(text, "<title>□ &#60;</title><path") && !strstr(text, "<text"), "%s", text);
    /* The em is 100 mm. The square's lower side ends at 0.69 em, and hangs 0.007 below the
     * baseline. */
    cr_assert(strstr(text, "L69 0.7"), "%s", text);
}

Test(svg, a_text_in_a_plane_stays_text) {
    lam_object *label;
    cr_ok(lam_label_create(
        LAM_DESC(lam_text_desc, .text = "Hall", .size = 7, .right = {1}, .up = {0, 1}), &label));
    cr_ok(lam_object_set_color(label, lam_rgb(0x336699)));
    const char *text = draw(label);
    cr_assert(strstr(text, "font-size=\"7\" fill=\"#336699\"") && strstr(text, ">Hall<"), "%s",
              text);
}

/* A unit is a millimetre on paper. The second segment is 50 long, and seen as 30. */
Test(svg, dashes_in_model_units_are_foreshortened_and_run_on) {
    const float points[] = {0, 0, 0, 20, 0, 0, 20, 0, 0, 20, 30, 40};
    lam_array *array;
    lam_structure *structure;
    cr_ok(lam_array_create(
        LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = 4, .positions = points),
        &array));
    cr_ok(lam_structure_create(lam_context_scene(context), &structure));
    cr_ok(lam_structure_add_group(structure, array,
                                  LAM_DESC(lam_aspect, .dashes = 0x0FFF, .dash_step = 2)));
    lam_structure_display(structure);
    cr_ok(lam_view_redraw(view));
    const char *text = lam_svg_document(target);
    cr_assert(strstr(text, "stroke-dasharray=\"24 8 \" d=\"M50 50L70 50\""), "%s", text);
    cr_assert(strstr(text, "offset=\"12\" stroke-dasharray=\"14.4 4.8 \" d=\"M70 50L70 20\""), "%s",
              text);
    lam_structure_unref(structure);
    lam_array_unref(array);
}

Test(svg, a_dimension_has_its_value_as_text_and_its_arrows_where_it_measures) {
    lam_object *length;
    cr_ok(lam_dimension_create(
        LAM_DESC(lam_dimension_desc, .from = {-30, 0, 0}, .to = {30, 0, 0}, .offset = {0, 10, 0}),
        &length));
    const char *text = draw(length);
    cr_assert(strstr(text, ">60"), "%s", text);
    const char *arrows = strstr(text, "<path fill=");
    cr_assert(arrows && strstr(arrows, "20 40") && strstr(arrows, "80 40"), "%s", text);
}

static void show_box(lam_vec3 min, lam_vec3 max, lam_object **out) {
    lam_shape *box;
    cr_ok(lam_shape_create_box(min, max, &box));
    cr_ok(lam_context_display_shape(context, box, out));
    lam_shape_unref(box);
}

/* The length on paper of the hatch lines, which are the only green ones. */
static double hatching(void) {
    cr_ok(lam_view_redraw(view));
    const char *path = strstr(lam_svg_document(target), "<path stroke=\"#00ff00\"");
    double length = 0;
    char *at = path ? strstr(path, " d=\"") + 4 : NULL;
    for (double x = 0, y = 0; at && (*at == 'M' || *at == 'L');) {
        const bool is_drawn = *at == 'L';
        const double next_x = strtod(at + 1, &at);
        const double next_y = strtod(at, &at);
        length += is_drawn ? hypot(next_x - x, next_y - y) : 0;
        x = next_x;
        y = next_y;
    }
    return length;
}

Test(svg, hatching_shows_only_where_no_part_hides_it) {
    show_box((lam_vec3){-20, -20, -5}, (lam_vec3){20, 20, 5}, NULL);
    cr_ok(lam_context_set_display_mode(context, NULL, LAM_DISPLAY_HIDDEN_LINE));
    cr_ok(lam_context_set_section(context, view, &(lam_clip_plane){{0, 0, -1, 0}}, 1));
    cr_ok(lam_context_set_section_style(
        context, LAM_DESC(lam_section_style, .hatch_color = lam_rgb(0x00FF00))));
    const double whole = 40 * 40 / 2.0; /* Its area over the lines' spacing. */
    cr_near(hatching(), whole, 0.01 * whole);

    lam_object *cover;
    show_box((lam_vec3){10, -30, 8}, (lam_vec3){30, 30, 9}, &cover);
    cr_ok(lam_object_set_unclipped(cover, true));
    cr_near(hatching(), 0.75 * whole, 0.01 * whole);
    cr_ok(lam_camera_set_standard_view(lam_view_camera(view), LAM_VIEW_BOTTOM));
    cr_near(hatching(), 0, 0);

    cr_ok(lam_camera_set_standard_view(lam_view_camera(view), LAM_VIEW_TOP));
    cr_ok(lam_object_set_transform(cover, lam_transform_scaling((lam_vec3){1, 0, 1})));
    cr_near(hatching(), whole, 0.01 * whole);
}

Test(svg, a_second_plane_trims_hatching_and_leaves_its_path_whole) {
    show_box((lam_vec3){-20, -20, -5}, (lam_vec3){20, 20, 5}, NULL);
    cr_ok(lam_context_set_display_mode(context, NULL, LAM_DISPLAY_HIDDEN_LINE));
    cr_ok(lam_context_set_section(context, view,
                                  (lam_clip_plane[]){{{0, 0, -1, 0}}, {{1, 0, 0, 0}}}, 2));
    cr_ok(lam_context_set_section_style(
        context, LAM_DESC(lam_section_style, .hatch_color = lam_rgb(0x00FF00))));
    cr_near(hatching(), 20 * 40 / 2.0, 8);
    cr_assert_null(strstr(lam_svg_document(target), "d=\"z"));
    cr_assert_null(strstr(lam_svg_document(target), "zz"));
}

Test(svg, the_paper_sets_the_size_of_the_page_and_the_stated_scale) {
    lam_driver *large;
    lam_target *page;
    cr_fails(lam_svg_driver_create(LAM_DESC(lam_svg_desc, .pixel_mm = NAN), &large),
             LAM_ERROR_ARGUMENT);
    cr_ok(lam_svg_driver_create(LAM_DESC(lam_svg_desc, .pixel_mm = 0.5, .unit_mm = 10), &large));
    cr_ok(lam_target_create(large, LAM_DESC(lam_target_desc, .width = 300, .height = 400), &page));
    cr_assert_null(lam_svg_document(page));
    cr_ok(lam_view_set_target(view, page));
    cr_ok(lam_view_redraw(view));
    const char *text = lam_svg_document(page);
    cr_assert(strstr(text, "width=\"150mm\" height=\"200mm\""), "%s", text);
    cr_assert(strstr(text, "Scale 1:5<"), "100 cm go on 200 mm: %s", text);
    lam_target_destroy(page);
    lam_driver_destroy(large);
}
