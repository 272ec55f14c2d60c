#include "top_view.h"

#include <math.h>

TestSuite(pick, .init = open_top_view, .fini = close_top_view);

static const lam_pick_desc exactly = {.struct_size = sizeof exactly, .has_tolerance = true};

Test(pick, gives_the_point_normal_and_depth_at_the_centre_of_the_pixel) {
    lam_object *plate = show_plate(0, 0, 20, 7);
    const lam_hit hit = pick_at(3.2, 4.9);
    cr_assert_eq(hit.object, plate);
    cr_assert(lam_owner_equal(hit.owner, lam_object_owner(plate)));
    cr_near_vec3(hit.point, ((lam_vec3){3.5, 4.5, 7}), 1e-9);
    cr_near_vec3(hit.normal, ((lam_vec3){0, 0, 1}), 1e-12);
    cr_near(hit.depth, 493, 1e-9);
    cr_assert_null(pick_at(60, 60).object);
    show_plate(120, 0, 9, 0);
    cr_assert_null(pick_at(120, 0).object, "that is outside the view");
}

Test(pick, reaches_as_far_as_the_tolerance_times_the_pixel_ratio) {
    lam_object *plate = show_plate(0, 0, 20, 0);
    cr_assert_eq(pick_with(19.5, 0, &exactly).object, plate);
    cr_assert_null(pick_with(20.5, 0, &exactly).object);
    cr_near(pick_at(23.5, 0).distance, 3.5, 1e-6);
    cr_assert_null(pick_at(24.5, 0).object);
    cr_ok(lam_view_set_pixel_ratio(view, 1.5));
    cr_assert_eq(pick_at(25.5, 0).object, plate);
    cr_assert_null(pick_at(26.5, 0).object);
    cr_ok(lam_view_set_pixel_ratio(view, 2));
    cr_near(pick_at(27.5, 0).distance, 3.75, 1e-6);
    cr_near_vec3(pick_at(3.5, 4.5).point, ((lam_vec3){3.5, 4.5, 0}), 1e-9);
}

Test(pick, prefers_the_surface_under_the_pointer_to_a_nearer_one_beside_it) {
    lam_object *floor = show_plate(0, 0, 50, 0);
    show_plate(0, 0, 10, 30);
    cr_assert_eq(pick_at(11.5, 0).object, floor);
}

Test(pick, takes_the_later_displayed_of_two_surfaces_in_one_plane) {
    lam_object *first = show_plate(0, 0, 20, 5);
    lam_object *second = show_plate(3, 1, 30, 5);
    cr_assert_eq(pick_at(1, 1).object, second);
    cr_ok(lam_object_set_priority(first, LAM_PRIORITY_HIGHEST));
    cr_assert_eq(pick_at(1, 1).object, first);
}

Test(pick, lists_vertex_edges_face_solid_and_object_in_that_order) {
    show_box((lam_vec3){-20, -20, 0}, (lam_vec3){20, 20, 30});
    lam_context_set_selection_modes(context, LAM_SELECT_OBJECTS | LAM_SELECT_SOLIDS |
                                                 LAM_SELECT_FACES | LAM_SELECT_EDGES |
                                                 LAM_SELECT_VERTICES);
    cr_ok(lam_camera_set_projection(lam_view_camera(view), LAM_PERSPECTIVE));
    size_t count;
    cr_ok(lam_context_pick_all(context, view, column_of(21.5), row_of(21.5), NULL, &count));
    cr_near_vec3(hit_number(0).point, ((lam_vec3){20, 20, 30}), 1e-6);
    size_t i = 0;
    for (uint32_t kind = LAM_OWNER_VERTEX + 1; kind-- > 0;) {
        cr_assert_eq(hit_number(i).owner.kind, kind, "hit %zu", i);
        while (hit_number(i).owner.kind == kind)
            i++;
    }
    cr_assert(hit_number(count - 1).hidden);
}

