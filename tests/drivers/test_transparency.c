/* Translucent triangles, by each method, and transparent backgrounds. */
#include "tests/drivers/fixture.h"

#include "base/linear.h"

static const lam_transparency exact_methods[] = {LAM_TRANSPARENCY_DEFAULT, LAM_TRANSPARENCY_PEEL,
                                                 LAM_TRANSPARENCY_DUAL_PEEL};

/* Three sheets that cross each other: sheet i is at the height slopes[i] * x + offsets[i]. */
static const double slopes[3] = {1, -1, 0};
static const double offsets[3] = {0, 0, 10};
static const lam_color sheet_colors[3] = {{1, 0, 0, 0.5F}, {0, 1, 0, 0.25F}, {0, 0, 1, 0.75F}};

static void show_sheets(const fixture *f, lam_structure *sheets[3]) {
    for (int i = 0; i < 3; i++) {
        const double left = offsets[i] - 20 * slopes[i];
        const double right = offsets[i] + 20 * slopes[i];
        const lam_vec3 corners[] = {
            {-20, -9, left}, {20, -9, right}, {20, 9, right}, {-20, 9, left}};
        sheets[i] = fixture_show(
            f, fixture_quad_array(corners),
            LAM_DESC(lam_aspect, .color = sheet_colors[i], .shading = LAM_SHADING_UNLIT));
    }
}

/* The sheets that `order` names, from the back to the front, over a grey. */
static uint32_t over(double backdrop, const char *order) {
    double color[3] = {backdrop, backdrop, backdrop};
    for (; *order; order++) {
        const int sheet = *order - '0';
        for (int i = 0; i < 3; i++)
            color[i] += sheet_colors[sheet].a * ((i == sheet) - color[i]);
    }
    return fixture_encode(color[0], color[1], color[2]);
}

static void check_crossing_sheets(fixture *f) {
    fixture_draw(f);
    cr_shows(f, -15, 3, 0, over(1, "021"), 2);
    cr_shows(f, -5, 3, 0, over(1, "012"), 2);
    cr_shows(f, 5, 3, 0, over(1, "102"), 2);
    cr_shows(f, 15, 3, 0, over(1, "120"), 2);
    cr_shows(f, 15, -5, 0, over(0, "20"), 2);
    cr_shows(f, 15, 12, 0, WHITE, 0);
}

TestEachDriver(transparency, peeling_gives_the_exact_colour_in_any_display_order) {
    static const char *const orders[] = {"012", "021", "102", "120", "201", "210"};
    fixture f = fixture_open(driver, 48, 32);
    lam_structure *sheets[3];
    show_sheets(&f, sheets);
    fixture_rectangle(&f, 12, -9, 20, -2, 0, UNLIT(BLACK));
    for (int i = 0; i < 3 * 6; i++) {
        fixture_set_effects(&f, LAM_DESC(lam_effects, .transparency = exact_methods[i / 6]));
        for (const char *name = orders[i % 6]; *name; name++) {
            lam_structure *sheet = lam_structure_ref(sheets[*name - '0']);
            lam_structure_erase(sheet);
            lam_structure_display(sheet);
            lam_structure_unref(sheet);
        }
        check_crossing_sheets(&f);
    }
    fixture_close(&f);
}

TestEachDriver(transparency, peeling_is_exact_with_msaa_too) {
    fixture f = fixture_open(driver, 48, 32);
    lam_structure *sheets[3];
    show_sheets(&f, sheets);
    fixture_rectangle(&f, 12, -9, 20, -2, 0, UNLIT(BLACK));
    for (int method = LAM_TRANSPARENCY_PEEL; method <= LAM_TRANSPARENCY_DUAL_PEEL; method++) {
        fixture_set_effects(
            &f, LAM_DESC(lam_effects, .transparency = method, .antialiasing = LAM_AA_MSAA));
        check_crossing_sheets(&f);
    }
    fixture_close(&f);
}

/* A small block stands on a wide one, and is looked through from askew. */
static void check_touching_blocks(fixture *f, uint32_t expected) {
    fixture_draw(f);
    for (int y = -8; y <= 8; y += 2)
        for (int x = -8; x <= 8; x += 2)
            cr_shows(f, x, y, 0, expected, 2);
}

static lam_array *create_block(lam_vec3 min, lam_vec3 max, bool has_normals) {
    static const uint32_t indices[] = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                       2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
    if (has_normals)
        return fixture_box_array(min, max);
    float corners[8][3];
    for (unsigned i = 0; i < 24; i++)
        corners[i / 3][i % 3] = (float)lami_component(i / 3 >> i % 3 & 1 ? max : min, (int)i % 3);
    lam_array *block = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_TRIANGLES, .vertex_count = 8,
                                    .positions = corners[0], .index_count = 36, .indices = indices),
                           &block));
    return block;
}

