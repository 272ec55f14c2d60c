/* What wins where depths are close: priorities, labels, and models of extreme size. */
#include "tests/drivers/fixture.h"

#include "base/base.h"
#include "base/linear.h"

#include <lamina/lamina.h>

enum { SIDE = 96 };

typedef struct model {
    lam_context *context;
    fixture f;
} model;

static model open_model(fixture_driver driver) {
    model m;
    cr_ok(lam_context_create(NULL, &m.context));
    m.f = fixture_open_on(lam_context_scene(m.context), driver, SIDE, SIDE);
    return m;
}

static void close_model(model *m) {
    fixture_close(&m->f);
    lam_context_destroy(m->context);
}

/* Takes over the reference to `shape`. */
static lam_object *show(const model *m, lam_shape *shape, uint32_t rgba) {
    lam_object *object = NULL;
    cr_ok(lam_context_display_shape(m->context, shape, &object));
    lam_shape_unref(shape);
    cr_ok(lam_object_set_color(object, fixture_color(rgba)));
    cr_ok(lam_object_set_shading(object, LAM_SHADING_UNLIT));
    return object;
}

static lam_object *show_box(const model *m, lam_vec3 min, lam_vec3 max, uint32_t rgba) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_box(min, max, &shape));
    return show(m, shape, rgba);
}

static lam_object *pick_at(const model *m, lam_vec3 point) {
    const lam_vec3 pixel = lam_camera_project(m->f.camera, point);
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick(m->context, m->f.view, (int)pixel.x, (int)pixel.y, NULL, &hit));
    return hit.object;
}

static bool is_reddish(uint32_t pixel) {
    return (pixel >> 24) > (pixel >> 8 & 0xFF) + 16;
}

static int count_reddish(const lam_image *image) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        count += is_reddish(test_pixel(image, i % SIDE, i / SIDE));
    return count;
}

