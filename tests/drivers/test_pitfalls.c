/* Faults that other viewers have shipped: bounds, depth range, precision, mirrors, fit and sizes.
 */
#include "tests/drivers/fixture.h"

#include "base/linear.h"

static void set_transform(lam_structure *structure, lam_transform transform) {
    cr_ok(lam_structure_set_transform(structure, transform));
}

/* The smallest rectangle that holds all that is not white. */
static lam_rect ink_bounds(const lam_image *image) {
    const int width = lam_image_width(image);
    lam_box box = lami_box_empty();
    for (int y = 0; y < lam_image_height(image); y++) {
        for (int x = 0; x < width; x++) {
            if (test_pixel(image, x, y) != WHITE)
                lami_box_add_point(&box, lami_vec3(x, y, 0));
        }
    }
    cr_assert(!lami_box_is_empty(&box));
    return (lam_rect){(int)box.min.x, (int)box.min.y, (int)(box.max.x - box.min.x) + 1,
                      (int)(box.max.y - box.min.y) + 1};
}

TestEachDriver(pitfalls, a_turned_structures_box_holds_it_and_shrinks_with_it) {
    fixture f = fixture_open(driver, 64, 64);
    lam_structure *bar = fixture_rectangle(&f, -20, -20, 20, 20, 0, UNLIT(RED));
    set_transform(bar, lam_transform_rotation(lami_vec3(0, 0, 1), lami_radians(45)));
    cr_near(ink_bounds(fixture_draw(&f)).width, 2 * lam_structure_box(bar).max.x, 1.5);
    lam_array *small = fixture_box_array(lami_vec3(-5, -5, -5), lami_vec3(5, 5, 5));
    lam_structure_clear(bar);
    cr_ok(lam_structure_add_group(bar, small, UNLIT(RED)));
    lam_array_unref(small);
    cr_near(lam_structure_box(bar).max.x, 5 * sqrt(2), 1e-5);
    cr_near(ink_bounds(fixture_draw(&f)).width, 10 * sqrt(2), 1.5);
    fixture_close(&f);
}

TestEachDriver(pitfalls, nothing_behind_an_orthographic_eye_vanishes) {
    fixture f = fixture_open(driver, 128, 32);
    fixture_show(&f, fixture_box_array(lami_vec3(-50, -10, -5), lami_vec3(50, 10, 5)),
                 LAM_DESC(lam_aspect, .color = {0, 0, 1, 1}, .cull_back_faces = true));
    for (int degrees = 0; degrees < 360; degrees += 40) {
        const double turn = lami_radians(degrees);
        fixture_look(&f, lami_vec3(8 * sin(turn), 0, 8 * cos(turn)), lami_vec3(0, 0, 0));
        cr_ok(lam_camera_set_height(f.camera, 32));
        const double covered = 128 * 32 - (double)test_count_pixels(fixture_draw(&f), WHITE, 0);
        cr_near(covered, 20 * (100 * fabs(cos(turn)) + 10 * fabs(sin(turn))), 21);
    }
    fixture_close(&f);
}

/* A turned 20 mm block with an edge and a section, which `by_vertices` or by its transform is at a
 * distance from the origin. */
static lam_image *draw_far_part(fixture *f, double distance, bool by_vertices) {
    const lam_transform turn = lam_transform_rotation(lami_vec3(1, 2, 3), 0.4);
    const lam_vec3 far = {distance, -0.7 * distance, 0.3 * distance};
    const lam_vec3 center = by_vertices ? far : lami_vec3(0, 0, 0);
    const lam_vec3 world = lam_transform_point(turn, far);
    const lam_vec3 low = lami_sub(center, lami_vec3(10, 10, 10));
    const lam_vec3 high = lami_add(center, lami_vec3(10, 10, 10));
    lam_structure *parts[] = {
        fixture_show(f, fixture_box_array(low, high),
                     LAM_DESC(lam_aspect, .color = {1, 0.5F, 0, 1})),
        fixture_polyline(f, (lam_vec3[]){high, {low.x, high.y, high.z}}, 2, UNLIT(BLACK))};
    for (int i = 0; i < 2; i++)
        set_transform(parts[i], lam_transform_multiply(
                                    turn, lam_transform_translation(lami_sub(far, center))));
    const lam_plane plane =
        lami_plane_through(lami_add(world, lami_vec3(8, 0, 0)), lami_vec3(-1, 0, 0));
    cr_ok(lam_view_set_clip_planes(f->view, &(lam_clip_plane){plane, false}, 1));
    fixture_look(f, lami_add(world, lami_vec3(20, 25, 40)), world);
    lam_image *image = lam_image_ref(fixture_draw(f));
    lam_structure_erase(parts[0]);
    lam_structure_erase(parts[1]);
    return image;
}

