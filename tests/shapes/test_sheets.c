/* Sheets, measured on paper against the geometry of their parts. */
#include "base/ellipse.h"
#include "tests/shapes/helpers.h"

#include <lamina/sheet.h>

#include <stdlib.h>

enum { FRONT, TOP, SIDE, ISO };

/* So coarse that a result which follows the facets is far off. */
static const lam_facet_desc coarse = {sizeof(coarse), .facet_angle = 23};

static lam_sheet *lay_out(lam_shape *shape, lam_transform transform, lam_sheet_desc desc) {
    const lam_placed_shape part = {shape, transform};
    lam_sheet *sheet = NULL;
    desc.struct_size = sizeof(desc);
    desc.parts = &part;
    desc.part_count = 1;
    cr_ok(lam_sheet_create(&desc, &sheet));
    lam_shape_unref(shape);
    return sheet;
}

/* 100 by 60 by 10, with a corner of radius 20 at (100, 60) and a hole of 12 at (30, 20). */
static lam_shape *make_plate(void) {
    const lam_profile_point rim[] = {{0, 0}, {100, 0}, {100, 40, 90}, {80, 60}, {0, 60}};
    const lam_profile_point hole[] = {{36, 20, 180}, {24, 20, 180}};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_extrusion((lam_profile[]){{rim, 5}, {hole, 2}}, 2, 10, &coarse, &shape));
    return shape;
}

static lam_vec3 on_paper(const lam_sheet *sheet, int view, lam_vec3 point) {
    const lam_vec3 at = lami_map_point(&sheet->views[view], point);
    return lami_vec3(at.x, at.y, 0);
}

/* The one arc with this centre, in a view, and this major radius in the model. */
static const lam_sheet_curve *arc_at(const lam_sheet *sheet, int view, lam_vec3 center,
                                     double radius) {
    const lam_sheet_curve *found = NULL;
    for (const lam_sheet_curve *c = sheet->curves; c < sheet->curves + sheet->curve_count; c++) {
        if (c->kind != LAM_SHEET_ARC || fabs(c->radii[0] - radius * sheet->scale) > 1e-4 ||
            lami_distance(sheet->points[c->first_point], on_paper(sheet, view, center)) > 1e-4)
            continue;
        cr_assert_null(found, "an arc of radius %g is drawn twice", radius);
        found = c;
    }
    cr_assert(found, "no arc of radius %g", radius);
    return found;
}

/* Counts the straight lines of a layer that have both points on them. */
static size_t count_lines(const lam_sheet *sheet, int view, lam_sheet_layer layer, lam_vec3 a,
                          lam_vec3 b) {
    size_t count = 0;
    for (const lam_sheet_curve *c = sheet->curves; c < sheet->curves + sheet->curve_count; c++) {
        const lam_vec3 *ends = &sheet->points[c->first_point];
        for (uint32_t i = 1;
             c->kind == LAM_SHEET_POLYLINE && c->layer == layer && i < c->point_count; i++) {
            const lam_vec3 along = lami_sub(ends[i], ends[i - 1]);
            double farthest = 0;
            for (int k = 0; k < 2; k++) {
                const lam_vec3 p = lami_sub(on_paper(sheet, view, k ? b : a), ends[i - 1]);
                const double t = LAMI_CLAMP(lami_dot(p, along) / lami_dot(along, along), 0, 1);
                farthest = lami_max(farthest, lami_distance(p, lami_scale(along, t)));
            }
            count += farthest < 1e-3;
        }
    }
    return count;
}

static size_t count_texts(const lam_sheet *sheet, lam_sheet_layer layer, const char *text) {
    size_t count = 0;
    for (size_t i = 0; i < sheet->text_count; i++)
        count += sheet->texts[i].layer == layer && strcmp(sheet->texts[i].text, text) == 0;
    return count;
}

