/* Backgrounds of images and environments. */
#include "tests/effects/props.h"
#include "tests/effects/skies.h"

static void show_environment(const fixture *f, lam_environment *environment, float blur) {
    fixture_set_effects(f, LAM_DESC(lam_effects, .environment = environment));
    cr_ok(lam_view_set_background(
        f->view, LAM_DESC(lam_background, .kind = LAM_BACKGROUND_ENVIRONMENT, .blur = blur)));
    lam_environment_unref(environment);
}

static void look_toward(const fixture *f, lam_vec3 direction) {
    cr_ok(lam_camera_look_at(f->camera, lami_vec3(0, 0, 0), direction, lami_vec3(0.01, 0, 1)));
}

/* Compares some pixels with the rainbow sky, of whose slope a blur keeps a share. */
static void check_rainbow(fixture *f, double slope) {
    fixture_draw(f);
    for (int i = 0; i < 9; i++) {
        const lam_vec3 point = {-10, 4 * (i % 3) - 4, i - 3}; /* Across the panorama's seam. */
        const lam_vec3 light = skies_rainbow(lami_scale(lami_normalize(point), slope));
        cr_shows(f, point.x, point.y, point.z, skies_encode(light), 4);
    }
}

TestBothDrivers(backgrounds, an_environment_shows_what_lies_along_each_line_of_sight) {
    fixture f = fixture_open(driver, 160, 120);
    cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_set_fov(f.camera, 70));
    look_toward(&f, lami_vec3(-10, 0, 1));
    show_environment(&f, skies_create(skies_rainbow), 0);
    check_rainbow(&f, 1);
    show_environment(&f, skies_create(skies_rainbow), 1);
    check_rainbow(&f, 2.0 / 3);
    fixture_close(&f);
}

static lam_vec3 glaring_rainbow(lam_vec3 direction) {
    return lami_scale(skies_rainbow(direction), 100);
}

TestBothDrivers(backgrounds, an_environment_turns_and_a_glaring_one_is_dimmed) {
    fixture f = fixture_open(driver, 33, 33);
    lam_environment *glaring = skies_create(glaring_rainbow);
    show_environment(&f, lam_environment_ref(glaring), 0);
    look_toward(&f, lami_vec3(0, 1, 0));
    /* Its brightest side gives a matt surface 100 * 5/6, which is brought down to 1.5. */
    cr_assert_leq(
        test_color_distance(test_pixel(fixture_draw(&f), 16, 16), fixture_encode(0.9, 1, 0.9)), 2);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .environment = glaring, .environment_turn = 90,
                                     .environment_intensity = 0.005F));
    cr_assert_leq(
        test_color_distance(test_pixel(fixture_draw(&f), 16, 16), fixture_encode(0.5, 0.25, 0.25)),
        1);
    lam_environment_unref(glaring);
    fixture_close(&f);
}

TestBothDrivers(backgrounds, each_face_of_a_cube_map_is_on_its_side) {
    static const uint32_t colors[6] = {RED, GREEN, BLUE, 0xFFFF00FF, 0x00FFFFFF, 0x804020FF};
    static const lam_vec3 sides[6] = {{1, 0, 0},  {-1, 0, 0}, {0, 0, 1},
                                      {0, 0, -1}, {0, -1, 0}, {0, 1, 0}};
    lam_image *faces[6];
    for (int i = 0; i < 6; i++)
        faces[i] = skies_texel(colors[i]);
    lam_environment *cube = NULL;
    cr_ok(lam_environment_create_cube((const lam_image *const *)faces, &cube));
    fixture f = fixture_open(driver, 16, 16);
    show_environment(&f, cube, 0);
    for (int i = 0; i < 6; i++) {
        look_toward(&f, sides[i]);
        cr_assert_eq(test_count_pixels(fixture_draw(&f), colors[i], 1), 16 * 16, "face %d", i);
        lam_image_unref(faces[i]);
    }
    fixture_close(&f);
}

TestBothDrivers(backgrounds, an_environment_is_the_same_in_tiles) {
    fixture f = fixture_open(driver, 96, 64);
    show_environment(&f, NULL, 0);
    for (int i = 0; i < 2; i++) {
        cr_ok(lam_camera_set_projection(f.camera, i ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        look_toward(&f, lami_vec3(1, 0, 0.4));
        lam_image *tiled = NULL;
        cr_ok(lam_view_render(f.view, LAM_DESC(lam_render_desc, .tile_size = 40), &tiled));
        cr_assert_eq(props_differences(fixture_draw(&f), tiled, 1), 0);
        cr_assert_lt(test_count_pixels(tiled, test_pixel(tiled, 0, 0), 9), 96 * 64 * 9 / 10);
        lam_image_unref(tiled);
    }
    fixture_close(&f);
}

TestBothDrivers(backgrounds, an_image_with_alpha_lies_over_the_colour) {
    fixture f = fixture_open(driver, 16, 16);
    lam_image *image = skies_texel(0xFF000033);
    cr_ok(lam_view_set_background(f.view, LAM_DESC(lam_background, .kind = LAM_BACKGROUND_IMAGE,
                                                   .image = image, .color = {0, 0, 1, 1})));
    lam_image_unref(image);
    cr_assert_eq(test_count_pixels(fixture_draw(&f), fixture_encode(0.2, 0, 0.8), 1), 16 * 16);
    fixture_close(&f);
}
