/* The pictures of a view that is coarsened for its frame budget. The step is set by hand. */
#include "tests/context/viewer.h"

#include "graphic3d/view/view.h"

enum { STEP_WITHOUT_EDGES = 3, LAST_STEP = LAMI_COARSENING_STEPS - 1 };

static lam_frame_stats draw_moving(test_viewer *viewer, int step) {
    lam_view *view = viewer->f.view;
    cr_ok(lam_view_set_frame_budget(view, 1e6));
    lam_view_set_moving(view, true);
    /* Stand-ins wait for a frame in which the scene has not changed. */
    for (int frame = 0; frame < 2; frame++) {
        view->budget.step = step;
        lam_view_invalidate(view);
        fixture_draw(&viewer->f);
    }
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(view, &stats));
    cr_assert_eq(stats.coarseness, step);
    cr_ok(lami_scene_check(viewer->f.scene));
    return stats;
}

enum { COLUMNS = 45, ROWS = 27, TILE = 4 };

/* A plate of small tiles, red on the left and blue on the right, with a gap between. */
static void show_tiles(test_viewer *viewer, lam_structure **tiles) {
    lam_array *tile = fixture_box_array(lami_vec3(0, 0, 0), lami_vec3(TILE, TILE, 1));
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const int row = i / COLUMNS;
        const bool is_left = i % COLUMNS < 20;
        const lam_vec3 place = {i % COLUMNS * TILE - (is_left ? 130 : 50), row * TILE - 54, 0};
        tiles[i] = fixture_show(&viewer->f, lam_array_ref(tile), UNLIT(is_left ? RED : BLUE));
        cr_ok(lam_structure_set_transform(tiles[i], lam_transform_translation(place)));
    }
    lam_array_unref(tile);
}

VIEWER_TEST(coarsening, a_model_of_small_parts_keeps_its_outline_and_colours_without_holes) {
    lam_structure *tiles[COLUMNS * ROWS];
    show_tiles(viewer, tiles);
    lam_image *full = lam_image_ref(fixture_draw(&viewer->f));
    for (int step = 1; step <= LAST_STEP; step++) {
        draw_moving(viewer, step);
        cr_assert_geq(test_image_agreement(full, viewer->f.image, WHITE, 1), 0.99, "step %d", step);
    }
    cr_assert_lt(draw_moving(viewer, LAST_STEP).structures_drawn, COLUMNS * ROWS / 20);
    lam_image_unref(full);
}

VIEWER_TEST(coarsening, stand_ins_follow_highlights_and_removals) {
    lam_structure *tiles[COLUMNS * ROWS];
    show_tiles(viewer, tiles);
    draw_moving(viewer, LAST_STEP);
    for (int i = 0; i < COLUMNS * ROWS; i++)
        cr_ok(lam_structure_set_highlight(tiles[i], fixture_color(GREEN)));
    draw_moving(viewer, LAST_STEP);
    cr_shows(&viewer->f, -90, 0, 0, GREEN, 1);
    for (int i = 0; i < COLUMNS * ROWS; i++)
        if (i % COLUMNS < 20)
            lam_structure_erase(tiles[i]);
    cr_assert_lt(draw_moving(viewer, LAST_STEP).structures_drawn, COLUMNS * ROWS / 20);
    cr_shows(&viewer->f, -90, 0, 0, WHITE, 0);
    cr_shows(&viewer->f, 90, 0, 0, GREEN, 1);
}

VIEWER_TEST(coarsening, edges_go_but_wireframes_and_hidden_line_views_stay) {
    const int modes[] = {LAM_DISPLAY_SHADED_EDGES, LAM_DISPLAY_WIREFRAME, LAM_DISPLAY_HIDDEN_LINE};
    lam_shape *shape = NULL;
    lam_object *part = NULL;
    cr_ok(lam_shape_create_torus(50, 20, NULL, &shape));
    cr_ok(lam_context_display_shape(viewer->context, shape, &part));
    lam_shape_unref(shape);
    for (size_t i = 0; i < LAMI_COUNT(modes); i++) {
        cr_ok(lam_object_set_display_mode(part, i == 0 ? LAM_DISPLAY_SHADED : modes[i]));
        draw_moving(viewer, 0);
        lam_image *expected = lam_image_ref(viewer->f.image);
        cr_ok(lam_object_set_display_mode(part, modes[i]));
        cr_assert(i > 0 || !test_images_equal(expected, fixture_draw(&viewer->f)));
        lami_scene_set_simplifier(viewer->f.scene, NULL);
        draw_moving(viewer, STEP_WITHOUT_EDGES);
        cr_assert_geq(test_image_agreement(expected, viewer->f.image, WHITE, 1), 0.999, "mode %d",
                      modes[i]);
        lam_image_unref(expected);
    }
}

VIEWER_TEST(coarsening, the_frame_at_rest_and_a_rendered_image_are_exactly_the_full_ones) {
    lam_view *view = viewer->f.view;
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_torus(3, 1, NULL, &shape));
    for (int i = 0; i < 24; i++) {
        lam_object *part = NULL;
        cr_ok(lam_context_display_shape(viewer->context, shape, &part));
        cr_ok(lam_object_set_transform(
            part, lam_transform_translation(lami_vec3(9 * (i % 6), 9 * (i % 5), 4 * (i % 4)))));
    }
    lam_shape_unref(shape);
    fixture_set_effects(&viewer->f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA, .ssao = true,
                                             .shadows = true, .ground = true, .shadow_size = 128));
    lam_image *full = lam_image_ref(fixture_draw(&viewer->f));
    const uint64_t triangles = draw_moving(viewer, 0).triangles;
    while (draw_moving(viewer, STEP_WITHOUT_EDGES).levels_pending > 0) {
    }
    cr_assert_lt(draw_moving(viewer, STEP_WITHOUT_EDGES).triangles, triangles / 2);
    draw_moving(viewer, LAST_STEP);
    cr_assert(!test_images_equal(full, viewer->f.image));

    lam_effects effects = LAM_INIT(lam_effects);
    lam_view_options options = LAM_INIT(lam_view_options);
    cr_ok(lam_view_get_effects(view, &effects));
    cr_ok(lam_view_get_options(view, &options));
    cr_assert(effects.antialiasing == LAM_AA_MSAA && effects.ssao && effects.shadows);
    cr_assert(options.detail_error == 0 && !options.no_lines);
    lam_image *rendered = NULL;
    cr_ok(lam_view_render(view, NULL, &rendered));
    cr_assert(test_images_equal(full, rendered));
    lam_view_set_moving(view, false);
    cr_assert(test_images_equal(full, fixture_draw(&viewer->f)));
    lam_image_unref(rendered);
    lam_image_unref(full);
}
