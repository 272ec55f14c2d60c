/* Edges as a context draws them. */
#include "tests/context/viewer.h"

static void ink_edges(lam_object *object, uint32_t color) {
    cr_ok(
        lam_object_set_edge_style(object, LAM_DESC(lam_edge_style, .color = fixture_color(color))));
}

/* How much black there is in the nine pixels around a point. */
static double ink_near(const test_viewer *viewer, lam_vec3 point) {
    const lam_vec3 pixel = lam_camera_project(viewer->f.camera, point);
    return viewer_ink(viewer, (lam_rect){(int)pixel.x - 1, (int)pixel.y - 1, 3, 3});
}

VIEWER_TEST(pitfalls, edges_stay_behind_a_thin_plate_and_unbroken_on_it) {
    ink_edges(viewer_show_box(viewer, lami_vec3(-90, -70, -0.5), lami_vec3(90, 70, 0), WHITE),
              BLACK);
    ink_edges(viewer_show_box(viewer, lami_vec3(-9, -9, -20), lami_vec3(9, 9, -0.5), WHITE), BLUE);
    fixture_look(&viewer->f, lami_vec3(300, -250, 600), lami_vec3(0, 0, 0));
    for (int zoom = 1; zoom <= 8; zoom *= 2) {
        cr_ok(lam_camera_set_height(viewer->f.camera, 220 * zoom));
        fixture_draw(&viewer->f);
        for (int i = -8; i <= 8; i++) {
            cr_assert_lt(ink_near(viewer, lami_vec3(i, 9, -0.5)), 0.01);
            cr_assert_lt(ink_near(viewer, lami_vec3(9, i, -0.5)), 0.01);
            cr_assert_gt(ink_near(viewer, lami_vec3(10 * i, 70, 0)), 2);
            cr_assert_gt(ink_near(viewer, lami_vec3(90, 8 * i, 0)), 2);
        }
    }
}

VIEWER_TEST(pitfalls, edges_and_outlines_scale_with_the_pixel_ratio) {
    lam_object *box = viewer_show_box(viewer, lami_vec3(-60, -40, -9), lami_vec3(60, 40, 9), WHITE);
    ink_edges(box, BLACK);
    cr_ok(lam_object_set_line_width(box, 2));
    cr_ok(lam_context_set_section(viewer->context, viewer->f.view,
                                  &(lam_clip_plane){.plane = {-1, 0, 0, 20}}, 1));
    cr_ok(lam_context_set_section_style(viewer->context,
                                        LAM_DESC(lam_section_style, .outline_width = 4)));
    const double ratios[] = {1, 2, 1.5};
    for (size_t i = 0; i < LAMI_COUNT(ratios); i++) {
        cr_ok(lam_view_set_pixel_ratio(viewer->f.view, ratios[i]));
        fixture_draw(&viewer->f);
        cr_near(viewer_ink(viewer, (lam_rect){80, 100, 20, 1}), 2 * ratios[i], 0.6);
        cr_near(viewer_ink(viewer, (lam_rect){160, 100, 20, 1}), 4 * ratios[i], 0.6);
        cr_assert_eq(viewer_pick(viewer, 92, 100), box);
    }
}

VIEWER_TEST(pitfalls, edges_of_width_12_are_12_pixels_wide_with_whole_corners) {
    lam_object *box = viewer_show_box(viewer, lami_vec3(-60, -40, -9), lami_vec3(60, 40, 9), WHITE);
    ink_edges(box, BLACK);
    cr_ok(lam_object_set_line_width(box, 12));
    fixture_draw(&viewer->f);
    cr_near(viewer_ink(viewer, (lam_rect){75, 100, 30, 1}), 12, 0.1);
    cr_near(viewer_ink(viewer, (lam_rect){150, 45, 1, 30}), 12, 0.1);
    cr_near(viewer_ink(viewer, (lam_rect){80, 50, 10, 10}), 9 * lami_radians(180), 2.5);
    cr_near(viewer_ink(viewer, (lam_rect){90, 60, 6, 6}), 36, 0.1);
}