Test(pick, finds_an_edge_in_an_inside_corner_and_one_that_lies_in_another_body) {
    const lam_profile_point corner[] = {{-40, -40}, {40, -40}, {40, 0}, {0, 0}, {0, 40}, {-40, 40}};
    lam_shape *shape;
    cr_ok(lam_shape_create_extrusion(&(lam_profile){corner, 6}, 1, 40, NULL, &shape));
    lam_object *bracket = show_shape(shape);
    show_plate(0, 0, 90, 0);
    lam_context_set_selection_modes(context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    lam_camera *camera = lam_view_camera(view);
    cr_ok(lam_camera_look_at(camera, (lam_vec3){200, 170, 120}, (lam_vec3){0}, (lam_vec3){0}));
    for (int perspective = 0; perspective < 2; perspective++) {
        cr_ok(lam_camera_set_projection(camera, (lam_projection)perspective));
        const lam_vec3 aims[] = {{0, 0, 20}, {20, 0, 0}};
        for (size_t i = 0; i < 2; i++) {
            const lam_vec3 pixel = lam_camera_project(camera, aims[i]);
            lam_hit hit = LAM_INIT(lam_hit);
            cr_ok(lam_context_pick(context, view, (int)pixel.x + 2, (int)pixel.y, NULL, &hit));
            cr_assert(hit.object == bracket && hit.owner.kind == LAM_OWNER_EDGE);
            cr_near_vec3(hit.point, aims[i], 4);
        }
    }
}

Test(pick, leaves_an_edge_behind_a_thin_wall_unless_it_shows_or_is_asked_for) {
    lam_object *screw = show_plate(0, 0, 10, 0);
    lam_object *wall = show_box((lam_vec3){-50, -50, 0.25}, (lam_vec3){50, 50, 0.5});
    lam_context_set_selection_modes(context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    cr_assert_eq(pick_at(10, 0).object, wall);
    cr_assert_eq(pick_with(10, 0, LAM_DESC(lam_pick_desc, .through = true)).object, screw);
    lam_context_set_selection_modes(context, LAM_SELECT_EDGES);
    cr_assert_null(pick_at(10, 0).object);
    cr_ok(lam_object_set_transparency(wall, 0.5));
    cr_assert_eq(pick_at(10, 0).object, screw);
    cr_ok(lam_object_set_transparency(wall, 0));
    cr_ok(lam_context_set_display_mode(context, view, LAM_DISPLAY_WIREFRAME));
    cr_assert_eq(pick_at(10, 0).object, screw);
}

static bool refuse_edges(const lam_filter_event *event, void *user) {
    (void)user;
    return event->owner.kind != LAM_OWNER_EDGE;
}

static bool refuse_object(const lam_filter_event *event, void *object) {
    return event->object != object;
}

Test(pick, passes_what_a_filter_refuses_for_what_it_allows) {
    lam_object *front = show_plate(0, 0, 20, 10);
    lam_object *beside = show_plate(32, 0, 10, 0);
    const lam_pick_desc *not_front =
        LAM_DESC(lam_pick_desc, .filter = refuse_object, .filter_user = front);
    cr_assert_eq(pick_with(19, 0, not_front).object, beside);

    lam_context_set_selection_modes(context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    cr_ok(lam_context_add_filter(context, refuse_edges, NULL));
    cr_assert_eq(pick_at(-19, 0).owner.kind, LAM_OWNER_FACE);
    cr_assert_eq(pick_with(-19, 0, LAM_DESC(lam_pick_desc, .ignore_filters = true)).owner.kind,
                 LAM_OWNER_EDGE);
    lam_context_remove_filter(context, refuse_edges, NULL);
    cr_assert_eq(pick_at(-19, 0).owner.kind, LAM_OWNER_EDGE);
}

static bool try_to_edit(const lam_filter_event *event, void *user) {
    lam_hit hit = LAM_INIT(lam_hit);
    cr_fails(lam_context_remove(context, event->object), LAM_ERROR_STATE);
    cr_fails(lam_context_pick(context, view, 0, 0, NULL, &hit), LAM_ERROR_STATE);
    ++*(int *)user;
    return true;
}

Test(pick, refuses_edits_from_within_a_filter) {
    lam_object *plate = show_plate(0, 0, 20, 0);
    int calls = 0;
    cr_ok(lam_context_add_filter(context, try_to_edit, &calls));
    cr_assert_eq(pick_at(0, 0).object, plate);
    cr_assert_gt(calls, 0);
}

Test(pick, sees_only_listed_shown_and_pickable_objects) {
    lam_object *low = show_plate(0, 0, 20, 0);
    lam_object *high = show_plate(0, 0, 20, 10);
    cr_assert_eq(
        pick_with(0, 0, LAM_DESC(lam_pick_desc, .objects = &low, .object_count = 1)).object, low);
    cr_assert_eq(pick_at(0, 0).object, high);
    cr_ok(lam_object_set_hidden_in(high, view, true));
    cr_assert_eq(pick_at(0, 0).object, low);
    cr_ok(lam_object_set_hidden_in(high, view, false));
    lam_object_set_selection_modes(high, LAM_SELECT_NOTHING);
    cr_assert_eq(pick_at(0, 0).object, low);
    lam_object_set_selection_modes(high, LAM_SELECT_EDGES);
    cr_assert_eq(pick_at(19, 0).owner.kind, LAM_OWNER_EDGE);
    lam_object_unset_selection_modes(high);
    cr_ok(lam_context_erase(context, high));
    cr_assert_eq(pick_at(0, 0).object, low);
}

Test(pick, takes_a_layer_in_front_whatever_its_depth) {
    lam_object *low = show_plate(0, 0, 20, 0);
    lam_object *high = show_plate(0, 0, 20, 10);
    cr_ok(lam_object_set_layer(low, LAM_LAYER_TOP));
    cr_assert_eq(pick_at(0, 0).object, high);
    cr_ok(lam_object_set_layer(low, LAM_LAYER_TOPMOST));
    cr_assert_eq(pick_at(0, 0).object, low);
    cr_ok(lam_object_unset(low, LAM_ATTRIBUTE_LAYER));
    cr_ok(lam_object_set_layer(high, LAM_LAYER_UNDERLAY));
    cr_assert_eq(pick_at(0, 0).object, low);
}

Test(pick, follows_a_part_that_is_dragged_again_and_again) {
    lam_object *plate = show_plate(0, 0, 5, 0);
    for (int i = 1; i < 5; i++) {
        move_to(plate, 20 * i, 0, 0);
        cr_assert_eq(pick_at(20 * i, 0).object, plate);
        cr_assert_null(pick_at(20 * i - 20, 0).object);
    }
}

Test(pick, in_a_section_ignores_what_is_clipped_and_hits_the_cap) {
    show_plate(0, 0, 60, 50);
    lam_object *block = show_box((lam_vec3){-20, -20, 0}, (lam_vec3){20, 20, 30});
    cr_ok(lam_view_set_clip_planes(view, &(lam_clip_plane){{0, 0, -1, 10}}, 1));
    lam_hit hit = pick_at(0.5, 0.5);
    cr_assert(hit.object == block && !hit.on_cap);
    cr_near(hit.point.z, 0, 1e-9);

    cr_ok(lam_context_set_section(context, view, &(lam_clip_plane){{0, 0, -1, 10}}, 1));
    hit = pick_at(0.5, 0.5);
    cr_assert(hit.object == block && hit.on_cap);
    cr_near_vec3(hit.point, ((lam_vec3){0.5, 0.5, 10}), 1e-3);
    lam_context_set_selection_modes(context, LAM_SELECT_SOLIDS);
    cr_assert_eq(pick_at(0, 0).owner.kind, LAM_OWNER_SOLID);
    lam_context_set_selection_modes(context, LAM_SELECT_FACES);
    cr_assert_null(pick_at(0, 0).object, "the cap hides the bottom face");
}

Test(pick, keeps_what_a_chain_of_planes_leaves) {
    lam_object *plate = show_plate(0, 0, 40, 0);
    const lam_clip_plane corner[] = {{{-1, 0, 0, 0}}, {{0, -1, 0, 0}, true}};
    cr_ok(lam_view_set_clip_planes(view, corner, 2));
    cr_assert_null(pick_at(20, 20).object);
    cr_assert_eq(pick_at(-20, 20).object, plate);
    cr_ok(lam_object_set_unclipped(plate, true));
    cr_assert_eq(pick_at(20, 20).object, plate);
}

Test(pick, passes_through_a_hidden_face) {
    lam_object *block = show_box((lam_vec3){-20, -20, 0}, (lam_vec3){20, 20, 30});
    const lam_hit top = pick_with(0, 0, LAM_DESC(lam_pick_desc, .modes = LAM_SELECT_FACES));
    cr_ok(lam_object_set_element_hidden(block, LAM_OWNER_FACE, top.owner.id, true));
    cr_near(pick_at(0, 0).point.z, 0, 1e-9);
}

Test(pick, is_as_exact_far_from_the_origin) {
    lam_context_set_selection_modes(context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    const double distances[] = {8e6, 1e9};
    for (int i = 0; i < 4; i++) {
        const double far = distances[i / 2];
        const double built = i % 2 ? far : 0;
        lam_object *plate = show_plate(built, built, 10, built);
        move_to(plate, far - built, far - built, far - built);
        cr_ok(lam_camera_look_at(lam_view_camera(view), (lam_vec3){far, far, far + 500},
                                 (lam_vec3){far, far, far}, (lam_vec3){0, 1, 0}));
        cr_near_vec3(pick_at(2.5, 3.5).point, ((lam_vec3){far + 2.5, far + 3.5, far}), 1e-5);
        cr_near_vec3(pick_at(11.5, 0.5).point, ((lam_vec3){far + 10, far + 0.5, far}), 1e-5);
        cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(-11, -11, 11, 11))), 18);
        cr_ok(lam_context_remove(context, plate));
    }
}

Test(pick, treats_a_mirrored_instance_as_a_mirrored_mesh) {
    lam_object *block = show_box((lam_vec3){10, -10, 0}, (lam_vec3){30, 10, 20});
    cr_ok(lam_object_set_back_face_culling(block, true));
    cr_ok(lam_object_set_transform(block, lam_transform_scaling((lam_vec3){-2, 1, 0.5})));
    const lam_hit hit = pick_at(-50.5, 0.5);
    cr_near_vec3(hit.point, ((lam_vec3){-50.5, 0.5, 10}), 1e-9);
    cr_near_vec3(hit.normal, ((lam_vec3){0, 0, 1}), 1e-12);
    cr_assert_null(pick_at(20, 0).object);
}

Test(pick, along_a_ray_starts_at_its_origin_and_needs_no_view) {
    lam_object *low = show_plate(0, 0, 20, 0);
    lam_object *high = show_plate(0, 0, 20, 10);
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick_ray(context, NULL, (lam_ray){{1, 2, 5}, {0, 0, 3}}, NULL, &hit));
    cr_assert_eq(hit.object, high);
    cr_near(hit.depth, 3, 1e-9);
    size_t count;
    const lam_ray beside = {{21, 0, -9}, {0, 0, 1}};
    cr_ok(lam_context_pick_ray_all(context, NULL, beside, NULL, &count));
    cr_assert_eq(count, 0);
    cr_ok(lam_context_pick_ray_all(context, NULL, beside, LAM_DESC(lam_pick_desc, .tolerance = 2),
                                   &count));
    cr_assert(count == 2 && hit_number(0).object == low);
}

