#include "ais/context/context.h"
#include "base/clip.h"
#include "tests/context/viewer.h"

static void cut_at(test_viewer *viewer, lam_plane plane) {
    cr_ok(lam_context_set_section(viewer->context, viewer->f.view, &(lam_clip_plane){plane}, 1));
}

static void cap_plainly(test_viewer *viewer, lam_color color) {
    cr_ok(lam_context_set_section_style(
        viewer->context, LAM_DESC(lam_section_style, .cap_color = color, .no_hatching = true)));
}

static size_t count_cuts(test_viewer *viewer) {
    size_t count = 0;
    cr_ok(lam_context_get_cut_count(viewer->context, viewer->f.view, &count));
    return count;
}

static lam_cut cut_of(test_viewer *viewer, const lam_object *object) {
    lam_cut cut = LAM_INIT(lam_cut);
    for (size_t i = 0; !cut.section || cut.object != object; i++)
        cr_ok(lam_context_get_cut(viewer->context, viewer->f.view, i, &cut));
    return cut;
}

/* 20 wide, from z = 0 to 20, with a bore of 10. */
static lam_object *show_bored_cube(test_viewer *viewer) {
    const lam_profile_point square[] = {{-10, -10, 0}, {10, -10, 0}, {10, 10, 0}, {-10, 10, 0}};
    const lam_profile_point bore[] = {{5, 0, 180}, {-5, 0, 180}};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_extrusion((lam_profile[]){{square, 4}, {bore, 2}}, 2, 20,
                                     LAM_DESC(lam_facet_desc, .facet_angle = 2), &shape));
    return viewer_show_shape(viewer, shape, RED);
}

Test(cuts, give_their_loops_and_area_in_the_world_without_a_redraw) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *cube = show_bored_cube(&viewer);
    cr_assert_eq(count_cuts(&viewer), 0);
    cut_at(&viewer, (lam_plane){0, 0, -2, 14});
    const double area = 400 - 25 * lami_radians(180);
    const lam_section *section = cut_of(&viewer, cube).section;
    cr_assert_eq(section->loop_count, 2);
    cr_near(section->area, area, 0.03);
    cr_ok(lam_object_set_transform(cube, lam_transform_scaling((lam_vec3){-2, 3, 1})));
    section = cut_of(&viewer, cube).section;
    cr_near(section->area, 6 * area, 0.18);
    cr_near(section->points[0].z, 7, 1e-6);
    lam_cut cut = LAM_INIT(lam_cut);
    cr_fails(lam_context_get_cut(viewer.context, viewer.f.view, 1, &cut), LAM_ERROR_ARGUMENT);
    cr_ok(lam_context_erase(viewer.context, cube));
    cr_assert_eq(count_cuts(&viewer), 0);
    viewer_close(&viewer);
}

static const lam_structure *cap_of(test_viewer *viewer, const lam_object *object) {
    const lami_caps *caps = NULL;
    cr_ok(lami_context_caps(viewer->context, viewer->f.view, &caps));
    const lami_cap *cap = lami_next_cap(caps, object, &(size_t){0});
    cr_assert(cap && cap->object == object);
    return cap->shown;
}

Test(cuts, of_other_parts_outlast_an_edit) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *left = viewer_show_box(&viewer, lami_vec3(-50, -20, -9), lami_vec3(-9, 20, 9), RED);
    lam_object *right = viewer_show_box(&viewer, lami_vec3(9, -20, -9), lami_vec3(50, 20, 9), RED);
    cap_plainly(&viewer, (lam_color){0});
    cut_at(&viewer, (lam_plane){0, 0, -1, 0});
    const lam_structure *before = cap_of(&viewer, left);
    cr_ok(lam_object_set_color(right, fixture_color(BLUE)));
    cr_assert_eq(cap_of(&viewer, left), before);
    fixture_draw(&viewer.f);
    cr_shows(&viewer.f, -30, 0, 0, RED, 1);
    cr_shows(&viewer.f, 30, 0, 0, BLUE, 1);
    viewer_close(&viewer);
}

/* Asserts that a square about the z axis is all of one colour, from several sides. */
static void check_steady(test_viewer *viewer, double z, double reach, uint32_t color) {
    for (int turn = 0; turn < 5; turn++) {
        fixture_look(&viewer->f, lami_vec3(170 * turn - 350, 93 * turn - 100, 400),
                     lami_vec3(0, 0, z));
        fixture_draw(&viewer->f);
        for (int row = -4; row <= 4; row++)
            for (int column = -4; column <= 4; column++)
                cr_shows(&viewer->f, reach * column / 4, reach * row / 4, z, color, 1);
    }
}