static void check_blocks_that_touch(fixture_driver driver, bool has_normals) {
    fixture f = fixture_open(driver, 48, 48);
    lam_structure *base = NULL;
    fixture_show(&f, create_block(lami_vec3(-15, -14, 0), lami_vec3(16, 17, 3), has_normals),
                 LAM_DESC(lam_aspect, .color = sheet_colors[0], .shading = LAM_SHADING_UNLIT));
    fixture_look(&f, lami_vec3(31, -47, 83), lami_vec3(0, 0, 0));
    for (int is_opaque = 0; is_opaque < 2; is_opaque++) {
        lam_structure_erase(base);
        base = fixture_show(
            &f, create_block(lami_vec3(-21, -19, -3), lami_vec3(23, 22, 0), has_normals),
            UNLIT(is_opaque ? BLACK : 0x0000FFBF));
        const uint32_t expected = is_opaque ? over(0, "00") : over(1, "2200");
        for (int i = 0; i < 6; i++) {
            fixture_set_effects(&f, LAM_DESC(lam_effects, .transparency = exact_methods[i % 3]));
            cr_ok(lam_camera_set_projection(f.camera, i / 3 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
            check_touching_blocks(&f, expected);
        }
    }
    fixture_close(&f);
}

TestEachDriver(transparency, a_part_is_left_before_the_one_that_it_touches_is_entered) {
    check_blocks_that_touch(driver, true);
    check_blocks_that_touch(driver, false);
}

TestEachOpenGL(transparency, what_lies_past_the_limit_of_peeling_is_blended) {
    fixture f = fixture_open(driver, 48, 32);
    lam_structure *sheets[3];
    show_sheets(&f, sheets);
    fixture_rectangle(&f, 12, -9, 20, -2, 0, UNLIT(BLACK));
    for (int i = 0; i < 8; i++) {
        fixture_set_effects(&f, LAM_DESC(lam_effects, .transparency = LAM_TRANSPARENCY_PEEL + i % 2,
                                         .peel_limit = i & 2 ? 1 : 16,
                                         .peel_threshold = i & 2 ? 0 : 0.5F,
                                         .antialiasing = i & 4 ? LAM_AA_MSAA : LAM_AA_NONE));
        check_crossing_sheets(&f);
    }
    fixture_close(&f);
}

/* Shows sheets over the whole view in a shuffled order. All are faint and grey, but for one that is
 * red and 80% opaque. Returns the colour that they give over white. */
static uint32_t show_many_sheets(const fixture *f, int count, int red_place, float faint) {
    double color[3] = {1, 1, 1};
    for (int i = 0; i < count; i++) {
        const int place = i * 7 % count;
        const lam_color own =
            place == red_place ? (lam_color){1, 0, 0, 0.8F} : (lam_color){0.5F, 0.5F, 0.5F, faint};
        fixture_rectangle(f, -99, -99, 99, 99, place,
                          LAM_DESC(lam_aspect, .color = own, .shading = LAM_SHADING_UNLIT));
        for (int k = 0; k < 3; k++)
            color[k] += i == red_place ? 0.8 * ((k == 0) - color[k])
                                       : faint * (lam_srgb_to_linear(0.5F) - color[k]);
    }
    return fixture_encode(color[0], color[1], color[2]);
}

static void check_many_sheets(fixture_driver driver, int side, int count, int red_place) {
    fixture f = fixture_open(driver, side, side);
    const uint32_t expected = show_many_sheets(&f, count, red_place, 2.0F / (float)count);
    for (int i = 0; i < 6; i++) {
        fixture_set_effects(&f, LAM_DESC(lam_effects, .transparency = exact_methods[i / 2],
                                         .peel_limit = 4,
                                         .antialiasing = i % 2 ? LAM_AA_MSAA : LAM_AA_NONE));
        cr_assert_eq(test_count_pixels(fixture_draw(&f), expected, 2), side * side,
                     "case %d shows %08X, not %08X", i, test_pixel(f.image, 3, 3), expected);
    }
    fixture_close(&f);
}

TestEachDriver(transparency, an_opaque_looking_sheet_shows_amid_many_clear_ones) {
    check_many_sheets(driver, 16, 40, 20);
    check_many_sheets(driver, 16, 40, 1);
}

/* The 4 MB that a small view has for lists hold 262,144 fragments. */
TestEachOpenGL(transparency, every_surface_counts_when_the_lists_overflow) {
    check_many_sheets(driver, 100, 40, 20);
}

/* A thousand parts, though they cannot be seen, make the driver expect lists too long for one band.
 */
Test(transparency, bands_of_rows_join_without_a_seam) {
    fixture f = fixture_open(FIXTURE_OPENGL, 127, 125);
    const uint32_t expected = show_many_sheets(&f, 12, 5, 0.1F);
    for (int i = 0; i < 1000; i++)
        fixture_rectangle(
            &f, 0, 0, 1, 1, -1,
            LAM_DESC(lam_aspect, .color = {1, 1, 1, 0.01F}, .shading = LAM_SHADING_UNLIT));
    fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), expected, 1), (size_t)127 * 125);
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(f.view, &stats));
    cr_assert_eq(stats.draw_calls, 2);
    fixture_close(&f);
}

TestEachOpenGL(transparency, a_list_too_long_to_sort_is_blended_to_its_end) {
    check_many_sheets(driver, 8, 200, 150);
}

