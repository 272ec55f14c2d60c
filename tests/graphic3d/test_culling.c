/* What the walk leaves out, and what it resolves. */
#include "tests/graphic3d/recorder.h"

#include <lamina/lamina.h>

TestSuite(culling, .init = rig_open, .fini = rig_close);

#define COUNT 300

/* Whether all eight corners are beyond one side of the image, which has a pixel to spare. */
static bool is_out_of_view(lam_camera *camera, lam_box box) {
    const lam_matrix m = lam_camera_get_matrix(camera, LAM_MATRIX_COMBINED);
    unsigned beyond = 0x3F;
    for (unsigned corner = 0; corner < 8; corner++) {
        double clip[4];
        for (int row = 0; row < 4; row++)
            clip[row] =
                lami_plane_value((lam_plane){m.m[row][0], m.m[row][1], m.m[row][2], m.m[row][3]},
                                 lami_box_corner(&box, corner));
        const double x = clip[3] * (1 + 2.0 / 400);
        const double y = clip[3] * (1 + 2.0 / 300);
        const bool sides[] = {clip[0]<-x, clip[0]> x, clip[1]<-y, clip[1]> y,
                              clip[2]<0., clip[2]> clip[3]};
        for (unsigned side = 0; side < 6; side++)
            beyond &= ~((unsigned)!sides[side] << side);
    }
    return beyond != 0;
}

static void edit(test_random *random, lam_structure **structure) {
    const lam_vec3 place = test_random_point(random, -50, 50);
    if (!*structure) {
        *structure = rig_add_cube(place);
        return;
    }
    const lam_transform turn = lam_transform_rotation(test_random_point(random, 0.1, 1), place.x);
    const lam_transform scaling = lam_transform_scaling(test_random_point(random, -9, 9));
    switch (test_random_below(random, 6)) {
    case 0:
        lam_structure_erase(*structure);
        *structure = NULL;
        break;
    case 1:
        lam_structure_set_flag(*structure, LAM_STRUCTURE_HIDDEN, place.x > 20);
        break;
    case 2:
        cr_ok(lam_structure_set_priority(*structure, (int)test_random_below(random, 3)));
        break;
    default:
        cr_ok(lam_structure_set_transform(
            *structure, lam_transform_multiply(lam_transform_translation(place),
                                               lam_transform_multiply(turn, scaling))));
    }
}