/* With black edges of width 4, measures the upright line through a point. */
static double width_of_line(test_viewer *viewer, lam_object *object, lam_edge_style style,
                            lam_vec3 point) {
    style.struct_size = sizeof style;
    style.color = fixture_color(BLACK);
    cr_ok(lam_object_set_edge_style(object, &style));
    cr_ok(lam_object_set_line_width(object, 4));
    fixture_draw(&viewer->f);
    const lam_vec3 pixel = lam_camera_project(viewer->f.camera, point);
    return viewer_ink(viewer, (lam_rect){(int)pixel.x - 8, (int)pixel.y, 16, 1});
}

VIEWER_TEST(edges, that_are_tangent_are_thin_unless_asked) {
    const lam_profile_point slot[] = {{-40, -30, 0}, {0, -30, 180}, {0, 30, 0}, {-40, 30, 0}};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_extrusion(&(lam_profile){slot, 4}, 1, 60, NULL, &shape));
    lam_object *object = viewer_show_shape(viewer, shape, WHITE);
    cr_ok(lam_camera_set_standard_view(viewer->f.camera, LAM_VIEW_FRONT));
    const double widths[] = {2, 4, 2, 0};
    for (lam_edge_weight weight = 0; weight <= LAM_EDGES_HIDDEN; weight++)
        cr_near(width_of_line(viewer, object, (lam_edge_style){.tangent = weight},
                              lami_vec3(0, -30, 30)),
                widths[weight], 0.6);
}

VIEWER_TEST(edges, show_a_cylinders_silhouettes_but_not_its_seam_unless_asked) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_cylinder(30, 60, NULL, &shape));
    lam_object *object = viewer_show_shape(viewer, shape, WHITE);
    cr_ok(lam_camera_set_standard_view(viewer->f.camera, LAM_VIEW_RIGHT));
    const double widths[] = {0, 4, 2, 0};
    for (lam_edge_weight weight = 0; weight <= LAM_EDGES_HIDDEN; weight++)
        cr_near(
            width_of_line(viewer, object, (lam_edge_style){.seam = weight}, lami_vec3(30, 0, 30)),
            widths[weight], 0.6);
    const lam_vec3 side = {0, 30, 30};
    cr_assert_gt(width_of_line(viewer, object, (lam_edge_style){0}, side), 2);
    cr_near(width_of_line(viewer, object, (lam_edge_style){.no_silhouettes = true}, side), 0, 0.01);
}

VIEWER_TEST(edges, outline_a_black_cap_in_grey) {
    viewer_show_box(viewer, lami_vec3(-60, -40, -9), lami_vec3(60, 40, 9), BLACK);
    cr_ok(lam_context_set_section(viewer->context, viewer->f.view,
                                  &(lam_clip_plane){.plane = {0, 0, -1, 0}}, 1));
    cr_ok(lam_context_set_section_style(viewer->context,
                                        LAM_DESC(lam_section_style, .outline_width = 6)));
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, 58.5, 0, 0, 0x606060FFU, 16);
}

VIEWER_TEST(edges, are_light_on_a_black_part_and_dark_on_others) {
    lam_object *box = viewer_show_box(viewer, lami_vec3(-60, -40, -9), lami_vec3(60, 40, 9), BLACK);
    cr_ok(lam_object_set_line_width(box, 4));
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, 59.5, 0, 9, 0x606060FFU, 16);
    cr_ok(lam_object_set_color(box, fixture_color(BLUE)));
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, 59.5, 0, 9, BLACK, 40);
}