VIEWER_TEST(pitfalls, a_section_on_a_face_is_closed_and_steady) {
    lam_object *block =
        viewer_show_box(viewer, lami_vec3(-60, -60, 0), lami_vec3(60, 60, 0.7), RED);
    viewer_show_box(viewer, lami_vec3(-45, -45, 0.7), lami_vec3(45, 45, 30), BLUE);
    cap_plainly(viewer, fixture_color(GREEN));
    cut_at(viewer, (lam_plane){0, 0, -1, 0.7});
    cr_assert_eq(count_cuts(viewer), 1);
    cr_near(cut_of(viewer, block).section->area, 120 * 120, 1e-2);
    check_steady(viewer, 0.7, 36, GREEN);
}

VIEWER_TEST(pitfalls, a_section_that_touches_a_cylinder_has_no_cap) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_cylinder(40, 60, NULL, &shape));
    viewer_show_shape(viewer, shape, RED);
    cap_plainly(viewer, fixture_color(GREEN));
    cut_at(viewer, (lam_plane){-1, 0, 0, 40});
    fixture_look(&viewer->f, lami_vec3(500, 0, 30), lami_vec3(0, 0, 30));
    cr_assert_eq(test_count_pixels(fixture_draw(&viewer->f), GREEN, 60), 0);
    cr_shows(&viewer->f, 40, 0, 30, RED, 1);
    cr_assert_eq(count_cuts(viewer), 0);
}

VIEWER_TEST(sections, show_a_small_cap_whole_where_it_overlaps_a_large_one) {
    viewer_show_box(viewer, lami_vec3(-20, -20, -300), lami_vec3(20, 20, 20), BLUE);
    viewer_show_box(viewer, lami_vec3(-80, -70, -30), lami_vec3(80, 70, 30), RED);
    cap_plainly(viewer, (lam_color){0});
    cut_at(viewer, (lam_plane){0, 0, -1, 0.3});
    check_steady(viewer, 0.3, 14, BLUE);
}

VIEWER_TEST(sections, show_a_small_solid_whole_within_a_large_one_of_its_part) {
    static const double tetrahedra[] = {-40,  -30,  -20, 40,  -30,  -20, 0, 50,  -20, 0, 0, 200,
                                        -160, -120, -20, 160, -120, -20, 0, 200, -20, 0, 0, 300};
    static const uint32_t indices[] = {0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3,
                                       4, 6, 5, 4, 5, 7, 5, 6, 7, 6, 4, 7};
    const lam_face faces[] = {{0, 0, 4, .color = fixture_color(BLUE)},
                              {1, 4, 4, .color = fixture_color(RED)}};
    const lam_solid solids[] = {{0, 0, 1}, {1, 1, 1}};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = 8, .double_positions = tetrahedra,
                 .index_count = LAMI_COUNT(indices), .indices = indices, .face_count = 2,
                 .faces = faces, .solid_count = 2, .solids = solids),
        &shape));
    lam_object *part = NULL;
    cr_ok(lam_object_create_shape(shape, &part));
    lam_shape_unref(shape);
    cr_ok(lam_object_set_shading(part, LAM_SHADING_UNLIT));
    viewer_show(viewer, part);
    cap_plainly(viewer, (lam_color){0});
    cut_at(viewer, (lam_plane){0, 0, -1, 0.3});
    check_steady(viewer, 0.3, 10, BLUE);
    cr_shows(&viewer->f, 0, 70, 0.3, RED, 1);
}

VIEWER_TEST(sections, outline_the_crease_between_two_caps) {
    viewer_show_box(viewer, lami_vec3(-50, -50, -50), lami_vec3(50, 50, 50), RED);
    cr_ok(lam_context_set_section_style(
        viewer->context, LAM_DESC(lam_section_style, .no_hatching = true, .outline_width = 4,
                                  .outline_color = fixture_color(BLUE))));
    fixture_look(&viewer->f, lami_vec3(300, 20, 400), lami_vec3(0, 0, 0));
    for (int chained = 0; chained < 2; chained++) {
        const lam_clip_plane planes[] = {{{-1, 0, 0, 0}}, {{0, 0, -1, 0}, chained}};
        cr_ok(lam_context_set_section(viewer->context, viewer->f.view, planes, 2));
        fixture_draw(&viewer->f);
        for (int y = -40; y <= 40; y += 10)
            cr_shows(&viewer->f, 0, y, 0, BLUE, 1);
        cr_shows(&viewer->f, chained ? 20 : -20, 0, 0, RED, 1);
    }
}

