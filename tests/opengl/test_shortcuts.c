/* Each shortcut of the driver leaves the picture as it was, or within its stated bound. */
#include "base/base.h"
#include "base/linear.h"
#include "tests/opengl/host.h"

#define MSAA LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)
#define NO_CULLING LAM_DESC(lam_view_options, .no_culling = true)

enum { SIDE = 128 };

static int distance_at(const lam_image *a, const lam_image *b, int x, int y) {
    return test_color_distance(test_pixel(a, x, y), test_pixel(b, x, y));
}

static lam_structure *show_ring(const fixture *f, lam_vec3 center, double radius, uint32_t sides) {
    float points[256][3];
    uint32_t indices[256][2];
    for (uint32_t i = 0; i < sides; i++) {
        const double angle = lami_radians(360.0 * i / sides);
        points[i][0] = (float)(center.x + radius * cos(angle));
        points[i][1] = (float)(center.y + radius * sin(angle));
        points[i][2] = 0;
        indices[i][0] = i;
        indices[i][1] = (i + 1) % sides;
    }
    lam_array *ring = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = sides,
                                    .positions = points[0], .index_count = (size_t)2 * sides,
                                    .indices = indices[0]),
                           &ring));
    return fixture_show(f, ring, UNLIT(BLACK));
}

/* A ring on a steep slope. Its top passes behind a wall, and its bottom lies before glass. A copy
 * of the slope follows in a later layer, as a highlight would. */
static void show_ring_on_slope(const fixture *f) {
    const lam_transform tilt = lam_transform_rotation(lami_vec3(0.2, 1, 0), lami_radians(55));
    lam_structure *tilted[] = {fixture_rectangle(f, -60, -20, 60, 50, 0, UNLIT(RED)),
                               fixture_rectangle(f, -60, -10, 0, 10, 0, UNLIT(GREEN)),
                               show_ring(f, lami_vec3(0, 0, 0), 45, 40)};
    for (size_t i = 0; i < LAMI_COUNT(tilted); i++)
        cr_ok(lam_structure_set_transform(tilted[i], tilt));
    cr_ok(lam_structure_set_layer(tilted[1], LAM_LAYER_TOP));
    fixture_rectangle(f, -50, 30.4, 50, 60, 90, UNLIT(BLUE));
    fixture_rectangle(f, -50, -55, 50, -35, -90, UNLIT(0xFFFF0080));
}

TestEachOpenGL(shortcuts, many_lines_look_as_few_do_but_where_an_outline_crosses_them) {
    fixture f = fixture_open(driver, SIDE, SIDE);
    fixture_set_effects(&f, MSAA);
    show_ring_on_slope(&f);
    lam_image *few = lam_image_ref(fixture_draw(&f));
    show_ring(&f, lami_vec3(0, 45, 0), 2, 256); /* Behind the wall. */
    fixture_draw(&f);
    int at_outline = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const int distance = distance_at(few, f.image, x, y);
            at_outline += distance > 8;
            cr_assert(distance <= 8 || y == SIDE / 2 - 31, "%d levels at (%d, %d)", distance, x, y);
        }
    cr_assert_gt(at_outline, 0, "the lines were not drawn apart");
    cr_assert_gt(test_count_pixels(f.image, BLACK, 100), 30);
    lam_image_unref(few);
    fixture_close(&f);
}

static bool has_ink_around(const lam_image *image, int x, int y) {
    bool found = false;
    for (int i = 0; i < 9; i++)
        found |= test_color_distance(test_pixel(image, x + i % 3 - 1, y + i / 3 - 1), BLACK) < 190;
    return found;
}

