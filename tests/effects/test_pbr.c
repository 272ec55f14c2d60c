/* Metallic-roughness shading, against glTF's formulas and integrals with known values. */
#include "tests/effects/props.h"
#include "tests/effects/skies.h"

#define MATERIAL(...) LAM_DESC(lam_aspect, .material = LAM_DESC(lam_material, __VA_ARGS__))
#define PURE .color = {1, 1, 1, 1}

/* Only the sky lights the scene, and colours come out as they are, times the exposure. */
static fixture open_under(fixture_driver driver, skies_radiance *sky, float exposure) {
    fixture f = fixture_open(driver, 128, 64);
    lam_environment *environment = skies_create(sky);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .shading = LAM_SHADING_PBR, .exposure = exposure,
                                     .tone_mapping = LAM_TONE_NONE, .environment = environment));
    lam_environment_unref(environment);
    skies_use_only(&f, LAM_DESC(lam_light, .color = {0, 0, 0, 1}));
    return f;
}

static void show_ball(const fixture *f, double x, double y, double radius,
                      const lam_aspect *aspect) {
    cr_ok(lam_structure_set_transform(fixture_show(f, fixture_sphere_array(radius, 48), aspect),
                                      lam_transform_translation(lami_vec3(x, y, 0))));
}

static lam_vec3 ball_normal(double x, double y, double radius) {
    return lami_scale(lami_vec3(x, y, sqrt(radius * radius - x * x - y * y)), 1 / radius);
}

static lam_vec3 mirrored(lam_vec3 normal) {
    return lami_along(lami_vec3(0, 0, -1), normal, 2 * normal.z);
}

TestBothDrivers(pbr, white_balls_vanish_in_a_white_environment) {
    fixture f = open_under(driver, skies_white, 0.5F);
    cr_ok(lam_view_set_background(f.view,
                                  LAM_DESC(lam_background, .kind = LAM_BACKGROUND_ENVIRONMENT)));
    for (int i = 0; i < 3; i++) {
        for (int j = 1; j <= 5; j++)
            show_ball(&f, 22 * j - 66, 20 * i - 20, 9,
                      MATERIAL(PURE, .metallic = (float)i / 2, .roughness = (float)j / 5));
    }
    cr_assert_eq(test_count_pixels(fixture_draw(&f), fixture_encode(0.5, 0.5, 0.5), 1), 128 * 64);
    cr_ok(lam_view_set_background(f.view, LAM_DESC(lam_background, .color = {0, 0, 0, 1})));
    cr_near((double)test_count_pixels(fixture_draw(&f), fixture_encode(0.5, 0.5, 0.5), 1),
            15 * 81 * LAMI_PI, 60);
    fixture_close(&f);
}

/* Appendix B of the glTF 2.0 specification, times N.L, for an eye along +Z. */
static double gltf_light(lam_vec3 n, lam_vec3 l, double base, double metallic, double roughness) {
    const lam_vec3 h = lami_normalize(lami_add(l, lami_vec3(0, 0, 1)));
    const double n_l = lami_max(lami_dot(n, l), 0);
    const double a2 = pow(roughness, 4);
    const double d = a2 / (LAMI_PI * pow(pow(lami_dot(n, h), 2) * (a2 - 1) + 1, 2));
    const double v =
        0.5 / (n_l * sqrt(a2 + (1 - a2) * n.z * n.z) + n.z * sqrt(a2 + (1 - a2) * n_l * n_l));
    const double schlick = pow(1 - h.z, 5);
    const double fresnel = 0.04 + 0.96 * schlick;
    const double dielectric = (1 - fresnel) * base / LAMI_PI + fresnel * d * v;
    const double metal = (base + (1 - base) * schlick) * d * v;
    return n_l * ((1 - metallic) * dielectric + metallic * metal);
}

static void check_lit_ball(const fixture *f, double center, lam_vec3 l, const lam_material *m) {
    for (int i = -5; i <= 5; i++) {
        const double x = 4 * i + 0.5;
        const double y = 2 * i + 0.5;
        const lam_vec3 n = ball_normal(x, y, 30);
        const double full = 2 * gltf_light(n, l, 1, m->metallic, m->roughness);
        const double none = 2 * gltf_light(n, l, 0, m->metallic, m->roughness);
        cr_shows(f, center + x, y, 0, fixture_encode(full, none, full), 3);
    }
}