/* The dark runs along a row of the picture. */
static int count_stripes(const test_viewer *viewer, int y, int left, int right) {
    int count = 0;
    bool was_dark = false;
    for (int x = left; x < right; x++) {
        const bool is_dark = test_pixel(viewer->f.image, x, y) >> 24U < 245;
        count += is_dark && !was_dark;
        was_dark = is_dark;
    }
    return count;
}

VIEWER_TEST(sections, are_hatched_around_holes_at_about_one_spacing_at_any_zoom) {
    show_bored_cube(viewer);
    cut_at(viewer, (lam_plane){0, 0, -1, 10});
    const double heights[] = {24, 7, 1, 1e-3};
    for (size_t i = 0; i < LAMI_COUNT(heights); i++) {
        const double x = i == 0 ? 0 : 7;
        fixture_look(&viewer->f, lami_vec3(x, 7, 100), lami_vec3(x, 7, 10));
        cr_ok(lam_camera_set_height(viewer->f.camera, heights[i]));
        fixture_draw(&viewer->f);
        const double expected = 120 / (8 * sqrt(2));
        cr_near(count_stripes(viewer, 100, 90, 210), expected, 0.3 * expected);
        if (i == 0)
            cr_assert_eq(count_stripes(viewer, 158, 115, 185), 0, "the bore must stay empty");
    }
}

/* The direction across the stripes in the middle of the picture, in degrees from -90 to 90. */
static double stripe_angle(const test_viewer *viewer) {
    double cosine = 0;
    double sine = 0;
    for (int y = 70; y < 130; y++) {
        for (int x = 120; x < 180; x++) {
            const lam_image *image = viewer->f.image;
            const double dx = (double)(test_pixel(image, x + 1, y) >> 24U) -
                              (double)(test_pixel(image, x - 1, y) >> 24U);
            const double dy = (double)(test_pixel(image, x, y + 1) >> 24U) -
                              (double)(test_pixel(image, x, y - 1) >> 24U);
            cosine += dx * dx - dy * dy;
            sine += 2 * dx * dy;
        }
    }
    cr_assert_gt(hypot(cosine, sine), 1e6, "there are no stripes");
    return atan2(sine, cosine) * 90 / LAMI_PI;
}

VIEWER_TEST(sections, keep_the_direction_of_their_hatching_in_a_close_up_that_pans) {
    viewer_show_box(viewer, lami_vec3(-90, -90, -9), lami_vec3(90, 90, 9), RED);
    cut_at(viewer, (lam_plane){0, 0, -1, 0});
    const double heights[] = {100, 1, 0.02, 0.02, 0.02};
    const double places[] = {0, 30, 30, 30.7, -80};
    for (int turn = 0; turn < 4; turn++) {
        const lam_vec3 up = {turn % 2 ? 1 : 0.2, turn % 2 ? 0.1 : 1, 0};
        cr_ok(lam_camera_set_projection(viewer->f.camera,
                                        turn < 2 ? LAM_ORTHOGRAPHIC : LAM_PERSPECTIVE));
        cr_ok(lam_camera_set_fov(viewer->f.camera, 45));
        double from_afar = 0;
        for (size_t i = 0; i < LAMI_COUNT(heights); i++) {
            const lam_vec3 target = {places[i], 7, 0};
            cr_ok(lam_camera_look_at(viewer->f.camera, lami_add(target, lami_vec3(30, 0, 100)),
                                     target, up));
            cr_ok(lam_camera_set_height(viewer->f.camera, heights[i]));
            fixture_draw(&viewer->f);
            if (i == 0)
                from_afar = stripe_angle(viewer);
            cr_near(stripe_angle(viewer), from_afar, 2);
        }
    }
}

VIEWER_TEST(sections, are_hatched_near_the_eye_though_they_reach_to_the_horizon) {
    viewer_show_box(viewer, lami_vec3(-90, -90, -9), lami_vec3(90, 90, 9), RED);
    cut_at(viewer, (lam_plane){0, 0, -1, 0});
    cr_ok(lam_camera_set_projection(viewer->f.camera, LAM_PERSPECTIVE));
    fixture_look(&viewer->f, lami_vec3(60, -0.01, 0.003), lami_vec3(60, 0, 0));
    fixture_draw(&viewer->f);
    const double expected = 120 / (8 * sqrt(2));
    cr_near(count_stripes(viewer, 100, 90, 210), expected, 0.3 * expected);
}

