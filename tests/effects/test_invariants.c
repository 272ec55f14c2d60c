/* What must not change the software driver's picture, whatever it shows and with whichever effects:
 * culling, the number of threads, and the choice of kernels. */
#include "tests/effects/props.h"

#include "base/base.h"

enum { PARTS = 240, LAYERS = 5, WIDTH = 150, HEIGHT = 140, SHOTS = 6 };

typedef struct jumble {
    fixture f;
    test_random random;
    lam_layer layers[LAYERS];
} jumble;

static bool one_in(jumble *j, uint32_t count) {
    return test_random_below(&j->random, count) == 0;
}

static double between(jumble *j, double low, double high) {
    return test_random_between(&j->random, low, high);
}

/* A wandering polyline, or its vertices. */
static lam_array *scribble(jumble *j, lam_primitive primitive, uint32_t count) {
    enum { MOST = 300 };
    lam_vec3 points[MOST] = {0};
    uint32_t indices[2 * MOST];
    for (uint32_t i = 0; i < 2 * count; i++)
        indices[i] = (i + 1) / 2;
    for (uint32_t i = 1; i < count; i++)
        points[i] = lami_add(points[i - 1], test_random_point(&j->random, -1.5, 1.5));
    const bool is_line = primitive == LAM_LINES;
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = primitive, .vertex_count = count,
                                    .double_positions = &points[0].x,
                                    .index_count = is_line ? 2 * count - 2 : 0,
                                    .indices = is_line ? indices : NULL),
                           &array));
    return array;
}

static lam_aspect any_aspect(jumble *j, const lam_material *textured) {
    lam_aspect aspect = LAM_INIT(lam_aspect);
    aspect.color = lam_rgb(test_random_below(&j->random, 0x1000000));
    aspect.color.a = one_in(j, 8) ? 0.5F : 1;
    aspect.material = one_in(j, 8) ? textured : NULL;
    aspect.depth = one_in(j, 20) ? LAM_DEPTH_ONLY + one_in(j, 2) : LAM_DEPTH_NORMAL;
    aspect.cull_back_faces = one_in(j, 2);
    aspect.hatch = one_in(j, 9) ? LAM_HATCH_CROSSED : LAM_HATCH_NONE;
    aspect.width = (float)between(j, 0.5, one_in(j, 9) ? 12 : 3);
    aspect.dashes = one_in(j, 4) ? LAM_LINE_DASHED : LAM_LINE_SOLID;
    aspect.jagged = one_in(j, 3);
    aspect.marker = LAM_MARKER_DISC;
    aspect.sprite_offset[0] = (float)between(j, -9, 9);
    return aspect;
}

static lam_transform any_place(jumble *j) {
    lam_vec3 size = test_random_point(&j->random, 0.1, one_in(j, 20) ? 4 : 1.3);
    size.x *= one_in(j, 4) ? -1 : 1;
    const lam_vec3 axis = test_random_point(&j->random, 0.1, 1);
    const lam_transform turn = lam_transform_rotation(axis, between(j, 0, 6));
    return lam_transform_multiply(lam_transform_translation(test_random_point(&j->random, -40, 40)),
                                  lam_transform_multiply(turn, lam_transform_scaling(size)));
}

static lam_image *checkers(void) {
    static const uint8_t pixels[] = {255, 90, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0, 90, 90, 255, 255};
    lam_image *image = NULL;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = 2, .height = 2, .pixels = pixels),
                           &image));
    return image;
}

static void add_layers(jumble *j) {
    const lam_layer_settings *settings[] = {
        LAM_DESC(lam_layer_settings, .keep_depth = true, .offset_factor = -4, .offset_units = -20),
        LAM_DESC(lam_layer_settings, .keep_depth = true, .offset_factor = 4, .offset_units = 20),
        LAM_DESC(lam_layer_settings, .keep_depth = true, .no_depth_write = true)};
    j->layers[0] = LAM_LAYER_UNDERLAY;
    j->layers[1] = LAM_LAYER_TOP;
    for (size_t i = 0; i < LAMI_COUNT(settings); i++)
        cr_ok(lam_scene_insert_layer_before(j->f.scene, LAM_LAYER_TOP, settings[i],
                                            &j->layers[2 + i]));
}

static void arrange(jumble *j, lam_structure *part) {
    cr_ok(lam_structure_set_transform(part, any_place(j)));
    if (one_in(j, 3))
        cr_ok(lam_structure_set_layer(part, j->layers[test_random_below(&j->random, LAYERS)]));
    if (one_in(j, 20))
        cr_ok(lam_structure_set_priority(part, (int)test_random_below(&j->random, 11)));
    if (one_in(j, 20))
        cr_ok(lam_structure_set_clip_planes(part, &(lam_clip_plane){{1, 2, 0, 9}}, 1));
    if (one_in(j, 60))
        cr_ok(lam_structure_set_persistence(part,
                                            LAM_DESC(lam_persistence, .mode = LAM_PERSIST_ZOOM)));
    lam_structure_set_flag(part, LAM_STRUCTURE_UNCLIPPED, one_in(j, 20));
    lam_structure_set_flag(part, LAM_STRUCTURE_MUTABLE, one_in(j, 40));
}