TestEachDriver(pitfalls, a_part_far_away_looks_as_it_does_at_the_origin) {
    fixture f = fixture_open(driver, 96, 96);
    cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
    lam_image *near = draw_far_part(&f, 0, false);
    for (int i = 0; i < 4; i++) {
        lam_image *far = draw_far_part(&f, i < 2 ? 8e6 : 1e9, i % 2);
        cr_assert_geq(test_image_agreement(near, far, WHITE, 2), 0.998, "case %d", i);
        lam_image_unref(far);
    }
    lam_image_unref(near);
    fixture_close(&f);
}

TestEachDriver(pitfalls, mirrored_instances_look_like_meshes_mirrored_beforehand) {
    const lam_aspect *aspect =
        LAM_DESC(lam_aspect, .color = {0, 0.6F, 1, 1}, .cull_back_faces = true);
    const lam_transform mirror = lam_transform_scaling(lami_vec3(-1, 1, 1));
    lam_array *right = fixture_box_array(lami_vec3(0, 0, 0), lami_vec3(5, 3, 2));
    lam_array *left = fixture_box_array(lami_vec3(-5, 0, 0), lami_vec3(0, 3, 2));
    fixture f = fixture_open(driver, 160, 120);
    lam_image *images[2];
    for (int beforehand = 0; beforehand < 2; beforehand++) {
        lam_structure *parts[300];
        for (int i = 0; i < 300; i++) {
            const int row = i / 20;
            const lam_transform place = lam_transform_multiply(
                lam_transform_translation(lami_vec3(8 * (i % 20) - 76, 8 * row - 56, 0)),
                lam_transform_rotation(lami_vec3(1, i % 7, 2), i));
            parts[i] = fixture_show(&f, lam_array_ref(i % 3 && beforehand ? left : right), aspect);
            set_transform(parts[i],
                          i % 3 && !beforehand ? lam_transform_multiply(place, mirror) : place);
        }
        images[beforehand] = lam_image_ref(fixture_draw(&f));
        for (int i = 0; i < 300; i++)
            lam_structure_erase(parts[i]);
    }
    cr_assert_geq(test_image_agreement(images[0], images[1], WHITE, 1), 0.995);
    lam_image_unref(images[0]);
    lam_image_unref(images[1]);
    lam_array_unref(left);
    lam_array_unref(right);
    fixture_close(&f);
}

TestEachDriver(pitfalls, fitting_frames_the_part_where_it_is_and_not_the_helpers) {
    fixture f = fixture_open(driver, 80, 60);
    lam_structure *axis =
        fixture_polyline(&f, (lam_vec3[]){{0, 0, 0}, {900, 0, 0}}, 2, UNLIT(BLACK));
    lam_structure_set_flag(axis, LAM_STRUCTURE_INFINITE, true);
    cr_ok(lam_view_fit(f.view, 0));
    cr_near_vec3(lam_camera_eye(f.camera), lami_vec3(0, 0, 1000), 0);
    lam_structure *part = fixture_rectangle(&f, 5000, 7000, 5002, 7002, 0, UNLIT(RED));
    for (int moves = 0; moves < 2; moves++) {
        set_transform(part, lam_transform_translation(lami_vec3(-9000 * moves, 0, 40)));
        cr_ok(lam_view_fit(f.view, 0.2));
        const lam_rect ink = ink_bounds(fixture_draw(&f));
        cr_assert(ink.x == 16 && ink.y == 6 && ink.width == 48 && ink.height == 48);
    }
    fixture_close(&f);
}

static void show_still_life(const fixture *f) {
    fixture_show(f, fixture_sphere_array(12, 24), NULL);
    fixture_rectangle(f, -4, -16, 16, 4, 13, UNLIT(0x0080FF80));
    fixture_polyline(f, (lam_vec3[]){{-15, -9, 0}, {15, 11, 14}}, 2,
                     LAM_DESC(lam_aspect, .width = 3));
}

TestEachDriver(pitfalls, each_size_of_image_equals_a_fresh_render) {
    static const int sizes[][2] = {{201, 133}, {67, 45}, {33, 90}, {1, 1}};
    fixture f = fixture_open(driver, 64, 48);
    show_still_life(&f);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        lam_image *fresh = NULL;
        lam_image *tiled = NULL;
        const int width = sizes[i][0];
        const int height = sizes[i][1];
        cr_ok(lam_view_render(f.view, LAM_DESC(lam_render_desc, .width = width, .height = height),
                              &fresh));
        cr_ok(lam_view_render(
            f.view, LAM_DESC(lam_render_desc, .width = width, .height = height, .tile_size = 96),
            &tiled));
        cr_ok(lam_target_configure(f.target,
                                   LAM_DESC(lam_target_desc, .width = width, .height = height)));
        cr_assert(test_images_equal(fresh, fixture_draw(&f)));
        cr_assert_geq(test_image_agreement(fresh, tiled, WHITE, 2), 0.998);
        lam_image_unref(fresh);
        lam_image_unref(tiled);
    }
    fixture_close(&f);
}