/* A red cylinder from the side, before a blue plate, in one mode. */
static void draw_in_mode(test_viewer *viewer, int mode) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_cylinder(40, 60, NULL, &shape));
    lam_object *cylinder = viewer_show_shape(viewer, shape, RED);
    ink_edges(cylinder, BLACK);
    cr_ok(lam_object_set_line_width(cylinder, 5));
    cr_ok(lam_object_set_display_mode(cylinder, mode));
    viewer_show_box(viewer, lami_vec3(-90, -20, 20), lami_vec3(-80, 20, 40), BLUE);
    fixture_look(&viewer->f, lami_vec3(500, 0, 30), lami_vec3(0, 0, 30));
    fixture_draw(&viewer->f);
}

VIEWER_TEST(modes, wireframe_has_silhouettes_and_neither_seam_nor_surface) {
    draw_in_mode(viewer, LAM_DISPLAY_WIREFRAME);
    cr_shows(&viewer->f, 0, 40, 30, BLACK, 1);
    cr_shows(&viewer->f, 0, -40, 30, BLACK, 1);
    cr_shows(&viewer->f, 0, 0, 30, BLUE, 1);
    cr_shows(&viewer->f, 40, 0, 10, WHITE, 1);
}

VIEWER_TEST(modes, ghost_lets_what_is_behind_show_through_both_its_sides) {
    draw_in_mode(viewer, LAM_DISPLAY_GHOST);
    const double through = 0.86 * 0.86;
    cr_shows(&viewer->f, 0, 5, 30, fixture_encode(1 - through, 0, through), 3);
    cr_shows(&viewer->f, 0, 5, 60, BLACK, 200);
}

VIEWER_TEST(modes, ghost_shows_both_faces_where_parts_touch) {
    cr_ok(lam_context_set_display_mode(viewer->context, NULL, LAM_DISPLAY_GHOST));
    viewer_show_box(viewer, lami_vec3(-90, -70, -9), lami_vec3(90, 70, 0), BLACK);
    viewer_show_box(viewer, lami_vec3(-50, -40, 0), lami_vec3(50, 40, 9), BLACK);
    const double through = pow(0.86, 4);
    for (int method = LAM_TRANSPARENCY_PEEL; method <= LAM_TRANSPARENCY_DUAL_PEEL; method++) {
        fixture_set_effects(&viewer->f, LAM_DESC(lam_effects, .transparency = method));
        fixture_draw(&viewer->f);
        cr_shows(&viewer->f, 10, 5, 0, fixture_encode(through, through, through), 2);
    }
}

VIEWER_TEST(modes, box_has_corners_that_the_part_lacks) {
    draw_in_mode(viewer, LAM_DISPLAY_BOX);
    fixture_look(&viewer->f, lami_vec3(0, 0, 500), lami_vec3(0, 0, 0));
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, 40, 40, 60, BLACK, 1);
    cr_shows(&viewer->f, 28, 28, 60, WHITE, 1);
}

static void show_drawn_box(test_viewer *viewer, lam_vec3 min, lam_vec3 max) {
    lam_object *box = viewer_show_box(viewer, min, max, WHITE);
    cr_ok(lam_object_set_edge_style(
        box, LAM_DESC(lam_edge_style, .color = fixture_color(BLACK), .dash_hidden = true)));
    cr_ok(lam_object_set_display_mode(box, LAM_DISPLAY_HIDDEN_LINE));
}

/* Six hidden edges, which start at different places, lie along y = 20. */
VIEWER_TEST(modes, hidden_lines_that_coincide_are_dashed_as_one) {
    cr_ok(lam_object_set_line_width(lam_context_defaults(viewer->context), 5));
    show_drawn_box(viewer, lami_vec3(-120, -80, 0), lami_vec3(120, 80, 9));
    for (int i = 1; i <= 3; i++)
        show_drawn_box(viewer, lami_vec3(-90 - 3 * i, -20, -10 * i),
                       lami_vec3(40 * i - 11, 20, 5 - 10 * i));
    fixture_draw(&viewer->f);
    const double dashes = 0.75 * 0.6 * 5;
    cr_near(viewer_ink(viewer, (lam_rect){80, 74, 80, 12}) / 80, dashes, 0.2);
    cr_near(viewer_ink(viewer, (lam_rect){224, 74, 32, 12}) / 32, dashes, 0.2);
}