Test(shortcuts, segments_far_shorter_than_a_pixel_are_thinned_without_a_gap) {
    host h;
    cr_assert(host_open(&h, SIDE, SIDE, 0));
    fixture f = host_fixture(&h, false);
    fixture_set_effects(&f, MSAA);
    for (int i = 0; i < 256; i++) {
        const int row = i / 16;
        show_ring(&f, lami_vec3(7.1 * (i % 16) - 53, 7.1 * row - 53, 0), 0.01 * (i + 1), 64);
    }
    const GLuint thinned = host_primitives_of_redraw(&h, &f);
    lam_image *thin = lam_image_ref(fixture_draw(&f));
    cr_ok(lam_view_set_options(f.view, NO_CULLING));
    cr_assert_lt(thinned, host_primitives_of_redraw(&h, &f) / 2);
    fixture_draw(&f);
    cr_assert_gt(test_count_pixels(f.image, BLACK, 100), 1000);
    for (int y = 1; y < SIDE - 1; y++)
        for (int x = 1; x < SIDE - 1; x++) {
            const uint32_t whole = test_pixel(f.image, x, y);
            cr_assert(test_color_distance(whole, BLACK) > 150 || has_ink_around(thin, x, y));
            cr_assert(whole != WHITE || test_pixel(thin, x, y) == WHITE);
        }
    lam_image_unref(thin);
    fixture_close(&f);
    host_close(&h);
}

static fixture open_askew(fixture_driver driver) {
    fixture f = fixture_open(driver, SIDE, SIDE);
    fixture_set_effects(&f, MSAA);
    cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
    fixture_look(&f, lami_vec3(40, -90, 100), lami_vec3(0, 0, 0));
    return f;
}

TestEachOpenGL(shortcuts, planes_clip_the_very_samples_that_triangles_would_not_cover) {
    const lam_clip_plane planes[] = {{{1, 0, 0.1, 30}}, {{-1, 0, 0, 5}}, {{0, -1, 0.3, 2}, true}};
    fixture f = open_askew(driver);
    fixture_rectangle(&f, -30, -50, 5, 50, 0, UNLIT(BLACK));
    fixture_rectangle(&f, 5, -50, 50, 2, 0, UNLIT(BLACK));
    lam_image *tailored = lam_image_ref(fixture_draw(&f));
    fixture_close(&f);
    f = open_askew(driver);
    fixture_rectangle(&f, -50, -50, 50, 50, 0, UNLIT(BLACK));
    cr_ok(lam_view_set_clip_planes(f.view, planes, LAMI_COUNT(planes)));
    const double agreement = test_image_agreement(tailored, fixture_draw(&f), WHITE, 0);
    cr_assert_gt(agreement, 0.998, "%g", agreement);
    lam_image_unref(tailored);
    fixture_close(&f);
}

/* A wavy strip of 512 small triangles, with colours at its vertices. */
static lam_array *create_coloured_strip(test_random *random) {
    float positions[3 * 512][3];
    uint8_t colors[3 * 512][4];
    for (int i = 0; i < 3 * 512; i++) {
        const int place = i / 3 + i % 3;
        positions[i][0] = 0.02F * (float)place;
        positions[i][1] = (float)(place % 2) * 2;
        positions[i][2] = sinf(0.03F * (float)place);
        memcpy(colors[i], (uint8_t[]){(uint8_t)test_random_below(random, 200), 0, 99, 255}, 4);
    }
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_TRIANGLES,
                                    .vertex_count = LAMI_COUNT(positions),
                                    .positions = positions[0], .colors = colors[0]),
                           &array));
    return array;
}

Test(shortcuts, coloured_triangles_that_cover_no_sample_are_dropped_with_msaa) {
    host h;
    cr_assert(host_open(&h, SIDE, SIDE, 0));
    fixture f = host_fixture(&h, false);
    test_random random = {3};
    lam_array *strip = create_coloured_strip(&random);
    fixture_set_effects(&f, MSAA);
    for (int i = 0; i < 256; i++) {
        const lam_transform turn = lam_transform_rotation(test_random_point(&random, 0.1, 1), i);
        cr_ok(lam_structure_set_transform(
            fixture_show(&f, lam_array_ref(strip), NULL),
            lam_transform_multiply(lam_transform_translation(test_random_point(&random, -50, 50)),
                                   turn)));
    }
    lam_array_unref(strip);
    cr_assert_lt(host_primitives_of_redraw(&h, &f), 256 * 512 / 3);
    lam_image *filtered = lam_image_ref(fixture_draw(&f));
    cr_ok(lam_view_set_options(f.view, NO_CULLING));
    cr_assert_geq(test_image_agreement(filtered, fixture_draw(&f), WHITE, 0), 0.9997);
    lam_image_unref(filtered);
    fixture_close(&f);
    host_close(&h);
}

