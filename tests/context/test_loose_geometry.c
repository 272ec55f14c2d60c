/* What a shape has besides opaque faces: translucent ones, wires and lone vertices. */
#include "tests/context/viewer.h"

static const lam_rect everything = {0, 0, VIEWER_WIDTH, VIEWER_HEIGHT};

/* A cube of side 100 about the origin, whose face toward -x has this opacity. With `loose`, it also
 * has a wire at x = 80 and a vertex at x = -80. */
static lam_object *show_compound(test_viewer *viewer, float opacity, bool loose) {
    lam_shape *box = NULL;
    const lam_topology *t = NULL;
    cr_ok(lam_shape_create_box((lam_vec3){-50, -50, -50}, (lam_vec3){50, 50, 50}, &box));
    cr_ok(lam_shape_get_topology(box, &t));
    cr_assert(t->face_count == 6 && t->edge_count == 12 && t->corner_count == 8);
    const lam_array_data *mesh = lam_array_get_data(t->triangles);
    lam_face faces[6];
    lam_edge edges[13];
    lam_vec3 points[26];
    lam_vertex corners[9];
    uint32_t indices[36];
    for (size_t i = 0; i < 6; i++) {
        faces[i] = t->faces[i];
        faces[i].color = (lam_color){1, 1, 1, faces[i].direction.x < -0.5 ? opacity : 1};
    }
    for (size_t i = 0; i < 36; i++)
        indices[i] = lam_array_index(mesh, i);
    memcpy(edges, t->edges, 12 * sizeof *edges);
    memcpy(points, t->edge_points, 24 * sizeof *points);
    for (size_t i = 0; i < 8; i++) /* A kernel's corners are only nearly at the ends of edges. */
        corners[i] = (lam_vertex){i, lami_scale(t->corners[i].point, 1.00001)};
    edges[12] =
        (lam_edge){.id = 99, .first_point = 24, .point_count = 2, .edge_class = LAM_EDGE_FREE};
    points[24] = (lam_vec3){80.5, -40, 0};
    points[25] = (lam_vec3){80.5, 40, 0};
    corners[8] = (lam_vertex){99, {-80, 0, 0}};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = mesh->vertex_count,
                                    .positions = mesh->positions, .index_count = 36,
                                    .indices = indices, .face_count = 6, .faces = faces,
                                    .edge_count = 12 + (size_t)loose, .edges = edges,
                                    .edge_point_count = loose ? 26 : 24, .edge_points = points,
                                    .corner_count = 8 + (size_t)loose, .corners = corners),
                           &shape));
    lam_object *object = NULL;
    cr_ok(lam_context_display_shape(viewer->context, shape, &object));
    cr_ok(lam_object_set_shading(object, LAM_SHADING_UNLIT));
    lam_shape_unref(shape);
    lam_shape_unref(box);
    return object;
}

static double ink_in(test_viewer *viewer, lam_rect rect) {
    fixture_draw(&viewer->f);
    return viewer_ink(viewer, rect);
}

VIEWER_TEST(loose_geometry, a_translucent_face_leaves_the_edges_of_the_others_whole) {
    fixture_look(&viewer->f, (lam_vec3){500, -400, 300}, (lam_vec3){0, 0, 0});
    lam_object *opaque = show_compound(viewer, 1, false);
    const double expected = ink_in(viewer, everything);
    cr_assert_gt(expected, 500);
    cr_ok(lam_context_remove(viewer->context, opaque));
    show_compound(viewer, 0.3F, false);
    cr_near(ink_in(viewer, everything), expected, 0.02 * expected);
}

Test(loose_geometry, an_edge_behind_a_translucent_face_can_be_picked) {
    for (int opaque = 0; opaque < 2; opaque++) {
        test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
        show_compound(&viewer, opaque ? 1 : 0.3F, false);
        fixture_look(&viewer.f, (lam_vec3){-500, -100, 0}, (lam_vec3){0, 0, 0});
        lam_context_set_selection_modes(viewer.context, LAM_SELECT_EDGES);
        const lam_vec3 at = lam_camera_project(viewer.f.camera, (lam_vec3){50, 50, 0});
        cr_assert_eq(viewer_pick(&viewer, (int)at.x, (int)at.y) == NULL, opaque);
        viewer_close(&viewer);
    }
}

