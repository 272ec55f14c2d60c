/* What must not change a pixel: culling, clusters, threads and the choice of kernels. */
#include "tests/software/rig.h"

#include "base/base.h"

#include <math.h>

enum { WIDTH = 333, HEIGHT = 270 };

static uint64_t structures_drawn(const rig *s) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(s->view, &stats));
    return stats.structures_drawn;
}

Test(culling, leaves_the_first_frame_after_each_jump_of_the_camera_unchanged) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    rig_fill(&s, 5, true);
    test_random random = {6};
    uint64_t culled = 0;
    for (int i = 0; i < 9; i++) {
        rig_jump(&s, &random);
        cr_ok(lam_camera_set_projection(s.camera, i % 3 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        cr_ok(lam_view_set_clip_planes(s.view, &(lam_clip_plane){{1, 2, 3, 4}}, i % 2));
        cr_ok(lam_view_set_options(s.view, NULL));
        cr_assert_lt(test_count_pixels(rig_draw(&s), WHITE, 0), WIDTH * HEIGHT * 9 / 10);
        const uint64_t drawn = structures_drawn(&s);
        cr_ok(lam_view_set_options(s.view, LAM_DESC(lam_view_options, .no_culling = true)));
        cr_assert(rig_draws_the_same(&s), "view %d", i);
        culled += structures_drawn(&s) - drawn;
    }
    cr_assert_gt(culled, 100);
    rig_close(&s);
}

Test(culling, skips_what_a_wall_hides) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    for (int i = 0; i < 200; i++)
        rig_show(&s, make_rectangle((float)i, (float)i, (float)i + 20, (float)i + 20, -1000),
                 UNLIT(0xFF0000));
    cr_ok(lam_structure_set_priority(
        rig_show(&s, make_rectangle(0, 0, WIDTH, HEIGHT, 0), UNLIT(0x00FF00)), 0));
    cr_assert_eq(test_count_pixels(rig_draw(&s), GREEN, 0), WIDTH * HEIGHT);
    cr_assert_eq(structures_drawn(&s), 1);
    rig_close(&s);
}

Test(culling, draws_a_clustered_array_as_it_does_a_dynamic_one) {
    rig stages[] = {rig_open(WIDTH, HEIGHT, 0), rig_open(WIDTH, HEIGHT, 0)};
    for (int i = 0; i < 2; i++) {
        lam_structure *ball =
            rig_show(&stages[i], make_ball(50, i), LAM_DESC(lam_aspect, .cull_back_faces = true));
        cr_ok(lam_structure_set_transform(ball, lam_transform_scaling((lam_vec3){-2, 1.5, 1})));
    }
    for (uint64_t seed = 0; seed < 5; seed++) {
        for (int i = 0; i < 2; i++) {
            rig_jump(&stages[i], &(test_random){seed});
            cr_assert_lt(test_count_pixels(rig_draw(&stages[i]), WHITE, 0), WIDTH * HEIGHT);
        }
        cr_assert(test_images_equal(stages[0].image, stages[1].image));
    }
    rig_close(&stages[0]);
    rig_close(&stages[1]);
}

Test(culling, follows_the_changes_of_a_large_dynamic_array) {
    enum { COUNT = 1000 };
    static float points[COUNT][3];
    for (int i = 0; i < COUNT; i++)
        memcpy(points[i],
               (const float[]){(float)(i % 100) + 0.5F, floorf((float)i / 100) + 0.5F, 0},
               sizeof points[i]);
    const lam_array_desc desc = {sizeof desc, LAM_POINTS, true, COUNT, points[0]};
    lam_array *cloud;
    cr_ok(lam_array_create(&desc, &cloud));
    rig s = rig_open(WIDTH, HEIGHT, 0);
    rig_show(&s, cloud, LAM_DESC(lam_aspect, .color = lam_rgb(0xFF0000), .width = 1));
    cr_assert_eq(test_count_pixels(rig_draw(&s), RED, 0), COUNT);
    cr_ok(lam_array_update(cloud, 500,
                           LAM_DESC(lam_array_desc, .vertex_count = 1,
                                    .positions = (const float[]){300.5F, 200.5F, 0})));
    cr_assert_eq(test_pixel(rig_draw(&s), 300, HEIGHT - 201), RED);
    cr_ok(lam_array_replace(cloud, LAM_DESC(lam_array_desc, .primitive = LAM_POINTS,
                                            .vertex_count = 9, .positions = points[0])));
    cr_assert_eq(test_count_pixels(rig_draw(&s), RED, 0), 9);
    rig_close(&s);
}

Test(threads, do_not_change_the_image) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    rig_fill(&s, 7, true);
    rig_show(&s, make_rectangle(-9, -9, 9, 9, 0), LAM_DESC(lam_aspect, .color = {1, 0, 0, 0.4F}));
    rig_jump(&s, &(test_random){8});
    cr_ok(lam_set_thread_count(1));
    rig_draw(&s);
    const uint64_t drawn = structures_drawn(&s);
    for (unsigned threads = 2; threads < 10; threads += 3) {
        cr_ok(lam_set_thread_count(threads));
        cr_assert(rig_draws_the_same(&s), "%u threads", threads);
        cr_assert_eq(structures_drawn(&s), drawn);
    }
    rig_close(&s);
}

Test(kernels, agree_but_for_rounding) {
    rig stages[] = {rig_open(WIDTH, HEIGHT, 0), rig_open(WIDTH, HEIGHT, 4)};
    lam_driver_info info = LAM_INIT(lam_driver_info);
    cr_ok(lam_driver_get_info(stages[1].driver, &info));
    cr_assert_str_eq(info.device, "portable");
    for (int i = 0; i < 2; i++)
        rig_fill(&stages[i], 9, true);
    for (lam_shading shading = LAM_SHADING_UNLIT; shading <= LAM_SHADING_PHONG; shading++) {
        const lam_antialiasing smoothing = shading == LAM_SHADING_FLAT ? LAM_AA_MSAA : LAM_AA_NONE;
        for (int i = 0; i < 2; i++) {
            cr_ok(lam_view_set_effects(stages[i].view, LAM_DESC(lam_effects, .shading = shading,
                                                                .antialiasing = smoothing)));
            rig_jump(&stages[i], &(test_random){shading});
            rig_draw(&stages[i]);
        }
        cr_assert_gt(test_image_agreement(stages[0].image, stages[1].image, WHITE, 1), 0.998);
    }
    rig_close(&stages[0]);
    rig_close(&stages[1]);
}