/* Instances of one shape, with a little over two million triangles in all. */
static void show_many_triangles(test_viewer *viewer, lam_vec3 place) {
    lam_shape *ball = NULL;
    cr_ok(lam_shape_create_sphere(1, LAM_DESC(lam_facet_desc, .facet_angle = 3), &ball));
    for (size_t count = 0; count <= 2000000; count += lam_shape_triangle_count(ball))
        cr_ok(lam_object_set_transform(viewer_show_shape(viewer, lam_shape_ref(ball), WHITE),
                                       lam_transform_translation(place)));
    lam_shape_unref(ball);
}

VIEWER_TEST(modes, hidden_lines_are_dashed_however_many_triangles_there_are) {
    cr_ok(lam_object_set_line_width(lam_context_defaults(viewer->context), 5));
    show_drawn_box(viewer, lami_vec3(-120, -80, 0), lami_vec3(120, 80, 9));
    show_drawn_box(viewer, lami_vec3(-90, -20, -10), lami_vec3(90, 20, -5));
    const lam_rect across_line = {80, 74, 80, 12};
    show_many_triangles(viewer, lami_vec3(900, 0, 0));
    fixture_draw(&viewer->f);
    cr_near(viewer_ink(viewer, across_line) / 80, 0.75 * 0.6 * 5, 0.2);
    cr_assert(lam_context_has_exact_lines(viewer->context, viewer->f.view));
    /* Within sight, they are too many for exact lines. Dashes may then fill each other's gaps. */
    show_many_triangles(viewer, lami_vec3(160, 0, 0));
    fixture_draw(&viewer->f);
    cr_assert(!lam_context_has_exact_lines(viewer->context, viewer->f.view));
    cr_near(viewer_ink(viewer, across_line) / 80, 0.875 * 0.6 * 5, 0.6);
    cr_near(viewer_ink(viewer, (lam_rect){80, 14, 80, 12}) / 80, 5, 0.6);
}

Test(edges, of_a_mesh_of_over_a_million_triangles_include_its_silhouettes) {
    /* A smooth tube of 16 sides, in very many rings. */
    enum { SIDES = 16, RINGS = 31300 };
    lam_vec3 *points = lam_alloc((size_t)SIDES * (RINGS + 1), sizeof(*points));
    uint32_t *indices = lam_alloc((size_t)SIDES * RINGS, 6 * sizeof(*indices));
    cr_assert(points && indices);
    for (uint32_t i = 0; i < SIDES * (RINGS + 1); i++) {
        const uint32_t ring = i / SIDES;
        const uint32_t next = ring * SIDES + (i + 1) % SIDES;
        const double angle = 2 * LAMI_PI * (i % SIDES) / SIDES;
        points[i] = lami_vec3(ring - 300.0, 40 * cos(angle), 40 * sin(angle));
        if (ring < RINGS)
            memcpy(&indices[6 * (size_t)i],
                   (uint32_t[]){i, next, next + SIDES, i, next + SIDES, i + SIDES}, 24);
    }
    lam_shape *tube = NULL;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = (size_t)SIDES * (RINGS + 1),
                                    .double_positions = (const double *)points,
                                    .index_count = (size_t)6 * SIDES * RINGS, .indices = indices),
                           &tube));
    lam_free(points);
    lam_free(indices);
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *object = viewer_show_shape(&viewer, tube, WHITE);
    ink_edges(object, BLACK);
    fixture_draw(&viewer.f);
    cr_assert_gt(ink_near(&viewer, lami_vec3(0, 40, 0)), 1.5);
    viewer_close(&viewer);
}
