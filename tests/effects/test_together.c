/* Effects with tiles, viewports, stereo, custom passes and a lack of memory. */
#include "tests/effects/props.h"

#include <lamina/lamina.h>

#define ALL(...)                                                                                   \
    LAM_DESC(lam_effects, .ssao = true, .shadows = true, .ground = true, .shadow_size = 256,       \
             .antialiasing = LAM_AA_FXAA, __VA_ARGS__)

TestBothDrivers(together, tiles_join_and_leave_the_view_as_it_was) {
    fixture f = fixture_open(driver, 40, 30);
    props_still_life(&f);
    props_cloud(&f);
    cr_ok(lam_structure_set_layer(fixture_rectangle(&f, -20, -20, 20, -10, 30, UNLIT(0x00FF0080)),
                                  LAM_LAYER_OVERLAY));
    cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
    fixture_set_effects(&f, ALL(.ssao_radius = 60)); /* More than an effect may reach. */
    lam_image *before = lam_image_ref(fixture_draw(&f));
    lam_image *images[2] = {NULL};
    for (int i = 0; i < 2; i++)
        cr_ok(lam_view_render(
            f.view, LAM_DESC(lam_render_desc, .width = 350, .height = 250, .tile_size = i * 323),
            &images[i]));
    /* A vertex may snap to the next 256th of a pixel in another tile. */
    cr_assert_leq(props_differences(images[0], images[1], 2), 5);
    cr_assert(!lam_view_is_stale(f.view));
    cr_assert(test_images_equal(before, fixture_draw(&f)));
    lam_image_unref(images[0]);
    lam_image_unref(images[1]);
    lam_image_unref(before);
    fixture_close(&f);
}

TestBothDrivers(together, peeling_keeps_its_order_with_occlusion_and_the_grid) {
    lam_context *context = NULL;
    lam_object *grid = NULL;
    cr_ok(lam_context_create(NULL, &context));
    fixture f = fixture_open_on(lam_context_scene(context), driver, 64, 64);
    cr_ok(lam_grid_create(LAM_DESC(lam_grid_desc, .origin = {0.5, 0.5, 0}, .spacing = 20), &grid));
    cr_ok(lam_context_display(context, grid));
    lam_image *bare = lam_image_ref(fixture_draw(&f));
    cr_assert_lt(test_count_pixels(bare, WHITE, 8), 64 * 62);
    fixture_rectangle(&f, -40, -40, 40, 40, 20, UNLIT(0x0000FF99));
    fixture_rectangle(&f, -40, -40, 40, 40, 10, UNLIT(0x00FF0099));
    for (lam_transparency method = LAM_TRANSPARENCY_PEEL; method <= LAM_TRANSPARENCY_DUAL_PEEL;
         method++) {
        fixture_set_effects(&f, LAM_DESC(lam_effects, .ssao = true, .transparency = method));
        fixture_draw(&f);
        for (int i = 0; i < 64 * 64; i++) {
            const uint32_t under = test_pixel(bare, i % 64, i / 64);
            double left[3];
            for (int k = 0; k < 3; k++)
                left[k] = 0.16 * lam_srgb_to_linear((float)(under >> (24 - 8 * k) & 0xFF) / 255);
            cr_assert_leq(
                test_color_distance(test_pixel(f.image, i % 64, i / 64),
                                    fixture_encode(left[0], left[1] + 0.24, left[2] + 0.6)),
                2);
        }
    }
    lam_image_unref(bare);
    lam_object_unref(grid);
    fixture_close(&f);
    lam_context_destroy(context);
}