/* Each ball has an array, and so a command, of its own. A quarter of them are in view. */
Test(shortcuts, the_commands_of_what_is_culled_never_reach_the_device) {
    enum { ACROSS = 48, BALLS = ACROSS * ACROSS };
    host h;
    cr_assert(host_open(&h, SIDE, SIDE, 0));
    fixture f = host_fixture(&h, false);
    for (uint32_t i = 0; i < BALLS; i++) {
        const uint32_t row = i / ACROSS;
        lam_structure *ball = fixture_show(
            &f, fixture_sphere_array(2, i % 7 ? 12 : 4),
            LAM_DESC(lam_aspect, .color = lam_rgb(i * 997), .cull_back_faces = i % 5 == 0));
        cr_ok(lam_structure_set_transform(ball, lam_transform_translation(lami_vec3(
                                                    5.3 * (i % ACROSS) - 64, 5.3 * row - 64, 0))));
    }
    host_calls = (host_call_summary){0};
    lam_image *compacted = lam_image_ref(fixture_draw(&f));
    cr_assert(host_calls.counted_commands >= BALLS / 4 && host_calls.counted_commands < BALLS / 3,
              "%zu commands", host_calls.counted_commands);
    cr_ok(lam_view_set_options(f.view, NO_CULLING));
    cr_assert(test_images_equal(compacted, fixture_draw(&f)));
    lam_image_unref(compacted);
    fixture_close(&f);
    host_close(&h);
}

TestEachOpenGL(shortcuts, a_silhouette_between_two_facets_that_face_up_never_shows) {
    const float positions[] = {-9, 0.5F, 0, 9, 0.5F, 0};
    const float normals[] = {0, 0, 1, 0, 0, 1};
    fixture f = fixture_open(driver, 32, 32);
    for (int is_plain = 0; is_plain < 2; is_plain++) {
        lam_array *line = NULL;
        cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = 2,
                                        .positions = positions,
                                        .facet_normals = is_plain ? NULL : normals),
                               &line));
        fixture_show(&f, line, UNLIT(BLACK));
        cr_assert_eq(test_count_pixels(fixture_draw(&f), BLACK, 9), is_plain ? 18 : 0);
    }
    fixture_close(&f);
}

TestEachOpenGL(shortcuts, every_grey_comes_out_exactly_with_and_without_msaa) {
    fixture f = fixture_open(driver, 256, 2);
    for (uint32_t level = 0; level < 256; level++)
        fixture_rectangle(&f, level - 128.0, -1, level - 127.0, 1, 0,
                          UNLIT(level * 0x01010100 | 0xFF));
    for (int i = 0; i < 2; i++) {
        fixture_draw(&f);
        for (uint32_t level = 0; level < 256; level++)
            cr_assert_eq(test_pixel(f.image, (int)level, 0), level * 0x01010100 | 0xFF, "%u",
                         level);
        fixture_set_effects(&f, MSAA);
    }
    fixture_close(&f);
}

enum { WEAVE = 64, WEAVE_CELLS = WEAVE * WEAVE };

static float weave_corners[WEAVE_CELLS * 6][3];

/* A square of cells, each its own element: as two triangles, or as the line across it. */
static lam_array *create_weave(lam_primitive primitive, bool dynamic) {
    static uint32_t elements[WEAVE_CELLS * 2];
    const uint32_t each = primitive == LAM_LINES ? 2 : 6;
    for (uint32_t i = 0; i < each * WEAVE_CELLS; i++) {
        const uint32_t cell = i / each;
        const uint32_t corner = primitive == LAM_LINES ? 2 * (i % 2) : i % 6;
        const uint32_t row = cell / WEAVE;
        weave_corners[i][0] = (float)(cell % WEAVE + (0x16U >> corner & 1)) - 0.5F * WEAVE;
        weave_corners[i][1] = (float)(row + (0x34U >> corner & 1)) - 0.5F * WEAVE;
        elements[i / (3 - primitive)] = cell;
    }
    lam_array *array;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = primitive,
                                    .positions = *weave_corners,
                                    .vertex_count = (size_t)each * WEAVE_CELLS,
                                    .elements = elements, .dynamic = dynamic),
                           &array));
    return array;
}