Test(sheets, have_true_arcs_each_line_once_centre_lines_and_the_overall_sizes) {
    lam_sheet *sheet = lay_out(make_plate(), lami_identity(), (lam_sheet_desc){.title = "a\nb"});
    cr_assert(sheet->width == 420 && sheet->height == 297 && sheet->scale == 1);
    cr_near(arc_at(sheet, TOP, lami_vec3(30, 20, 0), 6)->sweep, 2 * LAMI_PI, 0);
    const lam_sheet_curve *corner = arc_at(sheet, TOP, lami_vec3(80, 40, 0), 20);
    cr_near(remainder(corner->rotation + corner->start, 2 * LAMI_PI), 0, 1e-6);
    cr_near(corner->sweep, LAMI_PI / 2, 1e-6);
    cr_near(arc_at(sheet, ISO, lami_vec3(30, 20, 10), 6)->radii[1], 6 / sqrt(3), 1e-6);
    for (int side = -1; side <= 1; side += 2) {
        const lam_vec3 foot = {30, 20 + 6 * side, 0};
        cr_assert_eq(count_lines(sheet, SIDE, LAM_SHEET_HIDDEN, foot, lami_vec3(30, foot.y, 10)),
                     1);
    }
    cr_assert_eq(
        count_lines(sheet, FRONT, LAM_SHEET_VISIBLE, lami_vec3(0, 0, 10), lami_vec3(100, 0, 10)),
        1);
    cr_assert_eq(
        count_lines(sheet, FRONT, LAM_SHEET_HIDDEN, lami_vec3(30, 0, 10), lami_vec3(31, 0, 10)), 0);
    cr_assert_eq(
        count_lines(sheet, FRONT, LAM_SHEET_CENTER, lami_vec3(30, 0, -1), lami_vec3(30, 0, 11)), 1);
    cr_assert_eq(
        count_lines(sheet, TOP, LAM_SHEET_CENTER, lami_vec3(23, 20, 0), lami_vec3(37, 20, 0)), 1);
    cr_assert_eq(
        count_lines(sheet, TOP, LAM_SHEET_CENTER, lami_vec3(79, 40, 0), lami_vec3(81, 40, 0)), 0);
    const char *sizes[] = {"100", "60", "10"};
    for (size_t i = 0; i < LAMI_COUNT(sizes); i++)
        cr_assert_eq(count_texts(sheet, LAM_SHEET_DIMENSIONS, sizes[i]), 1);
    cr_assert_eq(count_texts(sheet, LAM_SHEET_TITLE_BLOCK, "a b"), 1);
    lam_sheet_destroy(sheet);
}

Test(sheets, put_each_view_where_its_projection_says_and_in_line_with_the_front) {
    for (int is_third = 0; is_third < 2; is_third++) {
        lam_sheet *sheet =
            lay_out(make_plate(), lami_identity(),
                    (lam_sheet_desc){.paper = is_third ? LAM_PAPER_ANSI_B : LAM_PAPER_A3});
        const lam_vec3 p = {100, 0, 10};
        const lam_vec3 front = on_paper(sheet, FRONT, p);
        cr_near(on_paper(sheet, TOP, p).x, front.x, 1e-9);
        cr_near(on_paper(sheet, SIDE, p).y, front.y, 1e-9);
        cr_assert_eq(on_paper(sheet, TOP, p).y > front.y, is_third);
        cr_assert_gt(on_paper(sheet, SIDE, p).x, front.x);
        /* In third angle, the front face is the side view's edge that is nearer to the front view.
         */
        cr_assert_eq(on_paper(sheet, SIDE, p).x < on_paper(sheet, SIDE, lami_vec3(0, 60, 0)).x,
                     is_third);
        cr_assert_eq(
            count_texts(sheet, LAM_SHEET_TITLE_BLOCK, is_third ? "THIRD ANGLE" : "FIRST ANGLE"), 1);
        lam_sheet_destroy(sheet);
    }
}

