/* What results look like, held against the geometry of a block and of fields that are known. */
#include "tests/results/block.h"

#include <stdlib.h>

#define PLAIN 0x808080FFU
#define MAGENTA 0xFF00FFFFU

#define TestBothDrivers(suite, name)                                                               \
    static void name(fixture_driver driver);                                                       \
    Test(suite, name##_on_software) {                                                              \
        name(FIXTURE_SOFTWARE);                                                                    \
    }                                                                                              \
    Test(suite, name##_on_opengl) {                                                                \
        name(FIXTURE_OPENGL);                                                                      \
    }                                                                                              \
    static void name(fixture_driver driver)

static double oblique(lam_vec3 p) {
    return 0.6 * p.x + 0.3 * p.y + 0.5 * p.z - 1;
}

/* Every pixel of the square shows the band of the field on a plane, but for those at a border. */
static void expect_bands(const block *b, field *value, lam_plane plane, lam_element_kind kind) {
    for (int i = 0; i < 40 * 40; i++) {
        const int row = i / 40;
        lam_vec3 p = {i % 40 - 19.5, row - 19.5, 0};
        p.z = -lami_plane_value(plane, p) / plane.c;
        if (fabs(remainder(value(p), 10)) > 1.8)
            cr_assert_eq(fixture_pixel_at(&b->f, p.x, p.y, p.z), band_color(value(p)),
                         "kind %d at %g, %g", kind, p.x, p.y);
    }
    cr_assert_eq(test_count_pixels(b->f.image, WHITE, 0), BLOCK_VIEW * BLOCK_VIEW - 40 * 40);
}

TestBothDrivers(drawing, each_kind_shows_its_field_on_the_skin_and_in_sections) {
    const lam_plane planes[] = {{0.2, -0.3, -1, 3},
                                {0, 0, -1, 0}}; /* The second is between cells. */
    block shown = block_open(driver, LAM_TRIANGLE_3, 1);
    for (lam_element_kind kind = LAM_TRIANGLE_3; kind <= LAM_HEXAHEDRON_20; kind++) {
        block b = block_open(FIXTURE_SOFTWARE, kind, 2);
        const bool is_solid = kind >= LAM_TETRAHEDRON_4;
        lam_target *own = b.f.target;
        b.f.target = shown.f.target; /* One driver for all, which compiles its shaders once. */
        cr_ok(lam_view_set_target(b.f.view, b.f.target));
        block_set_field(&b, oblique, false);
        fixture_draw(&b.f);
        expect_bands(&b, oblique, (lam_plane){0, 0, -1, is_solid ? 20 : 0}, kind);
        for (int i = 0; is_solid && i < 2; i++) {
            block_cut(&b, planes[i]);
            fixture_draw(&b.f);
            expect_bands(&b, oblique, planes[i], kind);
        }
        b.f.target = own;
        block_close(&b);
    }
    block_close(&shown);
}

Test(drawing, a_section_that_is_cut_in_several_runs_is_whole) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_TETRAHEDRON_4, 16);
    const lam_plane plane = {0.2, -0.3, -1, 3};
    block_set_field(&b, oblique, false);
    block_cut(&b, plane);
    fixture_draw(&b.f);
    expect_bands(&b, oblique, plane, LAM_TETRAHEDRON_4);
    block_close(&b);
}

Test(drawing, bands_stay_sharp_in_a_close_up) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_QUADRANGLE_4, 1);
    block_set_field(&b, along_x, false);
    cr_ok(lam_camera_set_height(b.f.camera, 0.1));
    cr_assert_eq(test_count_pixels(fixture_draw(&b.f), GREEN, 0), BLOCK_VIEW * BLOCK_VIEW / 2);
    block_close(&b);
}

Test(drawing, only_the_skin_is_drawn) {
    /* Per cell of the cube's sides; a wedge has triangles at the top and the bottom alone. */
    const uint64_t expected[] = {6UL * 2,           6UL * 8, 6UL * 4, 6UL * 8,
                                 4UL * 4 + 2UL * 2, 6UL * 8, 6UL * 4, 6UL * 8};
    for (lam_element_kind kind = LAM_TETRAHEDRON_4; kind <= LAM_HEXAHEDRON_20; kind++) {
        block b = block_open(FIXTURE_SOFTWARE, kind, 3);
        cr_assert_eq(block_triangles(&b), 9 * expected[kind - LAM_TETRAHEDRON_4], "kind %d", kind);
        block_close(&b);
    }
}

