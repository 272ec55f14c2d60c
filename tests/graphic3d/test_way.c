/* The way of a structure to the screen, as a driver sees it. */
#include "tests/graphic3d/recorder.h"

TestSuite(way, .init = rig_open, .fini = rig_close);

static const lam_vec3 origin = {0, 0, 0};

static void count_call(const lam_stale_event *event, void *user) {
    *(int *)user += event->view == rig.view;
}

Test(way, display_draws_nothing_and_announces_staleness_once) {
    int calls = 0;
    rig_draw(rig.view);
    lam_view_set_stale_callback(rig.view, count_call, &calls);
    cr_assert(!lam_view_is_stale(rig.view));
    rig_add_cube(origin);
    rig_add_cube(origin);
    cr_assert_eq(rig.frames, 1);
    cr_assert(lam_view_is_stale(rig.view));
    cr_assert_eq(calls, 1);
    cr_assert_eq(rig_draw(rig.view).triangles, 24);
    cr_assert(!lam_view_is_stale(rig.view));
}

Test(way, a_later_view_shows_earlier_structures_but_for_those_hidden_in_it) {
    lam_structure *shown = rig_add_cube(origin);
    lam_structure *hidden = rig_add_cube(origin);
    lam_structure *confined = rig_add_cube(origin);
    lam_view *later;
    cr_ok(lam_view_create(rig.scene, rig.target, &later));
    cr_ok(lam_structure_set_hidden_in(hidden, later, true));
    cr_ok(lam_structure_set_view(confined, later));
    rig_draw(later);
    cr_assert(rig_position(shown) >= 0 && rig_position(hidden) < 0 && rig_position(confined) >= 0);
    lam_view_destroy(later);
    rig_draw(rig.view);
    cr_assert(rig_position(shown) >= 0 && rig_position(hidden) >= 0 && rig_position(confined) < 0);
}

Test(way, an_inactive_view_is_not_drawn_and_catches_up_later) {
    lam_view_set_active(rig.view, false);
    for (int i = 0; i < 5000; i++)
        rig_add_cube(origin);
    cr_ok(lam_view_redraw(rig.view));
    cr_assert(rig.frames == 0 && !lam_view_is_stale(rig.view));
    lam_view_set_active(rig.view, true);
    cr_assert_eq(rig_draw(rig.view).structures_drawn, 5000);
}

Test(way, layers_and_priorities_arrive_in_order) {
    lam_layer before;
    lam_layer after;
    cr_ok(lam_scene_insert_layer_before(rig.scene, LAM_LAYER_DEFAULT, NULL, &before));
    cr_ok(lam_scene_insert_layer_after(rig.scene, LAM_LAYER_OVERLAY, NULL, &after));
    /* The last one is not immediate, so it is drawn before those that are. */
    const lam_layer order[] = {
        LAM_LAYER_UNDERLAY,   before,        LAM_LAYER_DEFAULT, after,
        LAM_LAYER_ANNOTATION, LAM_LAYER_TOP, LAM_LAYER_TOPMOST, LAM_LAYER_OVERLAY};
    lam_structure *structures[24];
    for (int i = 0; i < 24; i++) {
        const int rank = i * 7 % 24;
        structures[rank] = rig_add_cube(origin);
        cr_ok(lam_structure_set_layer(structures[rank], order[rank / 3]));
        cr_ok(lam_structure_set_priority(structures[rank], rank % 3 * 5));
    }
    rig_draw(rig.view);
    for (int rank = 0; rank < 24; rank++) {
        cr_assert_eq(rig_position(structures[rank]), rank);
        cr_assert_eq(rig.items.data[rank].priority, rank % 3 * 5);
        cr_assert_eq(lam_scene_layer(rig.scene, (size_t)rank / 3), order[rank / 3]);
    }

    cr_ok(lam_scene_remove_layer(rig.scene, before));
    cr_fails(lam_scene_remove_layer(rig.scene, LAM_LAYER_TOP), LAM_ERROR_ARGUMENT);
    cr_assert_eq(rig_draw(rig.view).structures_drawn, 24);
    cr_assert_eq(rig.items.data[rig_position(structures[3])].layer, LAM_LAYER_DEFAULT);
}