/* Compares the picture with the planes themselves, wherever no edge is near. */
static void check_cap_shows_where_kept(test_viewer *viewer, const lam_clip_plane *planes,
                                       size_t count) {
    fixture_draw(&viewer->f);
    for (int i = 0; i < 59 * 59; i++) {
        const int row = i / 59;
        const lam_vec3 p = {3 * (i % 59) - 87, 3 * row - 87, 0};
        const lam_box near = {{p.x - 2, p.y - 2, 0}, {p.x + 2, p.y + 2, 0}};
        const lami_clip_result side = lami_clip_box(planes, count, &near);
        if (side != LAMI_CUT)
            cr_assert_eq(fixture_pixel_at(&viewer->f, p.x, p.y, 0) == WHITE, side == LAMI_REMOVED,
                         "at (%g, %g)", p.x, p.y);
    }
}

VIEWER_TEST(sections, are_trimmed_by_all_the_planes_of_the_view_and_of_the_part) {
    lam_object *part = viewer_show_box(viewer, lami_vec3(-90, -90, -9), lami_vec3(90, 90, 9), RED);
    lam_clip_plane planes[2 * LAM_MAX_CLIP_PLANES] = {{{0, 0, -1, 0}}};
    for (int i = 1; i < 30; i++)
        planes[i].plane = (lam_plane){cos(i * LAMI_PI / 14.5), sin(i * LAMI_PI / 14.5), 0, 70};
    planes[30] = (lam_clip_plane){{-1, 0, 0, 20}, false};
    planes[31] = (lam_clip_plane){{0, -1, 0, 20}, true};
    cr_ok(lam_context_set_section(viewer->context, viewer->f.view, planes, LAM_MAX_CLIP_PLANES));
    cr_ok(lam_object_set_clip_planes(part, planes + LAM_MAX_CLIP_PLANES, LAM_MAX_CLIP_PLANES));
    check_cap_shows_where_kept(viewer, planes + 1, 31);
    cr_assert_gt(count_stripes(viewer, 100, 100, 200), 5);
    cr_assert_eq(viewer_pick(viewer, 150, 100), part);
    cr_assert_null(viewer_pick(viewer, 190, 60));
    cr_ok(lam_context_hover_at(viewer->context, viewer->f.view, 150, 100, NULL));
    check_cap_shows_where_kept(viewer, planes + 1, 31);
}

/* A cube of 80 as two open meshes: its top, and the rest. */
static lam_object *show_split_cube(test_viewer *viewer) {
    lam_array *box = fixture_box_array(lami_vec3(-40, -40, -40), lami_vec3(40, 40, 40));
    const lam_array_data *mesh = lam_array_get_data(box);
    uint32_t indices[36];
    for (size_t i = 0; i < LAMI_COUNT(indices); i++)
        indices[i] = lam_array_index(mesh, i);
    lam_object *group = NULL;
    cr_ok(lam_object_create_group(&group));
    for (size_t first = 0; first <= 30; first += 30) {
        lam_shape *shape = NULL;
        lam_object *piece = NULL;
        cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = mesh->vertex_count,
                                        .positions = mesh->positions, .indices = indices + first,
                                        .index_count = first ? 6 : 30),
                               &shape));
        cr_ok(lam_object_create_shape(shape, &piece));
        cr_ok(lam_object_add_child(group, piece));
        lam_object_unref(piece);
        lam_shape_unref(shape);
    }
    lam_array_unref(box);
    viewer_show(viewer, group);
    return group;
}

Test(cuts, cap_open_pieces_that_close_each_other) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *body = lam_object_first_child(show_split_cube(&viewer));
    cut_at(&viewer, (lam_plane){-1, 0, 0, 5});
    cr_assert_eq(count_cuts(&viewer), 1);
    cr_near(cut_of(&viewer, body).section->area, 80 * 80, 1e-3);
    cr_ok(lam_context_erase(viewer.context, lam_object_next_sibling(body)));
    cr_assert_eq(cut_of(&viewer, body).section->triangle_count, 0);
    lam_object *uncapped = NULL;
    size_t count = 0;
    cr_ok(lam_context_get_uncapped(viewer.context, viewer.f.view, &uncapped, 1, &count));
    cr_assert(count == 1 && uncapped == body);
    viewer_close(&viewer);
}