static double bowl(lam_vec3 p) {
    return (p.x * p.x + 2 * p.y * p.y + p.x * p.z + 3 * p.z * p.z) / 50;
}

/* The middle of an element, or of a face, is no node: it takes the quadratic shape functions. */
Test(drawing, a_quadratic_field_is_exact_in_the_middle_of_quadratic_elements) {
    const struct {
        lam_element_kind kind;
        lam_vec3 middle;
    } cases[] = {{LAM_QUADRANGLE_8, {0, 0, 0}},
                 {LAM_TETRAHEDRON_10, {10, 0, -10}},
                 {LAM_PYRAMID_13, {0, 0, -15}},
                 {LAM_WEDGE_15, {20.0 / 3, -20.0 / 3, 0}},
                 {LAM_HEXAHEDRON_20, {0, 0, 0}}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        block b = block_open(FIXTURE_SOFTWARE, cases[i].kind, 1);
        block_set_field(&b, bowl, false);
        cr_near(lam_results_probe(b.object, FIRST_ID, cases[i].middle), bowl(cases[i].middle),
                1e-4);
        block_close(&b);
    }
}

static void show_edges(const block *b, const lam_results_style *style) {
    lam_results_style marked = *style;
    marked.edge_color = marked.node_color = fixture_color(MAGENTA);
    cr_ok(lam_results_set_style(b->object, &marked));
    cr_ok(lam_object_set_line_width(b->object, 2));
    cr_ok(lam_object_set_display_mode(b->object, LAM_DISPLAY_SHADED_EDGES));
}

TestBothDrivers(drawing, edges_outlines_nodes_and_shrinking) {
    block b = block_open(driver, LAM_HEXAHEDRON_20, 2);
    show_edges(&b, LAM_DESC(lam_results_style, .shrink = 0));
    fixture_draw(&b.f);
    cr_shows(&b.f, 0.5, 7.5, 0, MAGENTA, 2);
    cr_shows(&b.f, 10.5, 10.5, 0, PLAIN, 0);
    show_edges(&b, LAM_DESC(lam_results_style, .outline_only = true, .nodes = true));
    fixture_draw(&b.f);
    cr_shows(&b.f, 0.5, 5.5, 0, PLAIN, 0);
    cr_shows(&b.f, 19.5, 5.5, 0, MAGENTA, 2);
    cr_shows(&b.f, 0.5, 10.5, 0, MAGENTA, 16);
    block_cut(&b, (lam_plane){0, 0, -1, 5});
    show_edges(&b, LAM_DESC(lam_results_style, .shrink = 0));
    fixture_draw(&b.f);
    cr_shows(&b.f, 0.5, 7.5, 0, MAGENTA, 2);
    cr_shows(&b.f, 10.5, 10.5, 0, PLAIN, 0);
    cr_ok(lam_object_set_display_mode(b.object, LAM_DISPLAY_WIREFRAME));
    fixture_draw(&b.f);
    cr_shows(&b.f, 10.5, 10.5, 0, WHITE, 0);
    cr_ok(lam_results_set_style(b.object, LAM_DESC(lam_results_style, .shrink = 0.3)));
    cr_ok(lam_object_set_display_mode(b.object, LAM_DISPLAY_SHADED));
    cr_assert_eq(test_count_pixels(fixture_draw(&b.f), PLAIN, 0), 4UL * 14 * 14);
    block_close(&b);
}

static double slanted(lam_vec3 p) {
    return 2 * p.x - 4;
}

TestBothDrivers(drawing, isolines_lie_at_their_levels_and_follow_a_deformation) {
    block b = block_open(driver, LAM_TETRAHEDRON_4, 3);
    show_edges(&b, LAM_DESC(lam_results_style, .outline_only = true));
    block_set_field(&b, slanted, true);
    block_displace(&b, lam_transform_translation(lami_vec3(0, 0, 0)));
    for (int i = 0; i < 2; i++) {
        const double stretch = 1 + 0.5 * i;
        cr_ok(lam_results_set_deformation(b.object, stretch - 1));
        fixture_draw(&b.f);
        for (int level = -10; level <= 10; level += 10) {
            const double x = (level + 4) / 2.0 * stretch;
            cr_shows(&b.f, x, 3.5, 0, MAGENTA, 2);
            cr_shows(&b.f, x + 2.5, 3.5, 0, band_color(level + 5), 0);
        }
    }
    lam_results_values values = LAM_INIT(lam_results_values);
    cr_ok(lam_results_get_values(b.object, &values));
    values.levels = (const double[]){4};
    values.level_count = 1;
    values.only_isolines = true;
    cr_ok(lam_results_set_values(b.object, &values));
    fixture_draw(&b.f);
    cr_shows(&b.f, 5.5, 3.5, 0, BLUE, 2);
    cr_shows(&b.f, -4.5, 3.5, 0, PLAIN, 0);
    block_close(&b);
}