static lam_box box_on_paper(const lam_sheet *sheet, int view, lam_vec3 size) {
    const lam_box box = lam_transform_box(sheet->views[view], (lam_box){{0, 0, 0}, size});
    return (lam_box){{box.min.x, box.min.y, 0}, {box.max.x, box.max.y, 0}};
}

Test(sheets, of_any_size_keep_their_views_apart_and_within_the_frame_at_a_standard_scale) {
    test_random random = {9};
    for (int round = 0; round < 60; round++) {
        const lam_vec3 size = lami_scale(test_random_point(&random, 1, 30), pow(10, round % 6 - 2));
        lam_sheet *sheet =
            lay_out(make_box(lami_vec3(0, 0, 0), size), lami_identity(),
                    (lam_sheet_desc){.paper = 1 + round % 10, .angle = round / 10 % 3});
        const double digit = sheet->scale / pow(10, floor(log10(sheet->scale) + 1e-9));
        cr_assert(fabs(digit - 1) < 1e-9 || fabs(digit - 2) < 1e-9 || fabs(digit - 5) < 1e-9);
        lam_box all = lami_box_empty();
        for (int view = FRONT; view <= ISO; view++) {
            const lam_box box = box_on_paper(sheet, view, size);
            lami_box_add_box(&all, &box);
            for (int other = FRONT; other < view; other++) {
                const lam_box second = box_on_paper(sheet, other, size);
                cr_assert(!lami_boxes_overlap(&box, &second));
            }
        }
        cr_assert(all.min.x > 25 && all.min.y > 45 && all.max.x < sheet->width - 10 &&
                  all.max.y < sheet->height - 10);
        cr_assert(lami_box_size(&all).x > 0.4 * sheet->width ||
                  lami_box_size(&all).y > 0.4 * sheet->height);
        lam_sheet_destroy(sheet);
    }
}

Test(sheets, draw_the_silhouettes_of_the_surfaces_and_not_of_their_facets) {
    const lam_transform turn = lam_transform_rotation(lami_vec3(0, 0, 1), 0.2);
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_cone(20, 8, 30, &coarse, &shape));
    lam_sheet *sheet = lay_out(shape, turn, (lam_sheet_desc){0});
    cr_assert_eq(
        count_lines(sheet, FRONT, LAM_SHEET_VISIBLE, lami_vec3(20, 0, 0), lami_vec3(8, 0, 30)), 1);
    cr_assert_eq(
        count_lines(sheet, FRONT, LAM_SHEET_VISIBLE, lami_vec3(-20, 0, 0), lami_vec3(20, 0, 0)), 1);
    cr_assert_eq(count_texts(sheet, LAM_SHEET_DIMENSIONS, "40"), 2);
    /* The base shows between the two generators that the line of sight touches. */
    cr_near(arc_at(sheet, ISO, lami_vec3(0, 0, 0), 20)->sweep, 2 * acos(-0.4 / sqrt(2)), 1e-5);
    lam_sheet_destroy(sheet);

    cr_ok(lam_shape_create_sphere(15, &coarse, &shape));
    sheet = lay_out(shape, turn, (lam_sheet_desc){0});
    for (int view = FRONT; view <= ISO; view++)
        cr_near(arc_at(sheet, view, lami_vec3(0, 0, 0), 15)->sweep, 2 * LAMI_PI, 0);
    lam_sheet_destroy(sheet);

    cr_ok(lam_shape_create_torus(22, 4, &coarse, &shape));
    sheet = lay_out(shape, turn, (lam_sheet_desc){.hidden = LAM_HIDDEN_OMITTED});
    cr_near(arc_at(sheet, TOP, lami_vec3(0, 0, 0), 18)->sweep, 2 * LAMI_PI, 0);
    /* The chord at either end of the half circle leads on to the flat of the ring. */
    cr_assert_geq(arc_at(sheet, FRONT, lami_vec3(22, 0, 0), 4)->sweep, lami_radians(180 - 2 * 23));
    cr_assert_eq(count_texts(sheet, LAM_SHEET_DIMENSIONS, "52"), 2);
    lam_sheet_destroy(sheet);
}