Test(way, display_order_holds_without_a_depth_test_whatever_is_removed) {
    lam_structure *structures[6];
    for (int i = 0; i < 6; i++) {
        structures[i] = rig_add_cube(lami_vec3(i % 2, 0, i % 3));
        cr_ok(lam_structure_set_layer(structures[i], LAM_LAYER_OVERLAY));
    }
    rig_draw(rig.view);
    lam_structure_erase(structures[0]);
    lam_structure_erase(lam_structure_ref(structures[2]));
    lam_structure_display(structures[2]);
    lam_structure_unref(structures[2]);
    rig_draw(rig.view);
    const int order[] = {1, 3, 4, 5, 2};
    for (int i = 0; i < 5; i++)
        cr_assert_eq(rig_position(structures[order[i]]), i);
}

Test(way, boxes_are_recomputed_only_when_asked_for) {
    lam_box box;
    lam_structure *cube = rig_add_cube(origin);
    cr_assert_eq(rig_draw(rig.view).boxes_recomputed, 1, "the z-range box");
    cr_assert_eq(rig_draw(rig.view).boxes_recomputed, 0);
    cr_ok(lam_structure_set_highlight(cube, lam_rgb(0xFF0000)));
    cr_assert_eq(rig_draw(rig.view).boxes_recomputed, 0);

    for (int i = 1; i <= 10; i++)
        cr_ok(lam_structure_set_transform(cube, lam_transform_translation(lami_vec3(i, 0, 0))));
    cr_ok(lam_view_get_box(rig.view, &box));
    cr_ok(lam_view_get_box(rig.view, &box));
    cr_near(box.max.x, 11, 0);
    cr_assert_eq(rig_draw(rig.view).boxes_recomputed, 2, "the fit box and the z-range box");

    cr_ok(lam_camera_set_z_range(lam_view_camera(rig.view), 1, 1000));
    cr_ok(lam_structure_set_transform(cube, lam_transform_identity()));
    cr_assert_eq(rig_draw(rig.view).boxes_recomputed, 0, "nothing asked for one");
}

static void check_edit_cost(int count) {
    test_random random = {7};
    lam_structure *last = NULL;
    for (int i = 0; i < count; i++)
        last = rig_add_cube(test_random_point(&random, -1000, 1000));
    cr_assert_geq(rig_draw(rig.view).bvh_nodes_updated, (uint64_t)count);
    for (int i = 0; i < 6; i++) {
        const lam_vec3 place = test_random_point(&random, -1000, 1000);
        if (i % 3 == 0)
            cr_ok(lam_structure_set_transform(last, lam_transform_translation(place)));
        else if (i % 3 == 1)
            lam_structure_erase(last);
        else
            last = rig_add_cube(place);
        const lam_frame_stats stats = rig_draw(rig.view);
        cr_assert(stats.bvh_nodes_updated > 0 && (double)stats.bvh_nodes_updated <= 6 * log2(count),
                  "%d nodes", (int)stats.bvh_nodes_updated);
        cr_assert(!rig.instances.all_changed && rig.instances.changed_count < 8);
    }
}

Test(way, one_edit_among_a_thousand_updates_few_nodes) {
    check_edit_cost(1000);
}

Test(way, one_edit_among_a_hundred_thousand_updates_few_nodes) {
    check_edit_cost(100000);
}

