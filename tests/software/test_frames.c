/* Kept frames, surfaces, passes and memory. */
#include "tests/software/rig.h"

#include "base/base.h"

enum { WIDTH = 401, HEIGHT = 263 };

static bool was_immediate(const rig *s) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(s->view, &stats));
    return stats.immediate_only;
}

Test(frames, of_immediate_layers_alone_equal_full_ones) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    rig_fill(&s, 10, true);
    test_random random = {11};
    rig_jump(&s, &random);
    lam_structure *movers[] = {
        rig_show(&s, make_ball(8, false), UNLIT(0xFF0000)),
        rig_show(&s, make_primitives(LAM_LINES, (const float[]){-9, 0, 1, 9, 2, 0}, 2), NULL),
        rig_show(&s, make_ball(5, false), LAM_DESC(lam_aspect, .color = {0, 0, 1, 0.5F}))};
    for (int i = 0; i < 3; i++)
        cr_ok(lam_structure_set_layer(movers[i], i < 2 ? LAM_LAYER_TOP : LAM_LAYER_TOPMOST));
    for (lam_antialiasing smoothing = LAM_AA_NONE; smoothing <= LAM_AA_MSAA; smoothing += 2) {
        cr_ok(lam_view_set_effects(s.view, LAM_DESC(lam_effects, .antialiasing = smoothing)));
        rig_draw(&s);
        for (int i = 0; i < 9; i++) {
            lam_image *before = lam_image_ref(s.image);
            cr_ok(lam_structure_set_transform(
                movers[i % 3], lam_transform_translation(test_random_point(&random, -1, 1))));
            rig_draw(&s);
            cr_assert(was_immediate(&s));
            cr_assert(i % 3 < 2 || !test_images_equal(before, s.image));
            lam_image_unref(before);
        }
        cr_assert(rig_draws_the_same(&s));
        cr_assert_not(was_immediate(&s));
    }
    rig_close(&s);
}

Test(frames, touch_only_their_own_pixels_of_a_hosts_memory) {
    enum { STRIDE = WIDTH + 3, UNTOUCHED = 0x12345678 };
    static uint32_t pixels[HEIGHT][STRIDE];
    for (int i = 0; i < HEIGHT * STRIDE; i++)
        pixels[i / STRIDE][i % STRIDE] = UNTOUCHED;
    rig s = rig_open(WIDTH, HEIGHT, 0);
    lam_software_surface surface = {sizeof surface, (uint8_t *)pixels, 4 * WIDTH - 4};
    const lam_target_desc desc = {sizeof desc, WIDTH, HEIGHT, LAM_SOFTWARE_SURFACE, &surface};
    cr_fails(lam_target_configure(s.target, &desc), LAM_ERROR_ARGUMENT);
    surface.stride = sizeof pixels[0];
    cr_ok(lam_target_configure(s.target, &desc));
    const lam_software_surface *native = lam_target_native(s.target, LAM_SOFTWARE_SURFACE);
    cr_assert_eq(native->pixels, surface.pixels);

    rig_show(&s, make_rectangle(-999, -999, 999, 999, 0), UNLIT(0xFF0000));
    cr_ok(lam_view_set_viewport(s.view, (lam_rect){7, 9, 390, 250}));
    cr_ok(lam_view_set_options(s.view, LAM_DESC(lam_view_options, .scissor = {3, 100, 301, 77})));
    cr_assert_eq(test_count_pixels(rig_draw(&s), RED, 0), 301 * 77);
    size_t untouched = 0;
    for (int i = 0; i < HEIGHT * STRIDE; i++)
        untouched += pixels[i / STRIDE][i % STRIDE] == UNTOUCHED;
    cr_assert_eq(untouched, HEIGHT * STRIDE - 301 * 77);

    /* A small change in an immediate layer leaves far tiles alone. */
    cr_ok(lam_view_set_options(s.view, NULL));
    rig_draw(&s);
    pixels[20][20] = UNTOUCHED;
    cr_ok(lam_structure_set_layer(
        rig_show(&s, make_rectangle(200, 100, 210, 110, 0), UNLIT(0x00FF00)), LAM_LAYER_TOPMOST));
    cr_assert_gt(test_count_pixels(rig_draw(&s), GREEN, 0), 50);
    cr_assert(!was_immediate(&s) || pixels[20][20] == UNTOUCHED);
    rig_close(&s);
}