TestBothDrivers(pbr, a_light_is_reflected_as_gltf_defines) {
    const lam_material *materials[] = {
        LAM_DESC(lam_material, .color = {1, 0, 1, 1}, .roughness = 0.4F),
        LAM_DESC(lam_material, .color = {1, 0, 1, 1}, .roughness = 0.7F, .metallic = 0.8F)};
    const lam_vec3 l = lami_normalize(lami_vec3(2, 1, 1));
    fixture f = open_under(driver, skies_black, 1);
    for (int i = 0; i < 2; i++)
        show_ball(&f, 64 * i - 32, 0, 30, LAM_DESC(lam_aspect, .material = materials[i]));
    /* A far point light is a directional one that takes another way through the drivers. */
    const lam_light_kind kinds[] = {LAM_LIGHT_DIRECTIONAL, LAM_LIGHT_POINT};
    for (int k = 0; k < 2; k++) {
        skies_use_only(&f,
                       LAM_DESC(lam_light, .kind = kinds[k], .intensity = 2,
                                .direction = lami_scale(l, -1), .position = lami_scale(l, 1e6)));
        fixture_draw(&f);
        for (int i = 0; i < 2; i++)
            check_lit_ball(&f, 64 * i - 32, l, materials[i]);
    }
    fixture_close(&f);
}

/* Under light that is linear in the direction, a matt surface keeps two thirds of the slope. */
TestBothDrivers(pbr, a_mirror_shows_the_environment_and_a_matt_ball_its_integral) {
    fixture f = open_under(driver, skies_rainbow, 1);
    show_ball(&f, -32, 0, 30, MATERIAL(PURE, .metallic = 1, .roughness = 0.01F));
    show_ball(&f, 32, 0, 30, MATERIAL(PURE, .roughness = 1));
    fixture_draw(&f);
    for (int i = 0; i < 12; i++) {
        const double x = floor(2 * i * cos(i)) + 0.5;
        const double y = floor(2 * i * sin(i)) + 0.5;
        const lam_vec3 n = ball_normal(x, y, 30);
        cr_shows(&f, x - 32, y, 0, skies_encode(skies_rainbow(mirrored(n))), 4);
        cr_shows(&f, x + 32, y, 0, skies_encode(skies_rainbow(lami_scale(n, 2.0 / 3))), 2);
    }
    fixture_close(&f);
}

TestBothDrivers(pbr, a_normal_map_has_red_to_the_right_and_green_up_the_image) {
    static const lam_vec3 quads[][4] = {
        {{-60, 4, 0}, {-40, 4, 0}, {-40, 24, 0}, {-60, 24, 0}},
        {{-10, 4, 0}, {-10, 24, 0}, {-30, 24, 0}, {-30, 4, 0}},  /* A quarter turn. */
        {{20, 4, 0}, {0, 4, 0}, {0, 24, 0}, {20, 24, 0}},        /* From behind. */
        {{-50, 4, 0}, {-30, 4, 0}, {-30, 24, 0}, {-50, 24, 0}}}; /* To be mirrored. */
    fixture f = open_under(driver, skies_rainbow, 1);
    lam_image *map = skies_texel(0xC0A0F0FF);
    lam_structure *last = NULL;
    for (int i = 0; i < 4; i++)
        last = fixture_show(&f, fixture_quad_array(quads[i]),
                            MATERIAL(PURE, .metallic = 1, .roughness = 0.01F, .normal_map = map,
                                     .normal_scale = 0.5F));
    cr_ok(lam_structure_set_transform(last, lam_transform_scaling(lami_vec3(-1, 1, 1))));
    lam_image_unref(map);
    fixture_draw(&f);
    const lam_vec3 n = lami_normalize(lami_vec3(129 * 0.5, 65 * 0.5, 225));
    const lam_vec3 normals[] = {n, {-n.y, n.x, n.z}, {n.x, -n.y, n.z}, {-n.x, n.y, n.z}};
    for (int i = 0; i < 4; i++)
        cr_shows(&f, 30 * i - 50, 14, 0, skies_encode(skies_rainbow(mirrored(normals[i]))), 2);
    fixture_close(&f);
}