VIEWER_TEST(loose_geometry, wires_and_lone_vertices_show_and_are_picked_in_every_mode) {
    lam_object *object = show_compound(viewer, 1, true);
    const int modes[] = {LAM_DISPLAY_SHADED_EDGES, LAM_DISPLAY_WIREFRAME, LAM_DISPLAY_GHOST,
                         LAM_DISPLAY_HIDDEN_LINE, LAM_DISPLAY_SHADED};
    for (size_t i = 0; i < LAMI_COUNT(modes); i++) {
        cr_ok(lam_object_set_display_mode(object, modes[i]));
        cr_assert_gt(ink_in(viewer, (lam_rect){220, 50, 20, 100}), 30, "mode %d", modes[i]);
        cr_assert_gt(viewer_ink(viewer, (lam_rect){60, 90, 20, 20}), 25, "mode %d", modes[i]);
        cr_assert_eq(viewer_pick(viewer, 230, 100), object);
        cr_assert_eq(viewer_pick(viewer, 70, 100), object);
    }
    /* The cube is white, and its own corners get no dots. */
    cr_near(viewer_ink(viewer, (lam_rect){90, 0, 120, VIEWER_HEIGHT}), 0, 0.01);
}

VIEWER_TEST(loose_geometry, a_shape_of_one_vertex_shows_as_a_dot) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .corner_count = 1, .corners = &(lam_vertex){1, {10, 0, 0}}),
        &shape));
    lam_object *object = viewer_show_shape(viewer, shape, BLACK);
    for (int mode = 0; mode <= LAM_DISPLAY_HIDDEN_LINE; mode++) {
        cr_ok(lam_object_set_display_mode(object, mode));
        cr_near(ink_in(viewer, (lam_rect){150, 90, 20, 20}), LAMI_PI * 3.5 * 3.5, 6);
    }
}

VIEWER_TEST(loose_geometry, the_apex_of_a_cone_is_no_lone_vertex) {
    const lam_profile_point outline[] = {{0, 0, 0}, {60, 0, 0}, {0, 40, 0}};
    lam_shape *cone = NULL;
    cr_ok(lam_shape_create_revolution(&(lam_profile){outline, 3}, 1, 360, NULL, &cone));
    viewer_show_shape(viewer, cone, WHITE);
    cr_assert_gt(ink_in(viewer, everything), 100);
    cr_assert_eq(
        viewer_ink(viewer, (lam_rect){VIEWER_WIDTH / 2 - 9, VIEWER_HEIGHT / 2 - 9, 18, 18}), 0);
}

static void highlight(lam_selection *set, lam_object *object) {
    cr_ok(lam_selection_set_style(set, LAM_DESC(lam_highlight_style, .color = {0, 0, 0, 1})));
    cr_ok(lam_selection_apply_object(set, LAM_SCHEME_REPLACE, object));
}

VIEWER_TEST(loose_geometry, selected_and_hovered_lines_are_as_wide_as_edges) {
    lam_object *objects[2] = {show_compound(viewer, 1, true)};
    cr_ok(lam_line_create(LAM_DESC(lam_line_desc, .from = {100.5, -40, 0}, .to = {100.5, 40, 0}),
                          &objects[1]));
    viewer_show(viewer, objects[1]);
    lam_selection *sets[] = {lam_context_selection(viewer->context),
                             lam_context_hover(viewer->context)};
    for (int i = 0; i < 4; i++) {
        const lam_rect across = {222 + 20 * (i % 2), 100, 16, 1};
        highlight(sets[i / 2], objects[i % 2]);
        cr_near(ink_in(viewer, across), 4, 0.3);
        lam_selection_clear(sets[i / 2]);
        cr_assert_lt(ink_in(viewer, across), 1.1);
    }
    highlight(sets[0], objects[1]);
    cr_ok(lam_object_set_transform(objects[1], lam_transform_translation((lam_vec3){20, 0, 0})));
    cr_near(ink_in(viewer, (lam_rect){262, 100, 16, 1}), 4, 0.3);
    cr_near(viewer_ink(viewer, (lam_rect){242, 100, 16, 1}), 0, 0.01);
    cr_ok(lam_object_set_hidden_in(objects[1], viewer->f.view, true));
    cr_near(ink_in(viewer, (lam_rect){262, 100, 16, 1}), 0, 0.01);
}