/* Looks at the origin from a random place above the plane z = 0 of a frame. */
static void look_from_above(const model *m, lam_transform frame, test_random *random, int turn) {
    lam_vec3 eye = test_random_point(random, -150, 150);
    eye.z = test_random_between(random, 60, 150);
    cr_ok(lam_camera_set_projection(m->f.camera, turn % 2 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
    fixture_look(&m->f, lam_transform_point(frame, turn < 2 ? lami_vec3(0, 0, 150) : eye),
                 lami_vec3(0, 0, 0));
    cr_ok(lam_camera_set_height(m->f.camera, turn % 3 ? 110 : 5));
}

/* The red region must show, and be picked, all over the middle of the blue plate. */
static void check_region_wins(model *m, lam_transform frame, const lam_object *region) {
    fixture_draw(&m->f);
    const double spacing = lam_camera_height(m->f.camera) / 30;
    for (int i = 0; i < 49; i++) {
        const int row = i / 7;
        const lam_vec3 p =
            lam_transform_point(frame, lami_vec3((i % 7 - 3) * spacing, (row - 3) * spacing, 0));
        cr_shows(&m->f, p.x, p.y, p.z, RED, 0);
        cr_assert_eq(pick_at(m, p), region);
    }
}

TestEachDriver(priority, by_one_level_wins_on_coplanar_faces_in_pictures_and_picks) {
    model m = open_model(driver);
    test_random random = {7};
    const lam_transform frame = lam_transform_rotation(lami_vec3(1, 0.3, 0.2), 0.46);
    lam_object *region = show_box(&m, lami_vec3(-23, -21, -1), lami_vec3(27, 22, 0), RED);
    lam_object *plate = show_box(&m, lami_vec3(-60, -40, -10), lami_vec3(60, 40, 0), BLUE);
    cr_ok(lam_object_set_transform(region, frame));
    cr_ok(lam_object_set_transform(plate, frame));
    for (int turn = 0; turn < 20; turn++) {
        cr_ok(lam_object_set_priority(plate, turn % 10));
        cr_ok(lam_object_set_priority(region, turn % 10 + 1));
        look_from_above(&m, frame, &random, turn);
        check_region_wins(&m, frame, region);
    }
    close_model(&m);
}

TestEachDriver(priority, wins_over_a_highlighted_face_and_is_highlighted_whole) {
    model m = open_model(driver);
    test_random random = {8};
    const lam_transform frame = lam_transform_rotation(lami_vec3(1, 0.3, 0.2), 0.46);
    lam_object *region = show_box(&m, lami_vec3(-23, -21, -1), lami_vec3(27, 22, 0), RED);
    lam_object *plate = show_box(&m, lami_vec3(-60, -40, -10), lami_vec3(60, 40, 0), BLUE);
    cr_ok(lam_object_set_transform(region, frame));
    cr_ok(lam_object_set_transform(plate, frame));
    cr_ok(lam_object_set_priority(region, LAM_PRIORITY_NORMAL + 1));
    lam_selection *sets[] = {lam_context_selection(m.context), lam_context_hover(m.context)};
    for (int turn = 0; turn < 8; turn++) {
        look_from_above(&m, frame, &random, turn);
        /* A ghost is highlighted by a film over it. */
        cr_ok(lam_object_set_display_mode(plate,
                                          turn % 4 == 3 ? LAM_DISPLAY_GHOST : LAM_DISPLAY_SHADED));
        cr_ok(lam_selection_apply_object(sets[turn / 4], LAM_SCHEME_REPLACE, plate));
        check_region_wins(&m, frame, region);
        cr_ok(lam_selection_apply_object(sets[turn / 4], LAM_SCHEME_REPLACE, region));
        cr_assert_eq(test_count_pixels(fixture_draw(&m.f), RED, 0), 0);
        lam_selection_clear(sets[turn / 4]);
    }
    close_model(&m);
}

TestEachDriver(priority, does_not_show_through_a_wall_of_a_quarter_pixel) {
    model m = open_model(driver);
    test_random random = {9};
    lam_object *inner = show_box(&m, lami_vec3(-20, -20, -5), lami_vec3(20, 20, -0.3), RED);
    lam_object *casing = show_box(&m, lami_vec3(-60, -40, -10), lami_vec3(60, 40, 0), BLUE);
    cr_ok(lam_object_set_priority(inner, LAM_PRIORITY_HIGHEST));
    cr_ok(lam_object_set_priority(casing, LAM_PRIORITY_LOWEST));
    for (int turn = 0; turn < 8; turn++) {
        look_from_above(&m, lami_identity(), &random, turn);
        cr_assert_eq(count_reddish(fixture_draw(&m.f)), 0);
        cr_assert_eq(pick_at(&m, lami_vec3(0, 0, 0)), casing);
    }
    close_model(&m);
}

TestEachDriver(priority, of_a_steep_face_hides_no_line_on_it) {
    fixture f = fixture_open(driver, 64, 64);
    const lam_vec3 slope[] = {{-30, -30, -300}, {30, -30, 300}, {30, 30, 300}, {-30, 30, -300}};
    lam_structure *face = fixture_show(&f, fixture_quad_array(slope), UNLIT(BLACK));
    cr_ok(lam_structure_set_priority(face, LAM_PRIORITY_HIGHEST));
    fixture_polyline(&f, (lam_vec3[]){{-20, 0, -200}, {20, 0, 200}}, 2,
                     LAM_DESC(lam_aspect, .color = fixture_color(RED), .width = 2));
    fixture_draw(&f);
    for (int x = -19; x < 19; x++)
        cr_shows(&f, x + 0.5, 0.5, 0, RED, 0);
    fixture_close(&f);
}

TestEachDriver(priority, wins_among_lines_that_lie_on_each_other) {
    fixture f = fixture_open(driver, 64, 64);
    const lam_vec3 way = {0.83, 0.31, 0.57};
    const lam_aspect *thin =
        LAM_DESC(lam_aspect, .color = fixture_color(RED), .width = 3, .jagged = true);
    const lam_aspect *other =
        LAM_DESC(lam_aspect, .color = fixture_color(BLUE), .width = 3, .jagged = true);
    lam_structure *raised =
        fixture_polyline(&f, (lam_vec3[]){lami_scale(way, -71), lami_scale(way, 93)}, 2, thin);
    cr_ok(lam_structure_set_priority(raised, LAM_PRIORITY_NORMAL + 1));
    fixture_polyline(&f, (lam_vec3[]){lami_scale(way, -107), lami_scale(way, 59)}, 2, other);
    cr_assert_gt(test_count_pixels(fixture_draw(&f), RED, 0), 150);
    cr_assert_eq(test_count_pixels(f.image, BLUE, 0), 0);
    fixture_close(&f);
}

TestEachDriver(layers, give_a_pick_what_they_show) {
    model m = open_model(driver);
    lam_object *front = show_box(&m, lami_vec3(-20, -20, 10), lami_vec3(20, 20, 20), BLUE);
    lam_object *back = show_box(&m, lami_vec3(-20, -20, -9), lami_vec3(20, 20, 0), RED);
    lam_object *aside = show_box(&m, lami_vec3(30, 30, 0), lami_vec3(40, 40, 5), GREEN);
    lam_layer layers[3] = {LAM_LAYER_TOP};
    for (int i = 1; i < 3; i++)
        cr_ok(lam_scene_insert_layer_before(m.f.scene, LAM_LAYER_TOP, NULL, &layers[i]));
    /* Two bits for each custom layer's settings, one for whether the first is empty, and one for
     * whether the box at the back is in the second or in an immediate layer. */
    for (unsigned bits = 0; bits < 64; bits++) {
        for (unsigned i = 0; i < 2; i++)
            cr_ok(lam_scene_set_layer_settings(m.f.scene, layers[i + 1],
                                               LAM_DESC(lam_layer_settings,
                                                        .no_depth_test = bits >> 2 * i & 1,
                                                        .keep_depth = bits >> 2 * i & 2)));
        cr_ok(lam_object_set_layer(aside, bits & 16 ? layers[1] : LAM_LAYER_DEFAULT));
        cr_ok(lam_object_set_layer(back, layers[bits & 32 ? 0 : 2]));
        fixture_draw(&m.f);
        const lam_object *shown = fixture_pixel_at(&m.f, 3, 5, 0) == RED ? back : front;
        cr_assert_eq(pick_at(&m, lami_vec3(3, 5, 0)), shown, "case %u", bits);
    }
    close_model(&m);
}

static void show_label(const model *m, lam_vec3 anchor) {
    lam_object *label = NULL;
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "a label", .position = anchor,
                                    .color = fixture_color(RED), .backing = fixture_color(RED)),
                           &label));
    cr_ok(lam_context_display(m->context, label));
    lam_object_unref(label);
}