TestEachDriver(pbr, maps_multiply_their_factors) {
    fixture f = open_under(driver, skies_rainbow, 1);
    skies_use_only(&f, LAM_DESC(lam_light, .direction = {-0.3, 0, -1}));
    lam_image *color = skies_texel(0xC08040FF);
    lam_image *factors = skies_texel(0x0099CCFF);
    lam_image *glow = skies_texel(0x400060FF);
    fixture_rectangle(&f, -30, -9, -10, 9, 0,
                      MATERIAL(PURE, .color_map = color, .metallic = 0.75F, .roughness = 0.5F,
                               .metallic_roughness_map = factors, .emissive = {1, 1, 0, 1},
                               .emissive_map = glow));
    fixture_rectangle(&f, 10, -9, 30, 9, 0,
                      MATERIAL(.color = lam_rgb(0xC08040), .metallic = 0.6F, .roughness = 0.3F,
                               .emissive = lam_rgb(0x400000)));
    fixture_draw(&f);
    cr_shows(&f, -20, 0, 0, fixture_pixel_at(&f, 20, 0, 0), 1);
    lam_image_unref(color);
    lam_image_unref(factors);
    lam_image_unref(glow);
    fixture_close(&f);
}

TestBothDrivers(pbr, an_occlusion_map_dims_the_surroundings_but_not_lights) {
    fixture f = open_under(driver, skies_white, 0.5F);
    skies_use_only(&f, LAM_DESC(lam_light, .color = {1, 0, 0, 1}));
    cr_ok(lam_view_add_light(
        f.view, LAM_DESC(lam_light, .kind = LAM_LIGHT_AMBIENT, .color = {0, 0, 1, 1})));
    lam_image *map = skies_texel(0x33FFFFFF);
    fixture_rectangle(
        &f, -9, -9, 9, 9, 0,
        MATERIAL(PURE, .roughness = 1, .occlusion_map = map, .occlusion_strength = 0.5F));
    lam_image_unref(map);
    fixture_draw(&f);
    const lam_vec3 up = {0, 0, 1};
    cr_shows(&f, 0, 0, 0,
             fixture_encode(0.3 + gltf_light(up, up, 1, 0, 1) / 2, 0.3, 0.3 + 0.3 / LAMI_PI), 1);
    fixture_close(&f);
}

TestBothDrivers(pbr, lights_translucent_surfaces_under_every_method) {
    fixture f = open_under(driver, skies_white, 0.5F);
    fixture_rectangle(&f, -9, -9, 9, 9, 0, MATERIAL(.color = {1, 1, 1, 0.5F}));
    fixture_rectangle(&f, -20, -20, 20, 20, -5, UNLIT(BLUE));
    lam_effects effects = {.struct_size = sizeof effects};
    cr_ok(lam_view_get_effects(f.view, &effects));
    for (int method = 0; method <= LAM_TRANSPARENCY_DUAL_PEEL; method++) {
        effects.transparency = method;
        fixture_set_effects(&f, &effects);
        fixture_draw(&f);
        cr_shows(&f, 0, 0, 0, fixture_encode(0.25, 0.25, 0.75), 2);
    }
    fixture_close(&f);
}

TestBothDrivers(pbr, an_aspect_may_differ_from_its_view) {
    fixture f = open_under(driver, skies_white, 0.5F);
    fixture_rectangle(&f, -30, -9, -10, 9, 0,
                      LAM_DESC(lam_aspect, PURE, .shading = LAM_SHADING_PBR));
    fixture_rectangle(&f, 10, -9, 30, 9, 0,
                      LAM_DESC(lam_aspect, PURE, .shading = LAM_SHADING_PHONG));
    lam_effects effects = {.struct_size = sizeof effects};
    cr_ok(lam_view_get_effects(f.view, &effects));
    effects.tone_mapping = LAM_TONE_DEFAULT;
    for (effects.shading = LAM_SHADING_PHONG; effects.shading <= LAM_SHADING_PBR;
         effects.shading++) {
        fixture_set_effects(&f, &effects);
        fixture_draw(&f);
        cr_shows(&f, -20, 0, 0, fixture_encode(0.46, 0.46, 0.46), 1);
        cr_shows(&f, 20, 0, 0, BLACK, 0);
    }
    fixture_close(&f);
}