Test(sheets, cut_a_cylinder_and_a_cone_aslant_into_their_true_ellipses) {
    const lam_clip_plane plane = {{0, 0.6, -0.8, 0.8 * 30}};
    for (int i = 0; i < 2; i++) {
        const double slope = -0.1 * i;
        lam_shape *shape = NULL;
        cr_ok(lam_shape_create_cone(13 - 30 * slope, 13 + 30 * slope, 60, &coarse, &shape));
        lam_sheet *sheet = lay_out(shape, lami_identity(),
                                   (lam_sheet_desc){.clip_planes = &plane, .clip_plane_count = 1});
        /* From above: y = +-(13 + 0.75 slope y) at the ends of the major axis. */
        const double e = 0.75 * slope;
        const lam_sheet_curve *cut =
            arc_at(sheet, TOP, lami_vec3(0, 13 * e / (1 - e * e), 0), 13 / (1 - e * e));
        cr_near(cut->radii[1], sheet->scale * 13 / sqrt(1 - e * e), 1e-4);
        cr_near(cut->sweep, 2 * LAMI_PI, 0);
        lam_sheet_destroy(sheet);
    }
}

Test(sheets, hatch_the_view_that_looks_into_a_section_and_mark_its_plane_in_another) {
    const lam_clip_plane plane = {{0, 1, 0, -23}};
    lam_sheet *sheet = lay_out(make_plate(), lami_identity(),
                               (lam_sheet_desc){.clip_planes = &plane, .clip_plane_count = 1});
    const double wall = 30 + sqrt(36 - 9);
    cr_assert_eq(
        count_lines(sheet, FRONT, LAM_SHEET_VISIBLE, lami_vec3(wall, 0, 0), lami_vec3(wall, 0, 10)),
        1);
    cr_assert_eq(count_lines(sheet, TOP, LAM_SHEET_CUTTING_PLANE, lami_vec3(0, 23, 0),
                             lami_vec3(100, 23, 0)),
                 1);
    cr_assert_eq(count_texts(sheet, LAM_SHEET_CUTTING_PLANE, "A-A"), 1);
    cr_assert_eq(count_texts(sheet, LAM_SHEET_DIMENSIONS, "100") +
                     count_texts(sheet, LAM_SHEET_DIMENSIONS, "60"),
                 2);
    const lam_box front = box_on_paper(sheet, FRONT, lami_vec3(100, 60, 10));
    double ink = 0;
    for (const lam_sheet_curve *c = sheet->curves; c < sheet->curves + sheet->curve_count; c++) {
        const lam_vec3 *ends = &sheet->points[c->first_point];
        if (c->layer == LAM_SHEET_HATCH && lami_box_distance(&front, ends[0]) < 0.01)
            ink += lami_distance(ends[0], ends[1]);
    }
    cr_near(ink * 2.4, 10 * (100 - 2 * (wall - 30)), 30);
    lam_sheet_destroy(sheet);
}

Test(sheets, measure_in_inches_and_at_a_given_scale_a_part_in_metres_far_from_the_origin) {
    const lam_transform place =
        lam_transform_multiply(lam_transform_translation(lami_vec3(1e5, 0, -1e5)),
                               lam_transform_scaling(lami_vec3(-0.00254, 0.00254, 0.00254)));
    lam_sheet *sheet = lay_out(make_plate(), place,
                               (lam_sheet_desc){.unit_mm = 1000, .scale = 0.25, .inches = true});
    cr_assert_eq(count_texts(sheet, LAM_SHEET_DIMENSIONS, "10") +
                     count_texts(sheet, LAM_SHEET_DIMENSIONS, "6") +
                     count_texts(sheet, LAM_SHEET_DIMENSIONS, "1"),
                 3);
    cr_assert_eq(count_texts(sheet, LAM_SHEET_TITLE_BLOCK, "1:4"), 1);
    lam_sheet_destroy(sheet);
}