TestEachDriver(labels, on_a_face_in_sight_show_whole_and_behind_a_wall_not_at_all) {
    model m = open_model(driver);
    test_random random = {10};
    show_label(&m, lami_vec3(0, 0, 0));
    lam_object *plate = show_box(&m, lami_vec3(-15, -12, -40), lami_vec3(15, 12, 0), BLUE);
    for (int turn = 0; turn < 12; turn++) {
        look_from_above(&m, lami_identity(), &random, turn);
        cr_ok(lam_object_set_transform(plate, lam_transform_translation(lami_vec3(0, 0, -900))));
        const size_t whole = test_count_pixels(fixture_draw(&m.f), RED, 0);
        cr_assert_gt(whole, 400);
        cr_ok(lam_object_set_transform(plate, lami_identity()));
        cr_assert_eq(test_count_pixels(fixture_draw(&m.f), RED, 0), whole, "turn %d", turn);
    }
    show_box(&m, lami_vec3(-200, -200, 0), lami_vec3(200, 200, 0.4), BLUE);
    cr_ok(lam_camera_set_projection(m.f.camera, LAM_ORTHOGRAPHIC));
    fixture_look(&m.f, lami_vec3(0, -50, 100), lami_vec3(0, 0, 0));
    cr_ok(lam_camera_set_height(m.f.camera, SIDE));
    /* The label is upright, so only its top leans out of the slanted wall. */
    fixture_draw(&m.f);
    cr_shows(&m.f, 20, -2, 0, BLUE, 0);
    fixture_look(&m.f, lami_vec3(0, 0, 100), lami_vec3(0, 0, 0));
    cr_assert_eq(count_reddish(fixture_draw(&m.f)), 0);
    close_model(&m);
}

TestEachDriver(labels, on_a_round_face_show_whole_in_tiles_too_but_not_over_a_part_well_in_front) {
    model m = open_model(driver);
    show_label(&m, lami_vec3(-24, 0, 32));
    const size_t whole = test_count_pixels(fixture_draw(&m.f), RED, 0);
    fixture_show(&m.f, fixture_sphere_array(40, 64), UNLIT(BLUE));
    cr_assert_eq(test_count_pixels(fixture_draw(&m.f), RED, 0), whole);
    lam_image *tiled = NULL;
    cr_ok(lam_view_render(m.f.view, LAM_DESC(lam_render_desc, .tile_size = 64), &tiled));
    cr_assert_eq(test_count_pixels(tiled, RED, 0), whole);
    lam_image_unref(tiled);
    fixture_rectangle(&m.f, 0, -40, 40, 40, 300, UNLIT(BLACK));
    fixture_draw(&m.f);
    cr_shows(&m.f, -10, 3, 0, RED, 0);
    cr_shows(&m.f, 10, 3, 0, BLACK, 0);
    close_model(&m);
}