Test(culling, equals_brute_force_over_random_scenes_and_edits) {
    test_random random = {2024};
    lam_structure *structures[COUNT] = {0};
    lam_camera *camera = lam_view_camera(rig.view);
    size_t wrong = 0;
    uint64_t drawn = 0;
    uint64_t culled = 0;
    for (int round = 0; round < 150; round++) {
        for (int i = 0; i < (round % 50 == 0 ? 5000 : 7); i++)
            edit(&random, &structures[test_random_below(&random, COUNT)]);
        cr_ok(lam_camera_set_projection(camera, round % 2 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        cr_ok(lam_camera_look_at(camera, test_random_point(&random, -60, 60),
                                 test_random_point(&random, -20, 20), (lam_vec3){0}));
        const lam_frame_stats stats = rig_draw(rig.view);
        drawn += stats.structures_drawn;
        culled += stats.structures_culled;
        uint64_t expected = 0;
        for (int i = 0; i < COUNT; i++) {
            const bool due = structures[i] &&
                             !lam_structure_has_flag(structures[i], LAM_STRUCTURE_HIDDEN) &&
                             !is_out_of_view(camera, lam_structure_box(structures[i]));
            expected += due;
            wrong += structures[i] && due != (rig_position(structures[i]) >= 0);
        }
        wrong += expected != rig.items.count;
    }
    cr_assert_eq(wrong, 0);
    cr_assert(drawn > 2000 && culled > 2000, "both outcomes must be common");
}

Test(culling, hands_structures_over_near_to_far) {
    lam_structure *row[32];
    for (int i = 0; i < 32; i++)
        row[i * 7 % 32] = rig_add_cube(lami_vec3(0, 3 * (i * 7 % 32), 0));
    cr_ok(lam_camera_set_standard_view(lam_view_camera(rig.view), LAM_VIEW_BACK));
    rig_draw(rig.view);
    for (int i = 0; i < 32; i++)
        cr_assert_eq(rig_position(row[i]), 31 - i);
}

Test(culling, spares_mutable_structures_but_not_helpers_out_of_sight) {
    lam_structure *plain = rig_add_cube(lami_vec3(1e5, 1e5, 0));
    lam_structure *infinite = rig_add_cube(lami_vec3(1e5, 1e5, 0));
    lam_structure *moving = rig_add_cube(lami_vec3(1e5, 1e5, 0));
    lam_structure_set_flag(infinite, LAM_STRUCTURE_INFINITE, true);
    lam_structure_set_flag(moving, LAM_STRUCTURE_MUTABLE, true);
    cr_assert_eq(rig_draw(rig.view).structures_culled, 2);
    cr_assert(rig_position(plain) < 0 && rig_position(infinite) < 0 && rig_position(moving) >= 0);
    cr_ok(lam_structure_set_transform(moving, lam_transform_identity()));
    cr_assert_eq(rig_draw(rig.view).bvh_nodes_updated, 0);
}

/* Looks along +Y from the origin, with a pixel of y / 150 at distance y. */
static void look_along_y(void) {
    lam_camera *camera = lam_view_camera(rig.view);
    cr_ok(lam_camera_set_projection(camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_set_fov(camera, 90));
    cr_ok(lam_camera_look_at(camera, (lam_vec3){0}, lami_vec3(0, 10, 0), (lam_vec3){0}));
}

Test(culling, by_size_and_by_distance) {
    look_along_y();
    /* A diagonal of 1.73 is 4 pixels at a distance of 65. */
    lam_structure *cubes[] = {rig_add_cube(lami_vec3(0, 30, 0)), rig_add_cube(lami_vec3(0, 63, 0)),
                              rig_add_cube(lami_vec3(0, 67, 0))};
    cr_ok(lam_scene_set_layer_settings(rig.scene, LAM_LAYER_DEFAULT,
                                       LAM_DESC(lam_layer_settings, .cull_size = 4)));
    rig_draw(rig.view);
    cr_assert(rig_position(cubes[1]) >= 0 && rig_position(cubes[2]) < 0);
    cr_ok(lam_scene_set_layer_settings(rig.scene, LAM_LAYER_DEFAULT,
                                       LAM_DESC(lam_layer_settings, .cull_distance = 31)));
    rig_draw(rig.view);
    cr_assert(rig_position(cubes[0]) >= 0 && rig.items.count == 1);
}

Test(culling, chooses_the_coarsest_level_within_the_error) {
    lam_level levels[2] = {{.error = 0.1}, {.error = 1}};
    for (size_t i = 0; i < 2; i++)
        cr_ok(lam_array_create(
            LAM_DESC(lam_array_desc, .vertex_count = 6 - 3 * i, .positions = (float[18]){0}),
            &levels[i].array));
    cr_ok(lam_array_set_levels(rig.cube, levels, 2));
    cr_fails(lam_array_set_levels(rig.cube, levels, 2), LAM_ERROR_STATE);
    cr_fails(lam_array_set_levels(levels[0].array, &levels[1], 1), LAM_ERROR_STATE);
    lam_array_unref(levels[0].array);
    lam_array_unref(levels[1].array);
    look_along_y();
    const double distances[] = {14, 16, 149, 151};
    const uint32_t triangles[] = {12, 2, 2, 1};
    for (size_t i = 0; i < 4; i++)
        rig_add_cube(lami_vec3(0, distances[i], 0));
    cr_assert_eq(rig_draw(rig.view).triangles, 48, "levels are off unless asked for");
    cr_ok(lam_view_set_options(rig.view, LAM_DESC(lam_view_options, .detail_error = 1)));
    rig_draw(rig.view);
    for (size_t i = 0; i < 4; i++)
        cr_assert_eq(rig.items.data[i].primitive_count, triangles[i]);
}

Test(culling, judges_the_level_of_a_large_mesh_at_its_nearest_point_and_not_its_corner) {
    static const float tips[] = {10, 0, 0, -10, 0, 0, 0, 10, 0, 0, -10, 0};
    static const uint32_t indices[3 * 10000] = {0, 1, 2, 0, 1, 3};
    lam_array *mesh;
    lam_level level = {.error = 0.1}; /* A pixel, at a distance of 15. */
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 4, .positions = tips,
                                    .index_count = LAMI_COUNT(indices), .indices = indices),
                           &mesh));
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 3, .positions = tips),
                           &level.array));
    cr_ok(lam_array_set_levels(mesh, &level, 1));
    lam_structure *part = rig_add_cube(lami_vec3(0, 0, 0));
    cr_ok(lam_structure_add_group(part, mesh, NULL));
    lam_array_unref(level.array);
    lam_array_unref(mesh);
    look_along_y();
    cr_ok(lam_view_set_options(rig.view, LAM_DESC(lam_view_options, .detail_error = 1)));
    for (int is_far = 0; is_far < 2; is_far++) {
        lam_transform place = lam_transform_rotation(lami_vec3(0, 0, 1), lami_radians(45));
        place.m[1][3] = 24.5 + is_far;
        cr_ok(lam_structure_set_transform(part, place));
        cr_assert_eq(rig_draw(rig.view).triangles, 12 + (is_far ? 1 : 10000));
    }
}