TestEachOpenGL(shortcuts, a_close_up_draws_few_items_and_looks_as_it_does_unculled) {
    fixture f = fixture_open(driver, SIDE, SIDE);
    for (lam_primitive primitive = LAM_TRIANGLES; primitive <= LAM_LINES; primitive++) {
        lam_structure *weave =
            fixture_show(&f, create_weave(primitive, false), UNLIT(primitive ? BLACK : RED));
        for (uint32_t cell = 0; cell < WEAVE_CELLS; cell += 3 + primitive)
            cr_ok(lam_structure_set_element_style(
                weave, cell,
                LAM_DESC(lam_element_style, .color = fixture_color(primitive ? GREEN : BLUE))));
    }
    for (int i = 0; i < 400; i++)
        fixture_rectangle(&f, i - 200, 3, i - 199.5, 3.5, 1, UNLIT(0xFFFF00FF));
    test_random dice = {5};
    for (int round = 0; round < 8; round++) {
        cr_ok(lam_camera_set_projection(f.camera, (lam_projection)(round % 2)));
        const lam_vec3 at = {test_random_between(&dice, -25, 25), test_random_between(&dice, -9, 9),
                             0};
        fixture_look(&f, lami_add(at, lami_vec3(5, -9, 30)), at);
        cr_ok(lam_camera_set_height(f.camera, 12));
        cr_ok(lam_view_set_options(f.view, NO_CULLING));
        lam_image *whole = lam_image_ref(fixture_draw(&f));
        cr_ok(lam_view_set_options(f.view, NULL));
        cr_assert(test_images_equal(fixture_draw(&f), whole), "round %d", round);
        cr_assert(test_count_pixels(whole, BLUE, 0) > 500 &&
                  test_count_pixels(whole, RED, 0) > 500);
        lam_frame_stats stats = LAM_INIT(lam_frame_stats);
        cr_ok(lam_view_get_stats(f.view, &stats));
        cr_assert(round == 0 || stats.structures_drawn < 40, "round %d", round);
        lam_image_unref(whole);
    }
    fixture_close(&f);
}

static host watched;

static const GLubyte *name_a_gpu(GLenum name) {
    return name == GL_RENDERER ? (const GLubyte *)"A GPU" : watched.gl.GetString(name);
}

/* Turning it over brings into view just the runs that were out of it. */
static void check_close_up_of_dynamic_weave(fixture *f, lam_primitive primitive) {
    const size_t each = primitive == LAM_LINES ? 2 : 6;
    lam_array *weave = create_weave(primitive, true);
    lam_structure *shown = fixture_show(f, lam_array_ref(weave), UNLIT(RED));
    for (int turn = 0; turn < 2; turn++) {
        for (size_t i = 0; i < each * WEAVE_CELLS; i++)
            weave_corners[i][1] *= -1;
        cr_ok(lam_array_update(weave, 0,
                               LAM_DESC(lam_array_desc, .vertex_count = each * WEAVE_CELLS,
                                        .positions = *weave_corners)));
        lam_image *moved = lam_image_ref(fixture_draw(f));
        lam_view_invalidate(f->view);
        if (!fixture_is_on_es())
            cr_assert_lt(host_primitives_of_redraw(&watched, f), WEAVE_CELLS / 2);
        cr_assert_eq(test_image_agreement(moved, fixture_draw(f), WHITE, 0), 1);
        cr_ok(lam_view_set_options(f->view, NO_CULLING));
        cr_assert_eq(test_image_agreement(moved, fixture_draw(f), WHITE, 0), 1);
        cr_ok(lam_view_set_options(f->view, NULL));
        lam_image_unref(moved);
    }
    lam_structure_erase(shown);
    lam_array_unref(weave);
}

TestEachOpenGL(shortcuts, a_close_up_of_a_dynamic_array_draws_little_and_follows_its_updates) {
    cr_assert(host_open(&watched, SIDE, SIDE, 0));
    for (int i = 0; i < 2; i++) {
        fixture f = host_fixture(&watched, driver == FIXTURE_OPENGL_33);
        fixture_look(&f, lami_vec3(0, 20, 30), lami_vec3(0, 20, 0));
        cr_ok(lam_camera_set_height(f.camera, 8));
        check_close_up_of_dynamic_weave(&f, LAM_TRIANGLES);
        check_close_up_of_dynamic_weave(&f, LAM_LINES);
        fixture_close(&f);
        host_stand_ins[0] = (host_stand_in){"glGetString", (lam_opengl_function)name_a_gpu};
    }
    host_close(&watched);
}