Test(together, an_object_fades_even_if_its_material_is_opaque_or_masked) {
    lam_context *context = NULL;
    lam_shape *box = NULL;
    lam_object *part = NULL;
    cr_ok(lam_context_create(NULL, &context));
    fixture f = fixture_open_on(lam_context_scene(context), FIXTURE_SOFTWARE, 32, 32);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .shading = LAM_SHADING_UNLIT));
    cr_ok(lam_shape_create_box(lami_vec3(-9, -9, -9), lami_vec3(9, 9, 9), &box));
    cr_ok(lam_context_display_shape(context, box, &part));
    cr_ok(lam_object_set_back_face_culling(part, true));
    for (lam_alpha_mode mode = LAM_ALPHA_OPAQUE; mode <= LAM_ALPHA_MASK; mode++) {
        cr_ok(lam_object_set_material(
            part, LAM_DESC(lam_material, .color = {1, 0, 0, 0.8F}, .alpha_mode = mode)));
        for (int faded = 0; faded < 2; faded++) {
            cr_ok(lam_object_set_transparency(part, faded * 0.5));
            fixture_draw(&f);
            cr_shows(&f, 0, 0, 9, faded ? fixture_encode(1, 0.6, 0.6) : RED, 1);
        }
    }
    lam_shape_unref(box);
    fixture_close(&f);
    lam_context_destroy(context);
}

TestBothDrivers(together, each_viewport_of_a_target_shows_what_it_would_alone) {
    fixture f = fixture_open(driver, 131, 60);
    props_still_life(&f);
    props_cloud(&f);
    lam_view *views[2] = {f.view};
    cr_ok(lam_view_create(f.scene, f.target, &views[1]));
    lam_camera_copy(lam_view_camera(views[1]), f.camera);
    for (int i = 1; i >= 0; i--) {
        cr_ok(lam_view_set_viewport(views[i], (lam_rect){1 + 65 * i, 3 * i, 65, 55}));
        cr_ok(lam_view_set_effects(views[i], ALL(.ssao_radius = 9 + 9 * i)));
        cr_ok(lam_view_redraw(views[i]));
    }
    fixture_draw(&f);
    for (int i = 0; i < 2; i++) {
        lam_image *alone = NULL;
        cr_ok(lam_view_render(views[i], NULL, &alone));
        int wrong = 0;
        for (int k = 0; k < 65 * 55; k++)
            wrong += test_pixel(alone, k % 65, k / 65) !=
                     test_pixel(f.image, k % 65 + 1 + 65 * i, k / 65 + 3 * i);
        cr_assert_eq(wrong, 0);
        lam_image_unref(alone);
    }
    lam_view_destroy(views[1]);
    fixture_close(&f);
}

TestBothDrivers(together, side_by_side_gives_each_eye_half_the_picture) {
    fixture f = fixture_open(driver, 128, 32);
    cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_set_fov(f.camera, 90));
    fixture_look(&f, lami_vec3(0, 0, 32), lami_vec3(0, 0, 0));
    fixture_rectangle(&f, -8, -4, 8, 4, 16, UNLIT(RED)); /* A unit to a pixel, before squeezing. */
    fixture_set_effects(
        &f, LAM_DESC(lam_effects, .stereo = LAM_STEREO_SIDE_BY_SIDE, .eye_separation = 0.5F));
    fixture_draw(&f);
    for (int x = 0; x < 128; x++) { /* Each eye, 8 units off, sees it shifted by 4 / 2 pixels. */
        const bool is_red = (x >= 30 && x < 38) || (x >= 90 && x < 98);
        cr_assert_eq(test_pixel(f.image, x, 16), is_red ? RED : WHITE, "at %d", x);
    }
    fixture_close(&f);
}

Test(together, effects_agree_between_drivers_in_stereo_and_within_a_scissor) {
    fixture software = fixture_open(FIXTURE_SOFTWARE, 150, 90);
    fixture opengl = fixture_open_on(software.scene, FIXTURE_OPENGL, 150, 90);
    props_still_life(&software);
    props_cloud(&software);
    lam_camera_copy(opengl.camera, software.camera);
    for (int stereo = LAM_STEREO_SIDE_BY_SIDE; stereo >= LAM_STEREO_NONE; stereo--) {
        for (int i = 0; i < 2; i++) {
            fixture *f = i ? &opengl : &software;
            const lam_rect scissor = {41, 23, stereo ? 0 : 70, 45};
            cr_ok(lam_view_set_options(f->view, LAM_DESC(lam_view_options, .scissor = scissor)));
            fixture_set_effects(f, ALL(.stereo = stereo, .ssao_radius = 14));
            fixture_draw(f);
        }
        cr_assert_gt(test_image_agreement(software.image, opengl.image, WHITE, 4), 0.98,
                     "stereo %d", stereo);
    }
    fixture_close(&opengl);
    fixture_close(&software);
}

