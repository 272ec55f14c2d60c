/* What cannot be done gets an error, and leaves the view working. */
#include "tests/effects/props.h"

#include "base/base.h"

TestBothDrivers(limits, a_setting_out_of_range_is_named_and_changes_nothing) {
    static const struct {
        const char *word;
        lam_effects effects;
    } cases[] = {
        {"antialiasing", {.antialiasing = 3}},
        {"samples", {.samples = 3}},
        {"fxaa_threshold", {.fxaa_threshold = NAN}},
        {"fxaa_min_threshold", {.fxaa_min_threshold = -1}},
        {"transparency", {.transparency = LAM_TRANSPARENCY_SORTED}},
        {"peel_limit", {.peel_limit = 257}},
        {"peel_threshold", {.peel_threshold = 2}},
        {"shadow_size", {.shadow_size = 63}},
        {"shadow_size", {.shadow_size = 8193}},
        {"ssao_samples", {.ssao_samples = -1}},
        {"ssao_strength", {.ssao_strength = 5}},
        {"ssao_radius", {.ssao_radius = INFINITY}},
        {"ssao_bias", {.ssao_bias = -1}},
        {"fog", {.fog_start = 2, .fog_end = 1}},
        {"stereo", {.stereo = 3}},
        {"eye_separation", {.eye_separation = 2}},
    };
    fixture f = fixture_open(driver, 32, 32);
    fixture_show(&f, fixture_sphere_array(12, 16), UNLIT(RED));
    fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_FXAA));
    lam_image *before = lam_image_ref(fixture_draw(&f));
    for (size_t i = 0; i < LAMI_COUNT(cases); i++) {
        lam_effects effects = cases[i].effects;
        effects.struct_size = sizeof effects;
        cr_fails(lam_view_set_effects(f.view, &effects), LAM_ERROR_ARGUMENT);
        cr_assert(strstr(lam_error_message(), cases[i].word), "%s", lam_error_message());
    }
    lam_view_invalidate(f.view);
    cr_assert(test_images_equal(before, fixture_draw(&f)));
    lam_image_unref(before);
    fixture_close(&f);
}

/* Stands for a machine with little memory. */
static void *allocate_little(void *user, void *block, size_t size) {
    (void)user;
    return size > (size_t)32 << 20U ? NULL : realloc(block, size);
}

static void release(void *user, void *block) {
    (void)user;
    free(block);
}

TestBothDrivers(limits, a_target_image_or_map_that_is_too_large_leaves_the_view_working) {
    cr_ok(lam_set_allocator(
        LAM_DESC(lam_allocator, .reallocate = allocate_little, .release = release)));
    fixture f = fixture_open(driver, 32, 32);
    fixture_show(&f, fixture_sphere_array(12, 16), UNLIT(RED));
    lam_image *before = lam_image_ref(fixture_draw(&f));
    lam_image *poster = NULL;
    cr_fails(
        lam_target_configure(f.target, LAM_DESC(lam_target_desc, .width = 1 << 20, .height = 9)),
        LAM_ERROR_LIMIT);
    cr_fails(lam_view_render(f.view, LAM_DESC(lam_render_desc, .width = 30000, .height = 30000),
                             &poster),
             LAM_ERROR_MEMORY);
    if (driver == FIXTURE_SOFTWARE) { /* The other's memory is the device's. */
        cr_fails(lam_target_configure(f.target,
                                      LAM_DESC(lam_target_desc, .width = 16000, .height = 16000)),
                 LAM_ERROR_MEMORY);
        fixture_set_effects(&f, LAM_DESC(lam_effects, .shadows = true, .shadow_size = 8192));
        cr_fails(lam_view_redraw(f.view), LAM_ERROR_MEMORY);
    }
    fixture_set_effects(&f, LAM_DESC(lam_effects, .shadows = true, .shadow_size = 64));
    cr_assert(test_images_equal(before, fixture_draw(&f)));
    lam_image_unref(before);
    fixture_close(&f);
}

/* Scenes without extent, and lights inside, behind and along the model. */
TestBothDrivers(limits, shadows_survive_degenerate_scenes_and_lights) {
    fixture f = fixture_open(driver, 32, 32);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .shadows = true, .ground = true,
                                     .shadow_size = 64, .transparency = LAM_TRANSPARENCY_WEIGHTED));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), WHITE, 0), 32 * 32);
    fixture_point(&f, lami_vec3(0, 0, 0), UNLIT(RED));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), WHITE, 0), 32 * 32 - 25);
    fixture_rectangle(&f, -8, -8, 8, 8, 0, UNLIT(RED));
    const lam_vec3 places[] = {{0, 0, 0}, {8, 8, 0}, {0, 0, -1e12}, {1e12, 0, 0}};
    for (size_t i = 0; i < 2 * LAMI_COUNT(places); i++) {
        cr_ok(lam_view_set_light(f.view, 1,
                                 LAM_DESC(lam_light, .kind = LAM_LIGHT_SPOT, .cone_angle = 89.9F,
                                          .position = places[i / 2],
                                          .direction = {i % 2 ? -1 : 0, 0, i % 2 ? 0 : -1})));
        cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 16 * 16, "light %zu", i);
    }
    fixture_close(&f);
}