Test(pick, finds_wires_and_the_points_of_a_cloud_in_front_of_a_surface) {
    show_plate(0, 0, 80, 0);
    lam_shape *shape;
    const lam_vec3 points[] = {{-30, 0, 5}, {30, 0, 5}};
    const lam_edge edge = {.point_count = 2, .edge_class = LAM_EDGE_FREE};
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .edge_count = 1, .edges = &edge,
                                    .edge_point_count = 2, .edge_points = points),
                           &shape));
    lam_object *wire = show_shape(shape);
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .point_cloud = true, .vertex_count = 2,
                                    .positions = (float[]){0, 40, 1, 20, 40, 1}),
                           &shape));
    lam_object *cloud = show_shape(shape);
    cr_assert_eq(pick_at(0, 2).object, wire);
    cr_assert_eq(pick_at(2, 40).object, cloud);
    cr_assert_eq(pick_with(21, 40, LAM_DESC(lam_pick_desc, .modes = LAM_SELECT_VERTICES)).owner.id,
                 1);
}

static lam_snap snap_at(double x, double y, const lam_snap_desc *desc) {
    lam_snap snap = LAM_INIT(lam_snap);
    cr_ok(lam_context_snap(context, view, column_of(x), row_of(y), desc, &snap));
    return snap;
}