TestEachDriver(a_distant_part, lets_nothing_show_through_a_wall) {
    model m = open_model(driver);
    lam_object *casing = show_box(&m, lami_vec3(-25, -25, -25), lami_vec3(25, 25, 25), BLUE);
    show_box(&m, lami_vec3(-24.5, -24.5, -24.5), lami_vec3(24.5, 24.5, 24.5), RED);
    cr_ok(lam_camera_set_standard_view(m.f.camera, LAM_VIEW_ISO));
    cr_ok(lam_view_fit(m.f.view, 0.1));
    const double height = lam_camera_height(m.f.camera);
    lam_image *alone = lam_image_ref(fixture_draw(&m.f));
    lam_object *stray = show_box(&m, lami_vec3(0, 0, 0), lami_vec3(50, 50, 50), BLUE);
    static const double distances[] = {1e6, -1e7, 1e9};
    for (size_t i = 0; i < 2 * LAMI_COUNT(distances); i++) {
        cr_ok(lam_object_set_transform(
            stray, lam_transform_translation(lami_vec3(distances[i % 3], 0, 0))));
        if (i >= 3) { /* Coming back from a fit of both leaves the eye far away. */
            cr_ok(lam_view_fit(m.f.view, 0.1));
            const lam_vec3 origin = lam_camera_project(m.f.camera, lami_vec3(0, 0, 0));
            cr_ok(lam_camera_pan(m.f.camera, lami_vec3(0, 0, 0), SIDE / 2.0 - origin.x,
                                 SIDE / 2.0 - origin.y));
            cr_ok(lam_camera_set_height(m.f.camera, height));
        }
        cr_assert_geq(test_image_agreement(alone, fixture_draw(&m.f), WHITE, 16), 0.99, "%zu", i);
        cr_assert_eq(count_reddish(m.f.image), 0);
        cr_assert_eq(pick_at(&m, lami_vec3(5, -25, 3)), casing);
    }
    lam_image_unref(alone);
    close_model(&m);
}

TestEachDriver(a_distant_part, before_the_model_shows_and_lets_nothing_through_a_wall) {
    if (driver == FIXTURE_OPENGL_33)
        cr_skip_test("without clip control, depths are no finer at the far plane");
    model m = open_model(driver);
    show_box(&m, lami_vec3(-25, -25, -25), lami_vec3(25, 25, 25), BLUE);
    show_box(&m, lami_vec3(-24.5, -24.5, -24.5), lami_vec3(24.5, 24.5, 24.5), RED);
    lam_object *stray = show_box(&m, lami_vec3(26, 0, 0), lami_vec3(36, 10, 10), BLUE);
    cr_ok(lam_camera_set_standard_view(m.f.camera, LAM_VIEW_FRONT));
    cr_ok(lam_view_fit(m.f.view, 0.1));
    lam_image *beside = lam_image_ref(fixture_draw(&m.f));
    cr_ok(lam_object_set_transform(stray, lam_transform_translation(lami_vec3(0, -1e8, 0))));
    cr_assert_geq(test_image_agreement(beside, fixture_draw(&m.f), WHITE, 16), 0.97);
    cr_assert_eq(count_reddish(m.f.image), 0);
    lam_image_unref(beside);
    close_model(&m);
}