static void add_piece(lam_object *group, const lam_vec3 *corners, size_t count, uint32_t color) {
    lam_shape *shape = NULL;
    lam_object *piece = NULL;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = count,
                                    .double_positions = (const double *)corners),
                           &shape));
    cr_ok(lam_object_create_shape(shape, &piece));
    cr_ok(lam_object_set_color(piece, fixture_color(color)));
    cr_ok(lam_object_set_shading(piece, LAM_SHADING_UNLIT));
    cr_ok(lam_object_add_child(group, piece));
    lam_object_unref(piece);
    lam_shape_unref(shape);
}

/* A double cone of radius 40 about the line through (x, 0), with an object for each sector. */
static void add_spindle(lam_object *group, double x, int sectors, uint32_t color) {
    for (int i = 0; i < sectors; i++) {
        const double from = 2 * LAMI_PI * i / sectors;
        const double to = 2 * LAMI_PI * ((i + 1) % sectors) / sectors;
        const lam_vec3 a = {x + 40 * cos(from), 40 * sin(from), 0};
        const lam_vec3 b = {x + 40 * cos(to), 40 * sin(to), 0};
        add_piece(group, (lam_vec3[]){a, b, {x, 0, 40}, b, a, {x, 0, -40}}, 6, color);
    }
}

VIEWER_TEST(sections, cap_each_part_among_hundreds_of_pieces_and_name_the_sheet) {
    lam_object *group = NULL;
    cr_ok(lam_object_create_group(&group));
    add_piece(group, (lam_vec3[]){{-9, 70, -9}, {9, 70, -9}, {0, 70, 30}}, 3, GREEN);
    add_spindle(group, -60, 200, RED);
    add_spindle(group, 60, 5, BLUE);
    viewer_show(viewer, group);
    cap_plainly(viewer, (lam_color){0});
    cut_at(viewer, (lam_plane){0, 0, -1, 10});
    cr_assert_eq(count_cuts(viewer), 3);
    lam_object *uncapped[2] = {0};
    size_t count = 0;
    cr_ok(lam_context_get_uncapped(viewer->context, viewer->f.view, uncapped, 2, &count));
    cr_assert(count == 1 && uncapped[0] == lam_object_first_child(group));
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, -55, 3, 10, RED, 1);
    cr_shows(&viewer->f, 65, 3, 10, BLUE, 1);
    cap_plainly(viewer, fixture_color(GREEN));
    cr_near((double)test_count_pixels(fixture_draw(&viewer->f), GREEN, 100),
            900 * (LAMI_PI + 2.5 * sin(0.4 * LAMI_PI)), 400);
}

static lam_object *show_cell(test_viewer *viewer, lam_shape *shape, int column, int row) {
    lam_object *part = viewer_show_shape(viewer, lam_shape_ref(shape), RED);
    const lam_vec3 place = {40.0 * column, 40.0 * row, 0};
    cr_ok(lam_object_set_transform(part, lam_transform_translation(place)));
    return part;
}

static void use_one_part(test_viewer *viewer, lam_object *part, uint64_t work[2]) {
    lam_view *view = viewer->f.view;
    const uint64_t start = lami_sections_work(viewer->context, view);
    cr_ok(lam_object_set_transform(part, lam_transform_translation((lam_vec3){1, 0, 0})));
    cr_assert_eq(viewer_pick(viewer, VIEWER_WIDTH / 2, VIEWER_HEIGHT / 2), part);
    cr_ok(lam_context_hover_at(viewer->context, view, 150, 100, NULL));
    cr_ok(lam_context_select_at(viewer->context, view, 150, 100, NULL, LAM_SCHEME_ADD));
    cr_ok(lam_object_set_color(part, lam_rgb(0x00FF00)));
    cr_ok(lam_view_redraw(view));
    cr_assert_gt(lam_structure_highlight(cap_of(viewer, part)).a, 0);
    work[0] = lami_sections_work(viewer->context, view) - start;
    cr_ok(lam_camera_set_height(lam_view_camera(view), 50));
    cr_ok(lam_view_redraw(view));
    work[1] = lami_sections_work(viewer->context, view) - start - work[0];
}