static double missing_on_the_left(lam_vec3 p) {
    return p.x < -15 ? NAN : p.x;
}

TestBothDrivers(drawing, what_has_no_value_stays_plain) {
    block b = block_open(driver, LAM_HEXAHEDRON_8, 2);
    block_set_field(&b, missing_on_the_left, false);
    for (int i = 0; i < 2; i++) {
        fixture_draw(&b.f);
        cr_shows(&b.f, -3, 5, 0, PLAIN, 0);
        cr_shows(&b.f, 5, 5, 0, BLUE, 0);
        block_cut(&b, (lam_plane){0, 0, -1, -5});
    }
    cr_assert(isnan(lam_results_probe(b.object, FIRST_ID, lami_vec3(-3, -3, -3))));
    cr_near(lam_results_probe(b.object, FIRST_ID, lami_vec3(0, -3, -7)), 0, 1e-5);

    const float per_element[] = {1, NAN, 5, 1, 3, 3, 3, 3};
    const lam_color colors[] = {fixture_color(RED), fixture_color(GREEN)};
    cr_ok(lam_results_set_values(
        b.object,
        LAM_DESC(lam_results_values, .values = per_element, .count = 8, .per_element = true,
                 .scale = LAM_DESC(lam_color_scale_desc, .colors = colors, .color_count = 2))));
    fixture_draw(&b.f);
    cr_shows(&b.f, -1, -1, 0, RED, 1);
    cr_shows(&b.f, 1, -1, 0, PLAIN, 0);
    cr_shows(&b.f, -1, 1, 0, GREEN, 1);
    cr_near(lam_results_probe(b.object, FIRST_ID + 2, lami_vec3(-3, 3, -3)), 5, 0);
    cr_ok(lam_results_set_values(b.object, NULL));
    cr_assert_eq(test_count_pixels(fixture_draw(&b.f), PLAIN, 0), 40UL * 40);
    block_close(&b);
}

TestBothDrivers(drawing, a_beam_changes_colour_at_the_borders_of_bands) {
    block b = block_open(driver, driver == FIXTURE_SOFTWARE ? LAM_BEAM_2 : LAM_BEAM_3, 1);
    block_set_field(&b, along_x, false);
    fixture_draw(&b.f);
    for (int x = -18; x < 20; x += 5)
        cr_shows(&b.f, x, -20, 0, band_color(x), 1);
    cr_assert_eq(block_pick(&b, 3, -18, LAM_SELECT_ELEMENTS).owner.id, FIRST_ID);
    cr_near(lam_results_probe(b.object, FIRST_ID, lami_vec3(7, -20, 0)), 7, 1e-5);
    block_close(&b);
}

TestBothDrivers(drawing, arrows_start_or_end_at_their_nodes) {
    block b = block_open(driver, LAM_QUADRANGLE_4, 1);
    const float vectors[4][3] = {{0, -1, 0}, {NAN, 0, 0}, {2, 0, 0}, {0, 0, 0}};
    lam_results_arrows arrows = *LAM_DESC(lam_results_arrows, .vectors = *vectors, .count = 4,
                                          .scale = 9, .color = fixture_color(RED));
    cr_ok(lam_results_set_arrows(b.object, &arrows));
    cr_near_vec3(lam_object_box(b.object).max, lami_vec3(38, 21.8, 1.8), 0.15);
    cr_near(lam_object_box(b.object).min.y, -29, 1e-4);
    fixture_draw(&b.f);
    cr_shows(&b.f, 33.5, 20.5, 0, RED, 0);
    cr_ok(lam_results_set_hidden(b.object, LAM_OWNER_NODE, &b.node_ids[0], 1, true));
    cr_near(lam_object_box(b.object).min.y, -20, 1e-4);
    arrows.inward = true;
    cr_ok(lam_results_set_arrows(b.object, &arrows));
    fixture_draw(&b.f);
    cr_shows(&b.f, 15.5, 20.5, 0, RED, 0);
    cr_near(lam_object_box(b.object).max.x, 20, 1e-4);
    block_close(&b);
}