Test(pick, snaps_to_ends_middles_centres_and_a_grid) {
    show_box((lam_vec3){-80, -30, 0}, (lam_vec3){-20.1, 30, 10});
    lam_shape *shape;
    cr_ok(lam_shape_create_cylinder(25, 12, NULL, &shape));
    move_to(show_shape(shape), 40, 0, 0);
    cr_near_vec3(snap_at(-24, 26, NULL).point, ((lam_vec3){-20.1, 30, 10}), 1e-12);
    cr_near_vec3(snap_at(-24, 3, NULL).point, ((lam_vec3){-20.1, 0, 10}), 1e-12);
    cr_assert_eq(snap_at(-24, 3, NULL).kind, LAM_SNAP_MIDDLE);
    cr_assert_eq(snap_at(-22, 15, NULL).kind, LAM_SNAP_NONE);
    cr_near_vec3(snap_at(43, 3, NULL).point, ((lam_vec3){40, 0, 12}), 1e-12);
    cr_near_vec3(snap_at(40, 24, NULL).point, ((lam_vec3){40, 0, 12}), 1e-12);

    const lam_transform raised = lam_transform_translation((lam_vec3){1, 0, 3});
    const lam_snap_desc *all =
        LAM_DESC(lam_snap_desc, .grid_frame = &raised, .grid_step = 10,
                 .kinds = LAM_SNAP_END | LAM_SNAP_EDGE | LAM_SNAP_SURFACE | LAM_SNAP_GRID);
    cr_near_vec3(snap_at(-22, 15.5, all).point, ((lam_vec3){-20.1, 15.5, 10}), 1e-5);
    cr_assert_eq(snap_at(-50, 0, all).kind, LAM_SNAP_SURFACE);
    cr_near_vec3(snap_at(13, 78, all).point, ((lam_vec3){11, 80, 3}), 1e-9);
}

