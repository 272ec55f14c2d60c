#include "tests/effects/props.h"

/* A black slab from z = 0 to 20, over the middle of the view. */
static lam_structure *show_slab(const fixture *f, double step) {
    return fixture_show(
        f, props_slab(lami_vec3(-10, -10, 0), lami_vec3(10, 10, 20), BLACK, 0.05, step), NULL);
}

/* White, seen through so much of that slab. */
static uint32_t through(double thickness) {
    const double light = pow(0.95, thickness);
    return fixture_encode(light, light, light);
}

TestBothDrivers(volumes, a_slab_has_the_opacity_of_its_thickness_at_any_step) {
    static const double steps[] = {0.1, 1, 7.3, 100};
    fixture f = fixture_open(driver, 32, 32);
    for (int i = 0; i < 4; i++) {
        lam_structure *slab = show_slab(&f, steps[i]);
        fixture_set_effects(
            &f, LAM_DESC(lam_effects, .antialiasing = i % 2 ? LAM_AA_MSAA : LAM_AA_NONE));
        cr_assert_eq(test_count_pixels(fixture_draw(&f), through(20), 1), 400);
        cr_assert_eq(test_count_pixels(f.image, WHITE, 0), 32 * 32 - 400);
        lam_structure_erase(slab);
    }
    fixture_close(&f);
}

TestBothDrivers(volumes, take_any_transform_however_far_off) {
    fixture f = fixture_open(driver, 64, 32);
    const lam_vec3 place = {1e9, -1e9, 1e9};
    const lam_transform turn =
        lam_transform_multiply(lam_transform_scaling(lami_vec3(-2, 1, 3)),
                               lam_transform_rotation(lami_vec3(0, 1, 0), lami_radians(45)));
    lam_structure *cube = fixture_show(
        &f, props_slab(lami_vec3(-10, -10, -10), lami_vec3(10, 10, 10), BLACK, 0.05, 1), NULL);
    cr_ok(lam_structure_set_transform(
        cube, lam_transform_multiply(lam_transform_translation(place), turn)));
    fixture_look(&f, lami_add(place, lami_vec3(0, 0, 500)), place);
    fixture_draw(&f);
    for (int i = -25; i < 25; i += 7) { /* Thickness counts in the volume's own units. */
        const double x = i + 0.5;
        cr_shows(&f, place.x + x, place.y, place.z, through(20 * sqrt(2) - fabs(x)), 1);
    }
    fixture_close(&f);
}

TestBothDrivers(volumes, can_be_seen_from_inside) {
    fixture f = fixture_open(driver, 33, 33);
    show_slab(&f, 1);
    cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_set_fov(f.camera, 90));
    fixture_look(&f, lami_vec3(0, 0, 8), lami_vec3(0, 0, 0));
    fixture_draw(&f);
    cr_shows(&f, 0, 0, 0, through(8), 1);
    const double slant = 12 / 16.5; /* Twelve pixels from the middle. */
    cr_shows(&f, 8 * slant, 0, 0, through(8 * hypot(1, slant)), 1);
    fixture_close(&f);
}

TestBothDrivers(volumes, are_cut_by_planes_and_chains) {
    fixture f = fixture_open(driver, 32, 32);
    lam_structure *slab = show_slab(&f, 3);
    const lam_clip_plane top = {{0, 0, -1, 17}};
    const lam_clip_plane slots[] = {/* Where x > 0 and 4 < z < 9, and where y > 0 and 7 < z < 11. */
                                    {{-1, 0, 0, 0}}, {{0, 0, -1, 4}, true}, {{0, 0, 1, -9}, true},
                                    {{0, -1, 0, 0}}, {{0, 0, -1, 7}, true}, {{0, 0, 1, -11}, true}};
    cr_ok(lam_view_set_clip_planes(f.view, &top, 1));
    cr_ok(lam_structure_set_clip_planes(slab, slots, 6));
    fixture_draw(&f);
    cr_shows(&f, -5, -5, 0, through(17), 1);
    cr_shows(&f, 5, -5, 0, through(12), 1);
    cr_shows(&f, -5, 5, 0, through(13), 1);
    cr_shows(&f, 5, 5, 0, through(10), 1);
    fixture_close(&f);
}

TestBothDrivers(volumes, end_at_opaque_surfaces_unless_their_layer_has_no_depth) {
    fixture f = fixture_open(driver, 32, 32);
    lam_structure *slab = show_slab(&f, 3);
    fixture_rectangle(&f, 0, 0, 16, 16, 13, UNLIT(WHITE));
    fixture_rectangle(&f, 0, -16, 16, 0, 25, UNLIT(WHITE));
    fixture_draw(&f);
    cr_shows(&f, 5, 5, 0, through(7), 1);
    cr_shows(&f, 5, -5, 0, WHITE, 0);
    cr_ok(lam_structure_set_layer(slab, LAM_LAYER_OVERLAY));
    fixture_draw(&f);
    cr_shows(&f, 5, -5, 0, through(20), 1);
    fixture_close(&f);
}