Test(culling, marks_only_what_a_clip_plane_crosses) {
    lam_structure *kept = rig_add_cube(lami_vec3(2, -9, 0));
    lam_structure *cut = rig_add_cube(lami_vec3(-0.5, -9, 0));
    lam_structure *removed = rig_add_cube(lami_vec3(-3, -9, 0));
    lam_structure *exempt = rig_add_cube(lami_vec3(-3, -9, 0));
    lam_structure *saved_by_chain = rig_add_cube(lami_vec3(-3, 9, 0));
    lam_structure_set_flag(exempt, LAM_STRUCTURE_UNCLIPPED, true);
    const lam_clip_plane corner[] = {{{2, 0, 0, 0}}, {{0, 1, 0, 0}, .chained = true}};
    cr_ok(lam_view_set_clip_planes(rig.view, corner, 2));
    cr_ok(lam_structure_set_clip_planes(kept, corner, 1));
    rig_draw(rig.view);
    cr_assert_lt(rig_position(removed), 0);
    cr_assert_eq(rig.items.count, 4);
    for (size_t i = 0; i < 4; i++) {
        const recorded_item *found = &rig.items.data[i];
        cr_assert_eq((found->item.flags & LAM_ITEM_CLIPPED) != 0, (int)i == rig_position(cut));
        cr_assert_eq(found->clip_plane_count, (size_t)((int)i == rig_position(kept)));
    }
    cr_assert_geq(rig_position(saved_by_chain), 0);
    cr_fails(lam_view_set_clip_planes(rig.view, &(lam_clip_plane){{0, 0, 0, 1}}, 1),
             LAM_ERROR_ARGUMENT);
    cr_assert_eq(lam_view_clip_planes(rig.view, NULL), 2);
}

static lam_vec3 drawn_at(lam_vec3 point) {
    rig_draw(rig.view);
    return lami_viewpoint_project(&rig.items.data[0].viewpoint, lam_view_viewport(rig.view), point);
}

Test(culling, persistence_keeps_size_and_place_on_the_screen) {
    lam_structure *badge = rig_add_cube((lam_vec3){0});
    cr_ok(lam_view_set_pixel_ratio(rig.view, 2));
    look_along_y();
    for (int distance = 5; distance < 1000; distance *= 10) {
        cr_ok(lam_structure_set_persistence(badge, LAM_DESC(lam_persistence,
                                                            .mode = LAM_PERSIST_ZOOM_ROTATE,
                                                            .anchor = {0, distance, 0})));
        cr_near_vec3(drawn_at(lami_vec3(10, 20, 0)), lami_vec3(220, 110, distance), 1e-9);
    }
    cr_ok(lam_structure_set_persistence(badge, LAM_DESC(lam_persistence, .mode = LAM_PERSIST_2D,
                                                        .corner = LAM_CORNER_TOP_RIGHT,
                                                        .offset = {30, 40})));
    const lam_vec3 pixel = drawn_at(lami_vec3(10, 20, 0));
    cr_near(pixel.x, 400 - 2 * 30 + 2 * 10, 1e-9);
    cr_near(pixel.y, 2 * 40 - 2 * 20, 1e-9);

    cr_ok(lam_structure_set_persistence(
        badge, LAM_DESC(lam_persistence, .mode = LAM_PERSIST_ZOOM, .anchor = {0, -5, 0})));
    rig_draw(rig.view);
    cr_assert_eq(rig.items.count, 0, "the anchor is behind the eye");
}

static bool is_handed_over_as_a_solid(lam_view *view) {
    rig_draw(view);
    cr_assert_eq(rig.items.count, 1);
    return rig.items.data[0].item.flags & LAM_ITEM_SOLID;
}

Test(culling, marks_an_opaque_solid_that_is_seen_from_outside) {
    lam_context *context;
    lam_view *view;
    lam_shape *box;
    lam_object *object;
    cr_ok(lam_context_create(LAM_DESC(lam_context_desc, .display_mode = LAM_DISPLAY_SHADED),
                             &context));
    cr_ok(lam_view_create(lam_context_scene(context), rig.target, &view));
    cr_ok(lam_shape_create_box((lam_vec3){-1, -1, -1}, (lam_vec3){1, 1, 1}, &box));
    cr_ok(lam_context_display_shape(context, box, &object));
    cr_ok(lam_view_fit(view, 0.1));
    cr_assert(is_handed_over_as_a_solid(view));
    cr_ok(lam_camera_set_projection(lam_view_camera(view), LAM_PERSPECTIVE));
    cr_ok(lam_view_fit(view, 0.1));
    cr_assert(is_handed_over_as_a_solid(view));
    cr_ok(lam_object_set_transparency(object, 0.5F));
    cr_assert_not(is_handed_over_as_a_solid(view));
    lam_shape_unref(box);
    lam_view_destroy(view);
    lam_context_destroy(context);
}