static void scatter_parts(jumble *j) {
    lam_image *map = checkers();
    const lam_material *textured =
        LAM_DESC(lam_material, .color_map = map, .alpha_mode = LAM_ALPHA_MASK);
    lam_array *arrays[] = {
        fixture_box_array(lami_vec3(-7, -6, -5), lami_vec3(7, 6, 5)),
        fixture_quad_array((lam_vec3[]){{-9, -9, 0}, {9, -9, 0}, {9, 9, 0}, {-9, 9, 0}}),
        fixture_sphere_array(8, 24),
        fixture_sphere_array(8, 12),
        fixture_sphere_array(1, 6),
        scribble(j, LAM_LINES, 300),
        scribble(j, LAM_LINES, 9),
        scribble(j, LAM_POINTS, 5)};
    for (size_t i = 0; i < PARTS; i++) {
        const lam_aspect aspect = any_aspect(j, textured);
        arrange(j, fixture_show(&j->f, lam_array_ref(arrays[i % LAMI_COUNT(arrays)]), &aspect));
    }
    for (size_t i = 0; i < LAMI_COUNT(arrays); i++)
        lam_array_unref(arrays[i]);
    lam_image_unref(map);
}

static jumble open_jumble(uint64_t seed) {
    jumble j = {fixture_open(FIXTURE_SOFTWARE, WIDTH, HEIGHT), {seed}};
    add_layers(&j);
    scatter_parts(&j);
    props_cloud(&j.f);
    return j;
}

static void jump(jumble *j) {
    const lam_vec3 direction = lami_normalize(test_random_point(&j->random, -1, 1));
    const lam_vec3 target = test_random_point(&j->random, -20, 20);
    const double distance = between(j, 5, 160);
    cr_ok(lam_camera_set_projection(j->f.camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_set_fov(j->f.camera, between(j, 20, 100)));
    fixture_look(&j->f, lami_add(target, lami_scale(direction, distance)), target);
    if (one_in(j, 3))
        cr_ok(lam_camera_set_projection(j->f.camera, LAM_ORTHOGRAPHIC));
    const bool is_slab = one_in(j, 2);
    cr_ok(lam_camera_set_z_range(j->f.camera, is_slab ? distance * 0.9 : 0,
                                 is_slab ? distance + 20 : 0));
}

/* The shots have each effect between them, on and off. */
static void draw_shot(jumble *j, int shot) {
    const lam_clip_plane corner[] = {{{-1, 0.1, 0, 12}}, {{0, 0.1, -1, 14}, true}};
    cr_ok(lam_view_set_clip_planes(j->f.view, corner, test_random_below(&j->random, 3)));
    cr_ok(lam_view_set_pixel_ratio(j->f.view, one_in(j, 3) ? 2 : 1));
    fixture_set_effects(
        &j->f, LAM_DESC(lam_effects, .shading = LAM_SHADING_UNLIT + shot % 5,
                        .antialiasing = (lam_antialiasing)(shot % 3),
                        .transparency = (lam_transparency)(shot % 4), .shadows = shot % 2 == 0,
                        .ground = shot == 4, .shadow_size = 128, .ssao = shot % 4 == 1,
                        .ssao_samples = 4, .fog_color = {1, 1, 1, shot == 3 ? 0.4F : 0},
                        .stereo = shot == 3 ? LAM_STEREO_ANAGLYPH : LAM_STEREO_NONE));
    jump(j);
    cr_assert_lt(test_count_pixels(fixture_draw(&j->f), WHITE, 0), WIDTH * HEIGHT * 19 / 20);
}

static int pixels_changed_by_a_redraw(jumble *j) {
    lam_image *before = lam_image_ref(j->f.image);
    lam_view_invalidate(j->f.view);
    const int count = props_differences(before, fixture_draw(&j->f), 0);
    lam_image_unref(before);
    return count;
}

Test(invariants, culling_changes_no_pixel_just_after_a_jump) {
    jumble j = open_jumble(16);
    for (int shot = 0; shot < SHOTS; shot++) {
        cr_ok(lam_view_set_options(j.f.view, NULL));
        draw_shot(&j, shot);
        cr_ok(lam_view_set_options(j.f.view, LAM_DESC(lam_view_options, .no_culling = true)));
        cr_expect_eq(pixels_changed_by_a_redraw(&j), 0, "shot %d", shot);
    }
    fixture_close(&j.f);
}

Test(invariants, more_threads_change_no_pixel) {
    jumble j = open_jumble(2);
    for (int shot = 0; shot < SHOTS; shot++) {
        cr_ok(lam_set_thread_count(1));
        draw_shot(&j, shot);
        cr_ok(lam_set_thread_count(shot < SHOTS - 1 ? 2 + (unsigned)shot : LAM_MAX_THREADS));
        cr_expect_eq(pixels_changed_by_a_redraw(&j), 0, "shot %d", shot);
    }
    fixture_close(&j.f);
}

static void expect_like_the_fastest_kernels(const lam_software_desc *desc) {
    jumble j = open_jumble(3);
    lam_driver *other = NULL;
    lam_target *target = NULL;
    cr_ok(lam_software_driver_create(desc, &other));
    cr_ok(lam_target_create(other, LAM_DESC(lam_target_desc, .width = WIDTH, .height = HEIGHT),
                            &target));
    for (int shot = 0; shot < SHOTS; shot++) {
        lam_image *image = NULL;
        draw_shot(&j, shot);
        cr_ok(lam_view_set_target(j.f.view, target));
        cr_ok(lam_view_render(j.f.view, NULL, &image));
        cr_ok(lam_view_set_target(j.f.view, j.f.target));
        cr_expect_leq(props_differences(image, j.f.image, 2), 10, "shot %d", shot);
        lam_image_unref(image);
    }
    fixture_close(&j.f);
    lam_target_destroy(target);
    lam_driver_destroy(other);
}

Test(invariants, kernels_with_fewer_lanes_differ_only_by_rounding) {
    expect_like_the_fastest_kernels(LAM_DESC(lam_software_desc, .portable = true));
    expect_like_the_fastest_kernels(LAM_DESC(lam_software_desc, .most_lanes = 8));
}