static lam_status count_call(const lam_pass_event *event, void *user) {
    *(int *)user += event->surface != NULL;
    return LAM_OK;
}

static void add_counter(const fixture *f, lam_pass_point point, int32_t which, int *calls) {
    cr_ok(lam_view_add_pass(
        f->view,
        LAM_DESC(lam_pass_desc, .point = point, .which = which, .draw = count_call, .user = calls),
        NULL));
}

TestBothDrivers(together, idle_passes_at_every_stage_change_nothing_and_all_stages_are_timed) {
    fixture f = fixture_open(driver, 140, 70);
    props_still_life(&f);
    props_cloud(&f);
    fixture_set_effects(&f, ALL(.ssao_radius = 14));
    lam_image *plain = lam_image_ref(fixture_draw(&f));
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    lam_view_invalidate(f.view);
    fixture_draw(&f);
    cr_ok(lam_view_get_stats(f.view, &stats));
    for (int stage = LAM_STAGE_SHADOWS; stage <= LAM_STAGE_ANTIALIASING; stage++)
        cr_assert_gt(stats.stage_ms[stage], 0, "stage %d", stage);

    int calls = 0;
    for (int stage = LAM_STAGE_SHADOWS; stage <= LAM_STAGE_OVERLAY; stage++) {
        add_counter(&f, LAM_PASS_BEFORE_STAGE, stage, &calls);
        add_counter(&f, LAM_PASS_AFTER_STAGE, stage, &calls);
    }
    cr_assert_eq(props_differences(plain, fixture_draw(&f), 1), 0);
    cr_assert_eq(calls, 12);
    add_counter(&f, LAM_PASS_INSTEAD, 0, &calls);
    add_counter(&f, LAM_PASS_FINISHED, 0, &calls);
    fixture_draw(&f);
    cr_assert_eq(calls, 14, "a pass in place of the pipeline leaves out those within it");
    lam_image_unref(plain);
    fixture_close(&f);
}

TestBothDrivers(together, a_pass_in_place_of_the_pipeline_starts_from_the_background) {
    fixture f = fixture_open(driver, 40, 30);
    props_still_life(&f);
    fixture_draw(&f);
    int calls = 0;
    add_counter(&f, LAM_PASS_INSTEAD, 0, &calls);
    for (lam_antialiasing aa = LAM_AA_NONE; aa <= LAM_AA_MSAA; aa++) {
        const uint32_t color = 0xFF000000U >> 8U * aa | 0xFFU;
        fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = aa));
        cr_ok(lam_view_set_background(f.view,
                                      LAM_DESC(lam_background, .color = fixture_color(color))));
        const lam_image *image = fixture_draw(&f);
        for (int i = 0; i < 40 * 30; i++)
            cr_assert_eq(test_pixel(image, i % 40, i / 40), color, "anti-aliasing %d", aa);
    }
    cr_assert_eq(calls, 3);
    fixture_close(&f);
}

Test(together, a_lack_of_memory_fails_one_frame_and_spoils_no_other) {
    test_watch_allocations();
    fixture first = fixture_open(FIXTURE_SOFTWARE, 48, 40);
    props_still_life(&first);
    props_cloud(&first);
    fixture_set_effects(&first, ALL(.ssao_radius = 14));
    fixture_draw(&first);
    bool has_failed = true;
    for (size_t count = 1; has_failed; count++) {
        fixture f = fixture_open_on(first.scene, FIXTURE_SOFTWARE, 48, 40);
        lam_camera_copy(f.camera, first.camera);
        fixture_set_effects(&f, ALL(.ssao_radius = 14));
        test_fail_allocation(count);
        const lam_status status = lam_view_redraw(f.view);
        has_failed = test_allocation_failed();
        test_fail_allocation(0);
        cr_assert(status == LAM_OK || (has_failed && status == LAM_ERROR_MEMORY));
        cr_assert(test_images_equal(first.image, fixture_draw(&f)), "allocation %zu", count);
        fixture_close(&f);
    }
    fixture_close(&first);
    cr_assert_eq(test_live_blocks(), 0);
}