Test(frames, can_start_from_the_colours_and_depths_of_another_view) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    cr_ok(lam_camera_set_z_range(s.camera, 1, 200));
    lam_view *second;
    cr_ok(lam_view_create(s.scene, s.target, &second));
    lam_camera_copy(lam_view_camera(second), s.camera);
    cr_ok(lam_view_set_options(second,
                               LAM_DESC(lam_view_options, .keep_color = true, .keep_depth = true)));
    cr_ok(lam_structure_set_view(rig_show(&s, make_rectangle(0, 0, 200, 100, 5), UNLIT(0xFF0000)),
                                 s.view));
    cr_ok(lam_structure_set_view(rig_show(&s, make_rectangle(100, 0, 300, 100, 0), UNLIT(0x00FF00)),
                                 second));
    rig_draw(&s);
    cr_ok(lam_view_redraw(second));
    lam_image *both;
    cr_ok(lam_target_read(s.target, &both));
    cr_assert_eq(test_count_pixels(both, RED, 0), 200 * 100);
    cr_assert_eq(test_count_pixels(both, GREEN, 0), 100 * 100);
    cr_assert_eq(test_count_pixels(rig_draw(&s), GREEN, 0), 0, "the first view's frame was lost");
    lam_image_unref(both);
    lam_view_destroy(second);
    rig_close(&s);
}

/* Paints the first row blue, and puts it in front of everything. */
static lam_status raise_first_row(const lam_pass_event *event, void *user) {
    (void)user;
    const lam_software_surface *surface = lam_pass_surface(event, LAM_SOFTWARE_SURFACE);
    for (int x = 0; x < surface->width; x++) {
        memcpy(surface->pixels + 4 * x, (const uint8_t[]){0, 0, 255, 255}, 4);
        surface->depths[x] = 1;
    }
    return LAM_OK;
}

Test(frames, build_on_the_colours_and_depths_that_a_pass_writes) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    rig_show(&s, make_rectangle(0, 0, WIDTH, HEIGHT, 0), UNLIT(0xFF0000));
    cr_ok(lam_view_add_pass(
        s.view, LAM_DESC(lam_pass_desc, .point = LAM_PASS_BEFORE_LAYER, .draw = raise_first_row),
        NULL));
    cr_assert_eq(test_count_pixels(rig_draw(&s), BLUE, 0), WIDTH);
    cr_assert_eq(test_count_pixels(s.image, RED, 0), WIDTH * (HEIGHT - 1));
    rig_close(&s);
}

static rig open_busy_rig(int width, int height) {
    rig s = rig_open(width, height, 0);
    rig_fill(&s, 12, true);
    rig_show(&s, make_rectangle(-9, -9, 9, 9, 0), LAM_DESC(lam_aspect, .color = {1, 0, 0, 0.4F}));
    rig_jump(&s, &(test_random){13});
    return s;
}

Test(memory, is_not_allocated_once_warm) {
    test_watch_allocations();
    cr_ok(lam_set_thread_count(4));
    rig s = open_busy_rig(WIDTH, HEIGHT);
    cr_ok(lam_view_redraw(s.view));
    const size_t count = test_allocation_count();
    for (int i = 0; i < 4; i++) {
        lam_view_invalidate(s.view);
        cr_ok(lam_view_redraw(s.view));
    }
    cr_assert_eq(test_allocation_count(), count);
    rig_close(&s);
    cr_assert_eq(test_live_blocks(), 0);
}

Test(memory, running_out_fails_one_frame_and_spoils_no_other) {
    test_watch_allocations();
    cr_ok(lam_set_thread_count(1));
    rig reference = open_busy_rig(48, 32);
    rig_draw(&reference);
    bool has_failed = true;
    for (size_t failing = 1; has_failed; failing++) {
        rig s = open_busy_rig(48, 32);
        test_fail_allocation(failing);
        const lam_status status = lam_view_redraw(s.view);
        has_failed = test_allocation_failed();
        test_fail_allocation(0);
        cr_assert_eq(status, has_failed ? LAM_ERROR_MEMORY : LAM_OK);
        cr_assert(test_images_equal(rig_draw(&s), reference.image), "allocation %zu", failing);
        rig_close(&s);
    }
    rig_close(&reference);
    cr_assert_eq(test_live_blocks(), 0);
}
