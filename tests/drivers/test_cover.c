/* Lines and sprites among translucent surfaces. */
#include "tests/drivers/fixture.h"

#include "base/linear.h"

enum { SIZE = 64, METHODS = 5 };

/* All but the last put the surfaces of these tests in order. */
static const lam_transparency methods[METHODS] = {
    LAM_TRANSPARENCY_DEFAULT, LAM_TRANSPARENCY_PEEL, LAM_TRANSPARENCY_DUAL_PEEL,
    LAM_TRANSPARENCY_BLEND, LAM_TRANSPARENCY_WEIGHTED};

#define INK(line_width) LAM_DESC(lam_aspect, .color = fixture_color(BLACK), .width = (line_width))

static void use_method(const fixture *f, int method, bool has_msaa) {
    fixture_set_effects(f, LAM_DESC(lam_effects, .transparency = methods[method],
                                    .antialiasing = has_msaa ? LAM_AA_MSAA : LAM_AA_NONE));
}

static double light_at(const lam_image *image, int x, int y) {
    return lam_srgb_to_linear((float)(test_pixel(image, x, y) >> 24) / 255);
}

/* A black line takes its coverage from the light, so each column loses as much as it is tall. */
static void check_weight(const lam_image *plain, const lam_image *edged, double expected) {
    for (int x = SIZE / 2 - 12; x < SIZE / 2 + 12; x++) {
        double weight = 0;
        for (int y = 0; y < SIZE; y++) {
            const double kept = light_at(edged, x, y) / light_at(plain, x, y);
            cr_assert_leq(kept, 1.02, "(%d, %d) is lighter than the faces", x, y);
            weight += 1 - kept;
        }
        cr_assert(fabs(weight - expected) < 0.12, "column %d weighs %g, not %g", x, weight,
                  expected);
    }
}

/* The box's nearest edge runs along x, between two faces that fall away from it. */
static void check_edge_of_box(fixture *f, lam_layer layer) {
    const double slant = 0.3;
    const lam_transform place =
        lam_transform_multiply(lam_transform_rotation(lami_vec3(0, 0, 1), slant),
                               lam_transform_rotation(lami_vec3(1, 0, 0), 0.7));
    lam_structure *parts[] = {
        fixture_show(f, fixture_box_array(lami_vec3(-60, -60, -60), lami_vec3(60, 0, 0)),
                     UNLIT(0xB0B0B080)),
        fixture_polyline(f, (lam_vec3[]){{-60, 0, 0}, {60, 0, 0}}, 2, INK(1))};
    for (int i = 0; i < 2; i++) {
        cr_ok(lam_structure_set_transform(parts[i], place));
        cr_ok(lam_structure_set_layer(parts[i], layer));
    }
    for (int i = 0; i < 2 * METHODS; i++) {
        use_method(f, i / 2, i % 2);
        lam_structure_set_flag(parts[1], LAM_STRUCTURE_HIDDEN, true);
        lam_image *plain = lam_image_ref(fixture_draw(f));
        lam_structure_set_flag(parts[1], LAM_STRUCTURE_HIDDEN, false);
        check_weight(plain, fixture_draw(f), 1 / cos(slant));
        lam_image_unref(plain);
    }
    lam_structure_erase(parts[0]);
    lam_structure_erase(parts[1]);
}

TestEachDriver(cover, a_slanted_edge_of_a_translucent_box_has_an_even_weight_and_no_light_dots) {
    fixture f = fixture_open(driver, SIZE, SIZE);
    check_edge_of_box(&f, LAM_LAYER_DEFAULT);
    fixture_rectangle(&f, -40, -40, 0, 40, -100, UNLIT(0xE0E0E0FF));
    check_edge_of_box(&f, LAM_LAYER_DEFAULT);
    check_edge_of_box(&f, LAM_LAYER_TOP);
    fixture_close(&f);
}

/* Black of this alpha, between half red in front and half blue behind, over white. */
static uint32_t between_walls(double alpha) {
    const double left = (1 - alpha) / 2;
    return fixture_encode(0.5 + left / 2, left / 2, left);
}

static void show_walls(const fixture *f) {
    const lam_color colors[] = {{1, 0, 0, 0.5F}, {0, 0, 1, 0.5F}};
    for (int i = 0; i < 2; i++)
        fixture_rectangle(f, -30, -30, 30, 30, i ? -40 : 40,
                          LAM_DESC(lam_aspect, .color = colors[i], .shading = LAM_SHADING_UNLIT));
}

TestEachDriver(cover, a_line_or_a_point_behind_a_translucent_wall_is_dimmed_by_that_wall_alone) {
    fixture f = fixture_open(driver, SIZE, SIZE);
    show_walls(&f);
    fixture_polyline(&f, (lam_vec3[]){{-20, 0.75, 0}, {20, 0.75, 0}}, 2, INK(2));
    fixture_point(&f, lami_vec3(0, 15, 0),
                  LAM_DESC(lam_aspect, .color = {0, 0, 0, 0.6F}, .width = 6));
    fixture_rectangle(&f, 10, -9, 25, 9, 20, UNLIT(GREEN));
    for (int i = 0; i < 2 * (METHODS - 1); i++) {
        use_method(&f, i / 2, i % 2);
        fixture_draw(&f);
        cr_shows(&f, 0, 2.5, 0, between_walls(0), 2);
        cr_shows(&f, 0, 1.5, 0, between_walls(0.75), 3);
        cr_shows(&f, 0, 0.5, 0, between_walls(1), 2);
        cr_shows(&f, 0, -0.5, 0, between_walls(0.25), 3);
        cr_shows(&f, 0, 15, 0, between_walls(0.6), 3);
        cr_shows(&f, 15, 0.5, 0, fixture_encode(0.5, 0.5, 0), 2);
    }
    fixture_close(&f);
}

TestEachDriver(cover, a_line_of_the_kept_frame_shows_before_an_immediate_part_with_edges) {
    fixture f = fixture_open(driver, SIZE, SIZE);
    fixture_polyline(&f, (lam_vec3[]){{-20, 0, 50}, {20, 0, 50}}, 2, INK(4));
    lam_structure *parts[] = {
        fixture_rectangle(&f, -30, -30, 30, 30, 0, UNLIT(0xFF000080)),
        fixture_polyline(&f, (lam_vec3[]){{-20, 20, 0}, {20, 20, 0}}, 2, INK(4))};
    for (int i = 0; i < 2; i++)
        cr_ok(lam_structure_set_layer(parts[i], LAM_LAYER_TOP));
    fixture_draw(&f);
    cr_shows(&f, 0, 0.5, 0, BLACK, 1);
    cr_shows(&f, 0, 20.5, 0, BLACK, 1);
    cr_shows(&f, 0, 10, 0, fixture_encode(1, 0.5, 0.5), 2);
    fixture_close(&f);
}