Test(pbr, the_drivers_agree_on_the_named_materials_in_the_studio) {
    static const char *const names[] = {"plastic",   "rubber", "paint", "glass",  "steel",
                                        "aluminium", "chrome", "brass", "copper", "gold"};
    fixture views[2] = {fixture_open(FIXTURE_SOFTWARE, 160, 80)};
    views[1] = fixture_open_on(views[0].scene, FIXTURE_OPENGL, 160, 80);
    for (int i = 0; i < 10; i++) {
        cr_assert_not_null(lam_material_named(names[i]));
        show_ball(views, 30 * (i % 5) - 60, i < 5 ? -16 : 16, 14,
                  LAM_DESC(lam_aspect, .material = lam_material_named(names[i])));
    }
    for (int i = 0; i < 2; i++) {
        fixture_set_effects(&views[i], LAM_DESC(lam_effects, .shading = LAM_SHADING_PBR));
        cr_ok(lam_camera_set_projection(views[i].camera, LAM_PERSPECTIVE));
        fixture_look(&views[i], lami_vec3(30, -60, 140), lami_vec3(0, 0, 0));
        fixture_draw(&views[i]);
    }
    cr_assert_gt(test_image_agreement(views[0].image, views[1].image, WHITE, 3), 0.99);
    fixture_close(&views[1]);
    fixture_close(&views[0]);
}

Test(pbr, the_portable_kernels_give_the_same_picture) {
    fixture f = open_under(FIXTURE_SOFTWARE, skies_rainbow, 1);
    skies_use_only(&f, LAM_DESC(lam_light, .direction = {1, 0, -1}));
    show_ball(&f, 0, 0, 30, MATERIAL(.metallic = 0.5F, .roughness = 0.3F));
    lam_image *fastest = lam_image_ref(fixture_draw(&f));
    lam_driver *portable = NULL;
    lam_target *target = NULL;
    cr_ok(lam_software_driver_create(LAM_DESC(lam_software_desc, .portable = true), &portable));
    cr_ok(lam_target_create(portable, LAM_DESC(lam_target_desc, .width = 128, .height = 64),
                            &target));
    cr_ok(lam_view_set_target(f.view, target));
    lam_target_destroy(f.target);
    lam_driver_destroy(f.driver);
    f.target = target;
    f.driver = portable;
    cr_assert_eq(props_differences(fastest, fixture_draw(&f), 1), 0);
    lam_image_unref(fastest);
    fixture_close(&f);
}

static lam_vec3 texel_direction(const lam_panorama *panorama, int index) {
    const int row = index / panorama->width;
    const double azimuth = LAMI_PI * (1 - 2 * (index % panorama->width + 0.5) / panorama->width);
    const double polar = LAMI_PI * (row + 0.5) / panorama->height;
    return lami_vec3(sin(polar) * cos(azimuth), sin(polar) * sin(azimuth), cos(polar));
}

static lam_vec3 sunny(lam_vec3 direction) {
    const double sun = 20 * exp(30 * (lami_dot(direction, lami_vec3(-0.8, 0.36, 0.48)) - 1));
    return lami_vec3(0.2 + sun, 0, 0);
}

/* The mean of the sunny sky, weighted by D N.L, over evenly spread directions. */
static double blurred_sun(lam_vec3 normal, double roughness) {
    enum { DIRECTIONS = 8000 };
    double sum = 0;
    double total = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        const double z = 1 - (2 * i + 1.0) / DIRECTIONS;
        const double azimuth = i * LAMI_PI * (3 - sqrt(5));
        const lam_vec3 l = {sqrt(1 - z * z) * cos(azimuth), sqrt(1 - z * z) * sin(azimuth), z};
        const double n_h = lami_dot(normal, lami_normalize(lami_add(normal, l)));
        const double weight =
            lami_max(lami_dot(normal, l), 0) / pow(n_h * n_h * (pow(roughness, 4) - 1) + 1, 2);
        sum += weight * sunny(l).x;
        total += weight;
    }
    return sum / total;
}

Test(pbr, the_specular_levels_are_integrals_over_the_ggx_lobe) {
    lam_environment *environment = skies_create(sunny);
    test_random random = {5};
    for (int level = 1; level < LAM_ENVIRONMENT_LEVELS; level++) {
        const lam_panorama *blurred = &lam_environment_get_data(environment)->specular[level];
        for (int i = 0; i < 12; i++) {
            /* Around the sun, which is near the seam. */
            const int x = (int)(blurred->width * test_random_between(&random, 0.95, 1.2));
            const int y = (int)(blurred->height * test_random_between(&random, 0.2, 0.5));
            const int index = y * blurred->width + x % blurred->width;
            const double expected = blurred_sun(texel_direction(blurred, index), level / 5.0);
            cr_near(blurred->pixels[3 * (size_t)index], expected, 0.03 + 0.04 * expected);
        }
    }
    lam_environment_unref(environment);
}