/* Glass balls in a row, with a small opaque one among them. */
static void show_glass_balls(const fixture *f, int count) {
    for (int i = 0; i < count; i++) {
        const bool is_opaque = i == count / 2;
        lam_structure *ball =
            fixture_show(f, fixture_sphere_array(is_opaque ? 9 : 46, 12),
                         UNLIT(0xFF000000U >> i % 3 * 8 | (is_opaque ? 0xFF : 0x50)));
        cr_ok(lam_structure_set_transform(
            ball, lam_transform_translation(lami_vec3(sin(i), cos(i), 100.0 * (i - count)))));
    }
}

TestEachOpenGL(transparency, smoothed_glass_is_steady_and_shows_no_seams) {
    for (int i = 0; i < 3; i++) {
        const bool overflows = i == 2;
        fixture f = fixture_open(driver, 96, 96);
        show_glass_balls(&f, overflows ? 30 : 4);
        cr_ok(lam_view_set_clip_planes(f.view, &(lam_clip_plane){{1, 0.3, 0, 30}}, i == 1));
        fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA, .peel_limit = 64,
                                         .transparency = LAM_TRANSPARENCY_PEEL));
        lam_image *exact = lam_image_ref(fixture_draw(&f));
        fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA));
        lam_image *first = lam_image_ref(fixture_draw(&f));
        lam_view_invalidate(f.view);
        cr_assert(test_images_equal(first, fixture_draw(&f)));
        const double agreement = test_image_agreement(exact, first, WHITE, overflows ? 10 : 2);
        cr_expect_gt(agreement, overflows ? 0.94 : 0.999, "case %d: %g", i, agreement);
        lam_image_unref(exact);
        lam_image_unref(first);
        fixture_close(&f);
    }
}

static void show_stack(const fixture *f) {
    static const double heights[3] = {0, 20, -20};
    for (int i = 0; i < 3; i++)
        fixture_rectangle(
            f, 5 * i - 15, -9, 5 * i + 5, 9, heights[i],
            LAM_DESC(lam_aspect, .color = sheet_colors[i], .shading = LAM_SHADING_UNLIT));
}

TestEachDriver(transparency, blending_goes_from_far_to_near) {
    fixture f = fixture_open(driver, 48, 32);
    show_stack(&f);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .transparency = LAM_TRANSPARENCY_BLEND));
    fixture_draw(&f);
    cr_shows(&f, 0, 0, 0, over(1, "201"), 2);
    fixture_look(&f, lami_vec3(0, 0, -1000), lami_vec3(0, 0, 0));
    fixture_draw(&f);
    cr_shows(&f, 0, 0, 0, over(1, "102"), 2);
    fixture_close(&f);
}

TestEachDriver(transparency, weighting_favours_what_is_near) {
    fixture f = fixture_open(driver, 48, 32);
    show_stack(&f);
    /* The model now reaches from z = -40 to 40. */
    fixture_polyline(&f, (lam_vec3[]){{99, 0, -40}, {99, 0, 40}}, 2, NULL);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .transparency = LAM_TRANSPARENCY_WEIGHTED));
    fixture_draw(&f);
    const double red = 0.5 * (0.01 + pow(0.5, 3));
    const double green = 0.25 * (0.01 + pow(0.75, 3));
    const double through = 0.5 * 0.75;
    const double share = (1 - through) / (red + green);
    cr_shows(&f, -12, 0, 0, over(1, "0"), 1);
    cr_shows(&f, -7, 0, 0, fixture_encode(through + share * red, through + share * green, through),
             2);
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(f.view, &stats));
    cr_assert_eq(stats.transparency, LAM_TRANSPARENCY_WEIGHTED);
    fixture_close(&f);
}

TestEachDriver(transparency, a_transparent_background_leaves_no_dark_fringe) {
    const uint32_t orange = 0xFFC040FF;
    fixture f = fixture_open(driver, 48, 48);
    cr_ok(lam_view_set_background(f.view,
                                  LAM_DESC(lam_background, .kind = LAM_BACKGROUND_TRANSPARENT)));
    fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA));
    fixture_show(&f, fixture_sphere_array(12, 24), UNLIT(orange));
    fixture_rectangle(&f, -20, 15, 20, 20, 0, UNLIT(0xFFC04080));
    fixture_polyline(&f, (lam_vec3[]){{-20, -21, 0}, {20, -15, 0}}, 2, UNLIT(orange));
    fixture_draw(&f);
    int partial = 0;
    int worst = 0;
    for (int i = 0; i < 48 * 48; i++) {
        const uint32_t pixel = test_pixel(f.image, i % 48, i / 48);
        if ((pixel & 0xFF) < 32)
            continue;
        partial += (pixel & 0xFF) < 255;
        worst = (int)lami_max(worst, test_color_distance(pixel | 0xFF, orange));
    }
    cr_assert_gt(partial, 200 + 40 + 30);
    cr_assert_leq(worst, 6);
    cr_assert_eq(test_pixel(f.image, 0, 0) & 0xFF, 0);
    cr_shows(&f, 0, 17, 0, 0xFFC04080, 2);
    fixture_close(&f);
}
