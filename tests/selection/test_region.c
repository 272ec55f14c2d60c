#include "top_view.h"

TestSuite(region, .init = open_top_view, .fini = close_top_view);

Test(region, goes_by_the_vertices_and_not_by_the_box) {
    lam_shape *shape;
    cr_ok(lam_shape_create_cylinder(20, 5, NULL, &shape));
    lam_object *disc = show_shape(shape);
    cr_ok(lam_object_set_transform(disc, lam_transform_rotation((lam_vec3){0, 0, 1}, 0.7)));
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(-21, -21, 21, 21))), 1);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(-19, -21, 21, 21))), 0);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(15, 15, 30, 30), .overlap = true)),
                 0);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(13, 13, 30, 30), .overlap = true)),
                 1);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = {130, 130, -60, -60})), 1);
}

Test(region, overlaps_a_triangle_that_surrounds_it) {
    show_plate(0, 0, 90, 0);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(40, 0, 44, 4), .overlap = true)),
                 1);
    const double lasso[] = {140, 100, 144, 100, 142, 104};
    cr_assert_eq(select_in(LAM_DESC(lam_region, .lasso = lasso, .lasso_count = 3, .overlap = true)),
                 1);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .lasso = lasso, .lasso_count = 3)), 0);
}

Test(region, of_a_lasso_leaves_out_its_bay) {
    lam_object *arm = show_plate(-50, 30, 5, 0);
    lam_object *in_bay = show_plate(0, 30, 5, 0);
    lam_object *bridge = show_box((lam_vec3){-50, 50, 0}, (lam_vec3){50, 55, 1});
    const double u[] = {30, 30, 70, 30, 70, 130, 130, 130, 130, 30, 170, 30, 170, 170, 30, 170};
    cr_assert_eq(select_in(LAM_DESC(lam_region, .lasso = u, .lasso_count = 8)), 1);
    cr_assert(is_selected(arm));
    cr_assert_eq(select_in(LAM_DESC(lam_region, .lasso = u, .lasso_count = 8, .overlap = true)), 2);
    cr_assert(is_selected(bridge) && !is_selected(in_bay));
}

Test(region, counts_only_what_planes_keep) {
    lam_object *bar = show_box((lam_vec3){-80, -5, 0}, (lam_vec3){80, 5, 5});
    show_plate(50, 30, 5, 0);
    cr_ok(lam_view_set_clip_planes(view, &(lam_clip_plane){{-1, 0, 0, 0}}, 1));
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(-90, -50, 5, 50))), 1);
    cr_assert(is_selected(bar));
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(5, -50, 90, 50), .overlap = true)),
                 0);
}

Test(region, takes_a_cubes_nine_edges_three_faces_and_seven_vertices_in_sight) {
    show_box((lam_vec3){-30, -30, -30}, (lam_vec3){30, 30, 30});
    cr_ok(lam_camera_set_standard_view(lam_view_camera(view), LAM_VIEW_ISO));
    const lam_rect all = {0, 0, TOP_VIEW_SIZE, TOP_VIEW_SIZE};
    const size_t counts[][3] = {
        {LAM_SELECT_FACES, 6, 3}, {LAM_SELECT_EDGES, 12, 9}, {LAM_SELECT_VERTICES, 8, 7}};
    for (size_t i = 0; i < 3; i++) {
        lam_context_set_selection_modes(context, (uint32_t)counts[i][0]);
        cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = all)), counts[i][1]);
        cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = all, .visible_only = true)),
                     counts[i][2]);
    }
}

Test(region, sees_through_glass_but_not_through_a_cover) {
    show_plate(0, 0, 10, 0);
    lam_object *cover = show_plate(0, 0, 30, 5);
    const lam_region *in_sight =
        LAM_DESC(lam_region, .rect = rect_of(-50, -50, 50, 50), .visible_only = true);
    cr_assert(select_in(in_sight) == 1 && is_selected(cover));
    cr_ok(lam_object_set_transparency(cover, 0.5));
    cr_assert_eq(select_in(in_sight), 2);
}

Test(region, takes_an_assembly_that_is_picked_whole_only_whole) {
    lam_object *pair;
    cr_ok(lam_object_create_group(&pair));
    cr_ok(lam_context_display(context, pair));
    cr_ok(lam_object_add_child(pair, show_plate(-30, 0, 5, 0)));
    cr_ok(lam_object_add_child(pair, show_plate(30, 0, 5, 0)));
    lam_object_set_picked_whole(pair, true);
    cr_assert_eq(pick_at(30, 0).object, pair);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(0, -50, 50, 50))), 0);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(-50, -50, 50, 50))), 1);
    cr_assert(is_selected(pair));
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(-9, -9, 9, 9), .overlap = true)),
                 0);
    for (int left = -50; left <= 0; left += 50) {
        cr_assert_eq(
            select_in(LAM_DESC(lam_region, .rect = rect_of(left, -9, 50, 9), .overlap = true)), 1);
        cr_assert(is_selected(pair));
    }
    lam_object_unref(pair);
}