static uint64_t geometry_bytes(const lam_driver *driver) {
    lam_driver_info info = LAM_INIT(lam_driver_info);
    cr_ok(lam_driver_get_info(driver, &info));
    return info.geometry_bytes;
}

TestEachDriver(pitfalls, several_views_and_contexts_close_in_any_order) {
    test_watch_allocations();
    lam_scene *scene = NULL;
    cr_ok(lam_scene_create(&scene));
    fixture first = fixture_open_on(scene, driver, 48, 48);
    fixture other = fixture_open_on(scene, FIXTURE_OPENGL, 48, 48);
    lam_structure *ball = fixture_show(&first, fixture_sphere_array(20, 128), UNLIT(RED));
    lam_image *expected = lam_image_ref(fixture_draw(&first));
    const uint64_t held = geometry_bytes(first.driver);
    lam_view *twin = NULL;
    cr_ok(lam_view_create(scene, first.target, &twin));
    cr_ok(lam_view_redraw(twin));
    cr_assert_eq(geometry_bytes(first.driver), held);
    cr_assert_geq(test_image_agreement(expected, fixture_draw(&other), WHITE, 0), 0.99);

    lam_structure_erase(ball);
    fixture_show(&first, fixture_sphere_array(20, 128), UNLIT(RED));
    cr_assert(test_images_equal(expected, fixture_draw(&first)));
    cr_assert_eq(geometry_bytes(first.driver), held);
    lam_driver_destroy(first.driver);
    first.driver = NULL;
    fixture_close(&first);
    cr_assert_geq(test_image_agreement(expected, fixture_draw(&other), WHITE, 0), 0.99);
    fixture late = fixture_open_on(scene, driver, 48, 48);
    lam_view_destroy(twin);
    fixture_close(&other);
    cr_assert(test_images_equal(expected, fixture_draw(&late)));
    lam_scene_destroy(scene);
    fixture_close(&late);
    lam_image_unref(expected);
    cr_assert_eq(test_live_blocks(), 0);
}

TestEachDriver(pitfalls, memory_stays_flat_over_10000_displays_and_removals) {
    test_watch_allocations();
    fixture f = fixture_open(driver, 16, 16);
    test_random random = {3};
    lam_structure *parts[50] = {0};
    uint64_t early_bytes = 0;
    size_t early_blocks = 0;
    for (int cycle = 0; cycle < 10000; cycle++) {
        const uint32_t place = test_random_below(&random, 50);
        lam_structure_erase(parts[place]);
        const double x = test_random_between(&random, 1e3, 2e3) * (cycle % 100 != 0);
        lam_array *box = fixture_box_array(lami_vec3(x, 0, 0), lami_vec3(x + 1, 1, 1));
        if (cycle % 3 == 0) {
            lam_array_unref(box);
            box = fixture_sphere_array(1, 4 + 2 * (int)test_random_below(&random, 5));
        }
        parts[place] = fixture_show(&f, box, UNLIT((uint32_t)cycle << 8 | 0xFF));
        if (cycle % 40 == 0)
            cr_ok(lam_view_redraw(f.view));
        if (cycle == 2000) {
            early_bytes = geometry_bytes(f.driver);
            early_blocks = test_live_blocks();
        }
    }
    cr_assert_leq(geometry_bytes(f.driver), early_bytes + early_bytes / 2);
    cr_assert_leq(test_live_blocks(), early_blocks + 60);
    fixture_close(&f);
}

TestEachDriver(pitfalls, a_frame_that_runs_out_of_memory_is_followed_by_a_right_one) {
    test_watch_allocations();
    fixture f = fixture_open(driver, 32, 32);
    show_still_life(&f);
    lam_array *speck = fixture_sphere_array(2, 20);
    for (int i = 0; i < 256; i++)
        set_transform(fixture_show(&f, lam_array_ref(speck), NULL),
                      lam_transform_translation(lami_vec3(i - 16, 12, i)));
    lam_array_unref(speck);
    lam_image *expected = lam_image_ref(fixture_draw(&f));
    for (size_t failing = 1;; failing++) {
        lam_image *image = NULL;
        test_fail_allocation(failing);
        const lam_status status = lam_view_render(f.view, NULL, &image);
        const bool failed = test_allocation_failed();
        test_fail_allocation(0);
        const bool right =
            status == LAM_OK ? test_images_equal(expected, image) : status == LAM_ERROR_MEMORY;
        lam_image_unref(image);
        cr_assert(right, "allocation %zu: %s", failing, lam_error_message());
        if (!failed)
            break;
    }
    cr_assert(test_images_equal(expected, fixture_draw(&f)));
    lam_image_unref(expected);
    fixture_close(&f);
    cr_assert_eq(test_live_blocks(), 0);
}