Test(pick, refuses_bad_arguments) {
    lam_hit hit = LAM_INIT(lam_hit);
    lam_context *other;
    cr_ok(lam_context_create(NULL, &other));
    cr_fails(lam_context_pick(other, view, 0, 0, NULL, &hit), LAM_ERROR_ARGUMENT);
    lam_context_destroy(other);
    cr_fails(lam_context_pick(NULL, view, 0, 0, NULL, &hit), LAM_ERROR_ARGUMENT);
    cr_fails(lam_context_pick(context, NULL, 0, 0, NULL, &hit), LAM_ERROR_ARGUMENT);
    cr_fails(lam_context_pick(context, view, 0, 0, NULL, NULL), LAM_ERROR_ARGUMENT);
    cr_fails(lam_context_pick(context, view, 0, 0, LAM_DESC(lam_pick_desc, .tolerance = NAN), &hit),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_context_pick_ray(context, NULL, (lam_ray){0}, NULL, &hit), LAM_ERROR_ARGUMENT);
    cr_fails(lam_context_get_hit(context, 0, &hit), LAM_ERROR_ARGUMENT);
    cr_fails(lam_context_set_pick_tolerance(context, -1), LAM_ERROR_ARGUMENT);
    const double lasso[] = {0, 0, 9, 0, NAN, 9};
    cr_fails(lam_context_select_region(context, view,
                                       LAM_DESC(lam_region, .lasso = lasso, .lasso_count = 3), NULL,
                                       LAM_SCHEME_ADD),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_selection_apply(selection, (lam_scheme)9, NULL, 0), LAM_ERROR_ARGUMENT);
}