Test(drawing, arrows_stand_on_the_skin_and_are_thinned_to_their_limit) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, 3);
    float vectors[3 * 64];
    for (int i = 0; i < 3 * 64; i++)
        vectors[i] = 1;
    const uint64_t bare = block_triangles(&b);
    const struct {
        lam_results_arrows arrows;
        uint64_t count;
    } cases[] = {{{.count = 64}, 64 - 8},
                 {{.count = 64, .everywhere = true}, 64},
                 {{.count = 64, .limit = 10}, 10},
                 {{.count = 27, .per_element = true}, 26}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        lam_results_arrows arrows = cases[i].arrows;
        arrows.struct_size = sizeof arrows;
        arrows.vectors = vectors;
        cr_ok(lam_results_set_arrows(b.object, &arrows));
        cr_assert_eq(block_triangles(&b) - bare, 48 * cases[i].count, "case %zu", i);
    }
    block_close(&b);
}

TestBothDrivers(drawing, a_section_follows_the_deformation_and_the_other_planes) {
    block b = block_open(driver, LAM_WEDGE_6, 8);
    block_set_field(&b, along_z, false);
    block_displace(&b, (lam_transform){{{0}, {0}, {0, 0, 0, 10}}});
    block_cut(&b, (lam_plane){0, 0, -1, 5});
    for (int factor = -1; factor <= 2; factor++) {
        cr_ok(lam_results_set_deformation(b.object, factor));
        cr_assert_eq(test_count_pixels(fixture_draw(&b.f), band_color(5 - 10 * factor), 0), 1600);
    }
    cr_ok(lam_results_set_displacements(b.object, NULL, 0));
    /* A chain takes out only the corner where both planes cut, and a third plane the far side. */
    const lam_clip_plane planes[] = {
        {{0, 0, -1, 3}}, {{-1, 0, 0, 2}, .chained = true}, {{0, -1, 0, 11}}};
    cr_ok(lam_view_set_clip_planes(b.f.view, planes, 3));
    cr_assert_eq(test_count_pixels(fixture_draw(&b.f), BLUE, 0), 18UL * 31);
    cr_assert_eq(test_count_pixels(b.f.image, BLACK, 0), 22UL * 31);
    cr_ok(lam_results_set_style(b.object, LAM_DESC(lam_results_style, .hollow = true)));
    cr_assert_eq(test_count_pixels(fixture_draw(&b.f), RED, 0), 18UL * 31);
    block_close(&b);
}

TestBothDrivers(drawing, an_instance_far_away_is_cut_by_a_plane_of_its_own) {
    block b = block_open(driver, LAM_PYRAMID_5, 2);
    block_set_field(&b, along_z, false);
    const lam_vec3 place = {1e9, 0, 30};
    lam_object *copy;
    cr_ok(lam_object_create_instance(b.object, &copy));
    cr_ok(lam_object_set_transform(copy, lam_transform_translation(place)));
    cr_ok(lam_object_set_clip_planes(copy, &(lam_clip_plane){{0, 0, -1, 25}}, 1));
    cr_ok(lam_context_display(b.context, copy));
    fixture_look(&b.f, lami_vec3(1e9, 0, 200), place);
    cr_ok(lam_camera_set_height(b.f.camera, BLOCK_VIEW));
    cr_assert_eq(test_count_pixels(fixture_draw(&b.f), GREEN, 0), 1600);
    const lam_hit hit = block_pick(&b, 3, 4, LAM_SELECT_ELEMENTS);
    cr_assert_eq(hit.object, copy);
    cr_near(lam_results_probe(copy, hit.owner.id, hit.point), -5, 0.01);
    lam_object_unref(copy);
    block_close(&b);
}

/* Anything that drew the skin anew would allocate by its size. */
Test(drawing, animating_keeps_the_arrays) {
    test_watch_allocations();
    size_t allocations[2];
    for (int i = 0; i < 2; i++) {
        block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, i ? 20 : 2);
        block_displace(&b, lam_transform_translation(lami_vec3(0, 0, 0)));
        for (int frame = 0; frame < 3; frame++) {
            fixture_draw(&b.f);
            allocations[i] = test_allocation_count();
            cr_ok(lam_results_set_deformation(b.object, 0.25 * frame));
            allocations[i] = test_allocation_count() - allocations[i];
        }
        cr_assert_eq(test_count_pixels(fixture_draw(&b.f), PLAIN, 0), 60UL * 60);
        cr_assert_eq(lam_results_deformation(b.object), 0.5);
        block_close(&b);
    }
    cr_assert_eq(allocations[1], allocations[0]);
}