TestEachDriver(volumes, mingle_with_translucent_surfaces_under_peeling) {
    static const lam_transparency methods[] = {LAM_TRANSPARENCY_DEFAULT, LAM_TRANSPARENCY_PEEL,
                                               LAM_TRANSPARENCY_DUAL_PEEL};
    fixture f = fixture_open(driver, 32, 32);
    fixture_rectangle(&f, 0, -4, 16, 4, 4, UNLIT(0x00FF0099));
    show_slab(&f, 3);
    fixture_rectangle(&f, 0, -4, 16, 4, 15, UNLIT(0xFF000099));
    const double white = 0.16 * pow(0.95, 20);
    for (int i = 0; i < 4; i++) {
        fixture_set_effects(&f, LAM_DESC(lam_effects, .transparency = methods[i % 3],
                                         .antialiasing = i == 3 ? LAM_AA_MSAA : LAM_AA_NONE));
        fixture_draw(&f);
        cr_shows(&f, 5, 0, 0,
                 fixture_encode(0.6 * pow(0.95, 5) + white, 0.24 * pow(0.95, 16) + white, white),
                 2);
        cr_shows(&f, -7, 7, 0, through(20), 1);
    }
    fixture_close(&f);
}

TestBothDrivers(volumes, lie_over_each_other_by_distance) {
    fixture f = fixture_open(driver, 16, 16);
    fixture_show(&f, props_slab(lami_vec3(-5, -5, 4), lami_vec3(5, 5, 5), RED, 0.5, 1), NULL);
    fixture_show(&f, props_slab(lami_vec3(-5, -5, 0), lami_vec3(5, 5, 1), BLUE, 1, 1), NULL);
    fixture_show(&f, props_slab(lami_vec3(-5, -5, 8), lami_vec3(5, 5, 9), GREEN, 0.5, 1), NULL);
    fixture_draw(&f);
    cr_shows(&f, 0, 0, 0, fixture_encode(0.25, 0.5, 0.25), 1);
    fixture_close(&f);
}

/* Its middle slice is x y, from 0 at three corners to 1 at the fourth. The others are 0. */
static lam_array *create_saddle(void) {
    static const uint16_t voxels[4][4] = {{0}, {0, 0, 0, 900}, {0, 0, 0, 900}, {0}};
    lam_array *saddle = NULL;
    cr_ok(lam_volume_create(LAM_DESC(lam_volume_desc, .size = {2, 2, 4}, .format = LAM_VOXEL_UINT16,
                                     .voxels = voxels, .origin = {-16, -16, 0},
                                     .spacing = {32, 32, 10}),
                            &saddle));
    return saddle;
}

TestBothDrivers(volumes, show_the_greatest_interpolated_value_in_its_own_depth) {
    fixture f = fixture_open(driver, 32, 32);
    lam_array *saddle = create_saddle();
    lam_structure *shown = fixture_show(&f, lam_array_ref(saddle), NULL);
    fixture_draw(&f);
    lam_structure_erase(shown);
    lam_array *variant = NULL;
    const lam_color_stop black[] = {{0, {0, 0, 0, 1}}};
    cr_ok(lam_volume_create_variant(saddle,
                                    LAM_DESC(lam_transfer, .colors = black, .color_count = 1,
                                             .step = 2, .maximum_intensity = true),
                                    &variant));
    fixture_show(&f, variant, NULL);
    fixture_rectangle(&f, -16, 10, 16, 16, 26, UNLIT(0xFF000099));
    fixture_rectangle(&f, -16, 10, 16, 16, 5, UNLIT(0x0000FF99));
    fixture_draw(&f);
    for (int i = 3; i < 26; i += 4) {
        const double light = 1 - (i + 0.5) / 32 * 20.5 / 32;
        cr_shows(&f, i - 15.5, 4.5, 0, fixture_encode(light, light, light), 2);
    }
    const double light = 0.4 * (1 - 24.5 / 32 * 28.5 / 32);
    cr_shows(&f, 8.5, 12.5, 0, fixture_encode(0.6 + 0.4 * light, 0.4 * light, light), 2);
    lam_array_unref(saddle);
    fixture_close(&f);
}

TestBothDrivers(volumes, keep_their_colour_over_a_transparent_background) {
    fixture f = fixture_open(driver, 16, 16);
    cr_ok(lam_view_set_background(f.view,
                                  LAM_DESC(lam_background, .kind = LAM_BACKGROUND_TRANSPARENT)));
    fixture_show(&f, props_slab(lami_vec3(-5, -5, 0), lami_vec3(5, 5, 2), 0xF0C020FF, 0.5, 1),
                 NULL);
    cr_assert_eq(test_count_pixels(fixture_draw(&f), 0xF0C020BF, 1), 100);
    fixture_close(&f);
}

static uint64_t bytes_held(fixture *f) {
    lam_driver_info info = LAM_INIT(lam_driver_info);
    fixture_draw(f);
    cr_ok(lam_driver_get_info(f->driver, &info));
    return info.geometry_bytes;
}

TestEachOpenGL(volumes, share_their_voxels_on_the_device_and_free_them) {
    fixture f = fixture_open(driver, 16, 16);
    lam_array *first = create_saddle();
    lam_array *second = NULL;
    cr_ok(lam_volume_create_variant(first, NULL, &second));
    const uint64_t empty = bytes_held(&f);
    lam_structure *shown[] = {fixture_show(&f, first, NULL), fixture_show(&f, second, NULL)};
    cr_assert_eq(bytes_held(&f), empty + 32);
    lam_structure_clear(shown[0]);
    cr_assert_eq(bytes_held(&f), empty + 32);
    lam_structure_clear(shown[1]);
    cr_assert_eq(bytes_held(&f), empty);
    fixture_close(&f);
}