TestEachDriver(a_distant_part, changes_no_effect_that_goes_by_the_size_of_the_model) {
    const lam_effects *effects[] = {
        LAM_DESC(lam_effects, .ssao = true), LAM_DESC(lam_effects, .fog_color = {1, 0, 0, 1}),
        LAM_DESC(lam_effects, .shadows = true, .ground = true, .shadow_size = 256)};
    model m = open_model(driver);
    lam_object *slab = show_box(&m, lami_vec3(-25, -25, 0), lami_vec3(25, 25, 5), WHITE);
    cr_ok(lam_object_set_shading(slab, LAM_SHADING_PHONG));
    show_box(&m, lami_vec3(-8, -8, 5), lami_vec3(8, 8, 30), WHITE);
    lam_object *stray = show_box(&m, lami_vec3(0, 0, 0), lami_vec3(5, 5, 5), BLUE);
    cr_ok(lam_object_set_transform(stray, lam_transform_translation(lami_vec3(-1e5, 3e4, -5e4))));
    cr_ok(lam_camera_set_standard_view(m.f.camera, LAM_VIEW_ISO));
    for (size_t i = 0; i < 2 * LAMI_COUNT(effects); i++) {
        cr_ok(lam_camera_set_projection(m.f.camera, i % 2 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        cr_ok(lam_view_set_effects(m.f.view, effects[i / 2]));
        cr_ok(lam_object_set_hidden_in(stray, m.f.view, true));
        cr_ok(lam_view_fit(m.f.view, 0.2));
        lam_image *alone = lam_image_ref(fixture_draw(&m.f));
        cr_ok(lam_object_set_hidden_in(stray, m.f.view, false));
        cr_assert_geq(test_image_agreement(alone, fixture_draw(&m.f), WHITE, 8), 0.99, "%zu", i);
        lam_image_unref(alone);
    }
    close_model(&m);
}

static lam_image *draw_at_scale(model *m, double scale, bool by_transform) {
    const double size = by_transform ? 1 : scale;
    lam_shape *shape = NULL;
    lam_object *object = NULL;
    cr_ok(lam_context_remove_all(m->context));
    cr_ok(lam_shape_create_cylinder(4 * size, 6 * size, NULL, &shape));
    cr_ok(lam_context_display_shape(m->context, shape, &object));
    lam_shape_unref(shape);
    if (by_transform)
        cr_ok(lam_object_set_transform(object,
                                       lam_transform_scaling(lami_vec3(scale, scale, scale))));
    fixture_look(&m->f, lami_scale(lami_vec3(50, -50, 40), scale), lami_vec3(0, 0, 0));
    cr_ok(lam_view_fit(m->f.view, 0.3));
    return fixture_draw(&m->f);
}

TestEachDriver(models, look_the_same_from_a_scale_of_1e_minus_12_to_1e12) {
    const lam_effects *effects[] = {
        NULL, LAM_DESC(lam_effects, .shading = LAM_SHADING_FLAT),
        LAM_DESC(lam_effects, .shadows = true, .shadow_size = 128, .ground = true, .ssao = true)};
    model m = open_model(driver);
    for (size_t i = 0; i < 2 * LAMI_COUNT(effects); i++) {
        fixture_set_effects(&m.f, effects[i / 2]);
        cr_ok(lam_camera_set_projection(m.f.camera, i % 2 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        lam_image *plain = lam_image_ref(draw_at_scale(&m, 1, false));
        for (int k = 0; k < 4; k++) {
            const lam_image *scaled = draw_at_scale(&m, k % 2 ? 1e12 : 1e-12, k >= 2);
            cr_assert_geq(test_image_agreement(plain, scaled, WHITE, 16), 0.97, "%zu, %d", i, k);
        }
        lam_image_unref(plain);
    }
    close_model(&m);
}

TestEachDriver(ground, catches_no_shadow_in_an_overlay_layer) {
    model m = open_model(driver);
    show_box(&m, lami_vec3(-10, -10, 0), lami_vec3(10, 10, 30), BLUE);
    fixture_look(&m.f, lami_vec3(100, -100, 100), lami_vec3(0, 0, 0));
    lam_image *plain = lam_image_ref(fixture_draw(&m.f));
    fixture_set_effects(&m.f,
                        LAM_DESC(lam_effects, .shadows = true, .ground = true, .shadow_size = 64));
    cr_assert_not(test_images_equal(plain, fixture_draw(&m.f)));
    cr_ok(lam_scene_set_layer_settings(m.f.scene, LAM_LAYER_DEFAULT,
                                       LAM_DESC(lam_layer_settings, .overlay = true)));
    cr_assert(test_images_equal(plain, fixture_draw(&m.f)));
    lam_image_unref(plain);
    close_model(&m);
}

Test(rendering, at_another_size_leaves_the_cameras_revision_and_never_reuses_one) {
    fixture f = fixture_open(FIXTURE_SOFTWARE, 32, 32);
    fixture_draw(&f);
    const uint64_t revision = lam_camera_revision(f.camera);
    lam_image *image = NULL;
    cr_ok(
        lam_view_render(f.view, LAM_DESC(lam_render_desc, .width = 48, .pixel_ratio = 2), &image));
    lam_image_unref(image);
    cr_assert_eq(lam_camera_revision(f.camera), revision);
    cr_assert_not(lam_view_is_stale(f.view));
    cr_ok(lam_camera_set_height(f.camera, 10));
    /* Objects were computed for the revision after this one, at the other size. */
    cr_assert_gt(lam_camera_revision(f.camera), revision + 1);
    fixture_close(&f);
}