Test(cuts, cost_the_same_to_edit_pick_and_zoom_among_ten_times_as_many) {
    uint64_t work[2][2];
    for (int size = 0; size < 2; size++) {
        test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
        lam_shape *box = NULL;
        cr_ok(lam_shape_create_box(lami_vec3(-9, -9, -9), lami_vec3(9, 9, 9), &box));
        lam_object *first = show_cell(&viewer, box, 0, 0);
        for (int i = 1; i < (size ? 1000 : 100); i++)
            show_cell(&viewer, box, i % 10, i / 10);
        cut_at(&viewer, (lam_plane){0, 0, -1, 0});
        cr_assert_eq(count_cuts(&viewer), size ? 1000 : 100);
        use_one_part(&viewer, first, work[size]);
        lam_shape_unref(box);
        viewer_close(&viewer);
    }
    for (int i = 0; i < 2; i++)
        cr_assert(work[0][i] > 0 && work[0][i] < 20 && work[1][i] == work[0][i]);
}

static void edit_at_random(test_viewer *viewer, lam_object *part, test_random *random) {
    const lam_clip_plane own = {{-1, 0, 0, test_random_between(random, -30, 30)}};
    const lam_vec3 place =
        test_random_below(random, 2) ? test_random_point(random, -50, 50) : lami_vec3(0, 0, 0);
    switch (test_random_below(random, 5)) {
    case 0:
        cr_ok(lam_context_erase(viewer->context, part));
        break;
    case 1:
        cr_ok(lam_object_set_clip_planes(part, &own, test_random_below(random, 3) == 0));
        break;
    case 2:
        cr_ok(lam_object_set_transform(part, lam_transform_translation(place)));
        break;
    default:
        cr_ok(lam_context_display(viewer->context, part));
    }
}

static double area_of_cuts(test_viewer *viewer) {
    double area = 0;
    for (size_t i = count_cuts(viewer); i-- > 0;) {
        lam_cut cut = LAM_INIT(lam_cut);
        cr_ok(lam_context_get_cut(viewer->context, viewer->f.view, i, &cut));
        area += (1 + cut.section->area) * (1 + cut.object->slot);
    }
    return area;
}

Test(cuts, after_any_edit_are_those_that_a_fresh_search_finds) {
    test_random random = {5};
    for (int round = 0; round < 20; round++) {
        test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
        lam_object *group = show_split_cube(&viewer);
        lam_object *body = lam_object_first_child(group);
        lam_object *parts[] = {group, body, lam_object_next_sibling(body),
                               show_bored_cube(&viewer)};
        cut_at(&viewer, (lam_plane){0, -1, 0, 3});
        for (int step = 0; step < 12; step++) {
            count_cuts(&viewer);
            edit_at_random(&viewer, parts[test_random_below(&random, 4)], &random);
            const double followed = area_of_cuts(&viewer);
            cap_plainly(&viewer, (lam_color){0}); /* A new style starts from nothing. */
            cr_near(area_of_cuts(&viewer), followed, 1e-6);
        }
        viewer_close(&viewer);
    }
}

Test(cuts, survive_each_failed_allocation) {
    test_watch_allocations();
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *body = lam_object_first_child(show_split_cube(&viewer));
    bool has_failed = true;
    for (size_t n = 1; has_failed; n++) {
        cut_at(&viewer, (lam_plane){-1, 0, 0, 100});
        cr_assert_eq(count_cuts(&viewer), 0);
        cut_at(&viewer, (lam_plane){-1, 0, 0, 5});
        size_t count = 0;
        test_fail_allocation(n);
        const lam_status status = lam_context_get_cut_count(viewer.context, viewer.f.view, &count);
        has_failed = test_allocation_failed();
        test_fail_allocation(0);
        cr_assert(status == LAM_OK || (has_failed && status == LAM_ERROR_MEMORY));
        cr_near(cut_of(&viewer, body).section->area, 80 * 80, 1e-3);
    }
    viewer_close(&viewer);
    cr_assert_eq(test_live_blocks(), 0);
}

Test(sections, leave_what_they_remove_out_of_a_fit) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    viewer_show_box(&viewer, lami_vec3(0, -5, -5), lami_vec3(900, 5, 5), RED);
    viewer_show_box(&viewer, lami_vec3(500, -90, -5), lami_vec3(600, 90, 5), RED);
    cr_ok(lam_view_set_clip_planes(viewer.f.view, &(lam_clip_plane){.plane = {-1, 0, 0, 30}}, 1));
    cr_ok(lam_view_fit(viewer.f.view, 0));
    cr_near(lam_camera_target(viewer.f.camera).x, 15, 1e-2);
    cr_near(lam_camera_height(viewer.f.camera), 30.0 * VIEWER_HEIGHT / VIEWER_WIDTH, 1e-2);
    viewer_close(&viewer);
}