Test(way, a_camera_move_changes_no_row_and_a_failure_resends_all) {
    rig_add_cube(origin);
    rig_draw(rig.view);
    cr_assert(rig.instances.all_changed);
    const uint64_t revision = rig.default_revision;
    cr_ok(lam_camera_set_standard_view(lam_view_camera(rig.view), LAM_VIEW_TOP));
    rig_draw(rig.view);
    cr_assert(!rig.instances.all_changed && rig.instances.changed_count == 0);
    cr_assert_eq(rig.default_revision, revision);

    rig.result = LAM_ERROR_DEVICE;
    cr_fails(lam_view_redraw(rig.view), LAM_ERROR_DEVICE);
    rig.result = LAM_OK;
    cr_ok(lam_view_redraw(rig.view));
    cr_assert(rig.instances.all_changed && !rig.immediate_only);
}

Test(way, a_change_in_an_immediate_layer_keeps_the_frame_and_its_z_range) {
    double before[2];
    double after[2];
    rig_add_cube(origin);
    rig_draw(rig.view);
    lam_camera_get_z_range(lam_view_camera(rig.view), &before[0], &before[1]);
    lam_structure *preview;
    cr_ok(lam_structure_create(rig.scene, &preview));
    cr_ok(lam_structure_add_group(preview, rig.cube, NULL));
    cr_ok(lam_structure_set_transform(preview, lam_transform_scaling(lami_vec3(9e3, 9e3, 9e3))));
    cr_ok(lam_structure_set_layer(preview, LAM_LAYER_TOP));
    lam_structure_display(preview);
    cr_assert(lam_view_is_stale(rig.view));
    cr_ok(lam_view_redraw(rig.view));
    cr_assert(rig.immediate_only && rig.items.count == 1);
    lam_camera_get_z_range(lam_view_camera(rig.view), &after[0], &after[1]);
    cr_assert(before[0] == after[0] && before[1] == after[1]);

    cr_ok(lam_structure_set_layer(preview, LAM_LAYER_DEFAULT));
    cr_ok(lam_view_redraw(rig.view));
    cr_assert(!rig.immediate_only);
    lam_structure_unref(preview);
}

Test(way, frees_wait_until_the_driver_is_next_entered) {
    lam_scene *scene;
    lam_view *view;
    cr_ok(lam_scene_create(&scene));
    cr_ok(lam_view_create(scene, rig.target, &view));
    rig_draw(view);
    lam_scene_destroy(scene);
    cr_fails(lam_view_redraw(view), LAM_ERROR_STATE);
    lam_view_destroy(view);
    cr_assert(rig.views_released == 0 && rig.scenes_released == 0);
    rig_draw(rig.view);
    cr_assert(rig.views_released == 1 && rig.scenes_released == 1);

    lam_driver_destroy(rig.driver);
    rig.driver = NULL;
    cr_assert(rig.views_released == 2 && rig.scenes_released == 2 && rig.destroyed == 1);
    cr_fails(lam_view_redraw(rig.view), LAM_ERROR_STATE);
    cr_fails(lam_target_finish(rig.target), LAM_ERROR_STATE);
}

Test(capabilities, a_driver_gets_only_what_it_declares_and_the_rest_is_refused_by_name) {
    rig_open_with(LAM_CAN_LINES);
    lam_array *line;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = 2,
                                    .positions = (float[]){0, 0, 0, 1, 1, 1}),
                           &line));
    cr_ok(lam_structure_add_group(rig_add_cube(origin), line, NULL));
    lam_array_unref(line);
    rig_draw(rig.view);
    cr_assert(rig.items.count == 1 && rig.items.data[0].item.flags == LAM_ITEM_LINES);
    cr_fails(lam_view_set_effects(rig.view, LAM_DESC(lam_effects, .shadows = true)),
             LAM_ERROR_UNSUPPORTED);
    cr_assert(strstr(lam_error_message(), "shadows"));
    cr_fails(lam_view_set_clip_planes(rig.view, &(lam_clip_plane){{1, 0, 0, 0}}, 1),
             LAM_ERROR_UNSUPPORTED);
    rig_close();
}