Test(sheets, refuse_what_cannot_be_drawn_and_say_what_would_fit) {
    const lam_placed_shape part = {make_plate(), lami_identity()};
    const lam_clip_plane behind = {{0, -1, 0, 20}};
    char long_text[LAM_MAX_FIELD_SIZE + 2] = {0};
    memset(long_text, 'x', sizeof(long_text) - 1);
    lam_sheet *sheet = NULL;
    cr_fails(lam_sheet_create(NULL, &sheet), LAM_ERROR_ARGUMENT);
    cr_fails(lam_sheet_create(LAM_DESC(lam_sheet_desc, .parts = &part, .part_count = 1, .scale = 5),
                              &sheet),
             LAM_ERROR_LIMIT);
    cr_assert(strstr(lam_error_message(), "at 5:1") && strstr(lam_error_message(), "is 1:1"));
    cr_fails(
        lam_sheet_create(
            LAM_DESC(lam_sheet_desc, .parts = &part, .part_count = 1, .author = long_text), &sheet),
        LAM_ERROR_LIMIT);
    cr_fails(
        lam_sheet_create(LAM_DESC(lam_sheet_desc, .parts = &part, .part_count = 1, .title = "\xFF"),
                         &sheet),
        LAM_ERROR_ARGUMENT);
    cr_fails(lam_sheet_create(
                 LAM_DESC(lam_sheet_desc, .parts = &part, .part_count = 1, .paper = 99), &sheet),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_sheet_create(LAM_DESC(lam_sheet_desc, .parts = &part, .part_count = 1,
                                       .clip_planes = &behind, .clip_plane_count = 1),
                              &sheet),
             LAM_ERROR_ARGUMENT);
    cr_assert_null(sheet);
    lam_shape_unref(part.shape);
}

Test(sheets, of_a_context_survive_failed_allocations) {
    test_watch_allocations();
    const lam_clip_plane plane = {{0, 1, 0, -20}};
    lam_context *context = NULL;
    lam_shape *plate = make_plate();
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_context_display_shape(context, plate, NULL));
    lam_sheet *sheet = NULL;
    for (size_t failing = 1; !sheet; failing += getenv("LAMINA_TEST_FULL") ? 1 : 7) {
        test_fail_allocation(failing);
        const lam_status status = lam_context_create_sheet(
            context, LAM_DESC(lam_sheet_desc, .clip_planes = &plane, .clip_plane_count = 1),
            &sheet);
        cr_assert(status == LAM_OK ? sheet != NULL : status == LAM_ERROR_MEMORY, "%s",
                  lam_error_message());
    }
    test_fail_allocation(0);
    arc_at(sheet, TOP, lami_vec3(30, 20, 0), 6);
    lam_sheet_destroy(sheet);
    lam_context_destroy(context);
    lam_shape_unref(plate);
    cr_assert_eq(test_live_blocks(), 0);
}

Test(arrays, keep_arcs_that_lie_in_order_within_static_lines) {
    const float ends[12] = {0};
    lam_arc arcs[] = {{0, 1, .u = {1, 0, 0}}, {1, 1, .u = {2, 0, 0}}};
    lam_array_desc desc = {sizeof(desc),      LAM_LINES,      .vertex_count = 4,
                           .positions = ends, .arc_count = 2, .arcs = arcs};
    lam_array *array = NULL;
    cr_ok(lam_array_create(&desc, &array));
    arcs[1].u.x = NAN;
    cr_assert(lam_array_get_data(array)->arc_count == 2 &&
              lam_array_get_data(array)->arcs[1].u.x == 2);
    lam_array_unref(array);
    cr_fails(lam_array_create(&desc, &array), LAM_ERROR_ARGUMENT);
    arcs[1] = (lam_arc){1, 2};
    cr_fails(lam_array_create(&desc, &array), LAM_ERROR_ARGUMENT);
    arcs[1] = (lam_arc){0, 1};
    cr_fails(lam_array_create(&desc, &array), LAM_ERROR_ARGUMENT);
}
