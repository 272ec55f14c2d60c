/* Drawings of many figures: batches must show what single presentations do, at far less cost. */
#include "ais/context/context.h"
#include "prsmgr/batches.h"
#include "tests/sketch/board.h"

/* A sheet of lines and arcs in ten groups, with one figure in each square of 10 by 10. */
static lam_object *show_sheet(test_viewer *viewer, int side) {
    lam_object *sheet;
    lam_object *groups[10];
    cr_ok(lam_object_create_group(&sheet));
    for (uint32_t i = 0; i < 10; i++) {
        cr_ok(lam_object_create_group(&groups[i]));
        cr_ok(lam_object_set_color(groups[i], lam_rgb(0x100810 * i)));
        cr_ok(lam_object_add_child(sheet, groups[i]));
        lam_object_unref(groups[i]);
    }
    lam_status status = LAM_OK;
    for (int k = 0; k < side * side && status == LAM_OK; k++) {
        const int row = k / side - side / 2;
        const lam_vec3 at = {10.0 * (k % side) - 5 * side, 10.0 * row, 0};
        lam_object *figure;
        status = k % 4 ? lam_line_create(LAM_DESC(lam_line_desc, at, {at.x + 8, at.y + k % 7, 0}),
                                         &figure)
                       : lam_circle_create(LAM_DESC(lam_circle_desc, {at.x + 4, at.y + 4, 0}, UP,
                                                    .radius = 3.5, .start = 20, .sweep = 180),
                                           &figure);
        status = status ? status : lam_object_add_child(groups[k % 10], figure);
        lam_object_unref(figure);
    }
    cr_ok(status);
    viewer_show(viewer, sheet);
    return sheet;
}

static bool count_call(const lam_filter_event *event, void *count) {
    (void)event;
    ++*(size_t *)count;
    return true;
}

typedef struct costs {
    size_t bytes_each, edited, zoomed, picked, snapped;
} costs;

static costs measure_sheet(int side) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    fixture_draw(&viewer.f);
    const size_t before = test_live_bytes();
    show_sheet(&viewer, side);
    cr_ok(lam_view_fit(viewer.f.view, 0));
    fixture_draw(&viewer.f);
    costs c = {0};
    size_t calls = 0;
    cr_ok(lam_context_add_filter(viewer.context, count_call, &calls));
    lam_object *line = board_pick(&viewer, lami_vec3(12, 0, 0));
    c.bytes_each = (test_live_bytes() - before) / (size_t)(side * side);
    const lami_batches *batches = viewer.context->manager.batches;

    board_zoom(&viewer, lami_vec3(0, 0, 0), 0.1);
    c.zoomed = batches->figures_drawn;
    fixture_draw(&viewer.f);
    c.zoomed = batches->figures_drawn - c.zoomed;
    line = line ? board_pick(&viewer, lami_vec3(10, 0, 0)) : NULL;
    c.edited = batches->figures_drawn;
    cr_ok(lam_context_hover_at(viewer.context, viewer.f.view, 250, 100, NULL));
    fixture_draw(&viewer.f);
    cr_assert_eq(batches->figures_drawn, c.edited);
    cr_ok(lam_line_set(line, LAM_DESC(lam_line_desc, {10, 0, 0}, {11, 1, 0})));
    fixture_draw(&viewer.f);
    c.edited = batches->figures_drawn - c.edited;

    board_zoom(&viewer, lami_vec3(0, 0, 0), 5.0 * side / 10);
    const size_t allocations = test_allocation_count();
    cr_assert_not_null(viewer_pick(&viewer, 150, 100));
    c.picked = test_allocation_count() - allocations;
    cr_assert_neq(board_snap(&viewer, lami_vec3(0, 0, 0), 0, 0, LAM_SNAP_POINTS).kind,
                  LAM_SNAP_NONE);
    c.snapped = test_allocation_count() - allocations - c.picked;
    viewer_close(&viewer);
    return c;
}

/* Each figure that a pick looks at costs a few allocations, which so count its work. */
Test(batches, cost_little_memory_and_no_more_work_in_a_larger_sheet) {
    test_watch_allocations();
    for (int side = 48; side <= 160; side += 112) {
        const costs c = measure_sheet(side);
        cr_assert_leq(c.bytes_each, side < 100 ? 700 : 560);
        cr_assert_leq(c.edited, 2 * LAMI_BATCH_SIZE);
        cr_assert_leq(c.zoomed, 6 * LAMI_BATCH_SIZE);
        cr_assert_leq(c.picked, 150, "%zu", c.picked);
        cr_assert_leq(c.snapped, 300, "%zu", c.snapped);
    }
}

Test(batches, refine_a_share_while_the_camera_moves_and_the_rest_once_it_settles) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    board_crowd(&viewer);
    for (int i = 0; i < 3000; i++)
        SHOW(&viewer, circle, {i * 1e-3, 0, 0}, UP, .radius = 20);
    cr_ok(lam_view_redraw(viewer.f.view));
    const lami_batches *batches = viewer.context->manager.batches;
    cr_assert_eq(batches->figures_drawn, 3000);
    lam_view_set_moving(viewer.f.view, true);
    board_zoom(&viewer, lami_vec3(0, 0, 0), 0.01);
    cr_ok(lam_view_redraw(viewer.f.view));
    cr_assert(batches->figures_drawn > 5000 && batches->figures_drawn < 5500);
    lam_view_set_moving(viewer.f.view, false);
    cr_assert(lam_view_is_stale(viewer.f.view));
    cr_ok(lam_view_redraw(viewer.f.view));
    cr_assert_eq(batches->figures_drawn, 6000);
    viewer_close(&viewer);
}

enum { TWINS = 120 };

static lam_object *show_random(test_viewer *viewer, test_random *random) {
    const lam_vec3 a = test_random_point(random, -90, 90);
    const lam_vec3 b = lami_add(a, test_random_point(random, -20, 20));
    const lam_vec3 c = lami_add(a, test_random_point(random, -20, 20));
    switch (test_random_below(random, 4)) {
    case 0:
        return SHOW(viewer, line, a, b, .dashes = LAM_LINE_DASHED);
    case 1:
        return SHOW(viewer, ellipse, a, b, .radius = 12, .minor_radius = 7, .sweep = 250);
    case 2:
        return SHOW(viewer, polyline, (lam_vec3[]){a, b, c}, 3);
    default:
        return SHOW(viewer, spline, (lam_vec3[]){a, b, c}, 3, .through = true);
    }
}

static void edit_randomly(test_viewer *viewer, lam_object **figures, test_random *random) {
    lam_object **chosen = &figures[test_random_below(random, TWINS)];
    lam_object *o = *chosen;
    switch (test_random_below(random, 9)) {
    case 0:
        cr_ok(lam_object_set_color(o, lam_rgb(0xFFU << 8 * test_random_below(random, 3))));
        break;
    case 1:
        cr_ok(lam_object_set_transform(
            o, lam_transform_translation(test_random_point(random, -9, 9))));
        break;
    case 2:
        cr_ok(lam_context_erase(viewer->context, o));
        break;
    case 3:
        cr_ok(lam_object_set_hidden_in(o, viewer->f.view, true));
        break;
    case 4:
        cr_ok(lam_object_set_clip_planes(o, &(lam_clip_plane){{1, 0, 0, 0}}, 1));
        break;
    case 5:
        cr_ok(lam_selection_apply_object(lam_context_selection(viewer->context), LAM_SCHEME_TOGGLE,
                                         o));
        break;
    case 6:
        cr_ok(lam_object_set_layer(o, test_random_below(random, 2) ? LAM_LAYER_TOP
                                                                   : LAM_LAYER_DEFAULT));
        break;
    case 7:
        cr_ok(lam_object_set_line_width(o, 3));
        break;
    default:
        cr_ok(lam_context_remove(viewer->context, o));
        *chosen = show_random(viewer, random);
    }
}

static size_t index_of(lam_object *const *figures, const lam_object *object) {
    size_t i = 0;
    while (i < TWINS && figures[i] != object)
        i++;
    return i;
}

static size_t count_in_band(test_viewer *viewer) {
    const lam_owner *owners;
    size_t count;
    cr_ok(lam_context_pick_region(viewer->context, viewer->f.view,
                                  LAM_DESC(lam_region, .rect = {80, 40, 140, 120}), NULL, &owners,
                                  &count));
    return count;
}

static double ink_of(test_viewer *viewer, int square) {
    return viewer_ink(viewer, (lam_rect){square % 6 * 50, square / 6 * 50, 50, 50});
}

TestEachDriver(batches, show_and_pick_as_single_presentations_do) {
    test_viewer viewers[] = {viewer_open(driver), viewer_open(driver)};
    lam_object *figures[2][TWINS];
    board_crowd(&viewers[1]);
    for (uint64_t round = 0; round < 4; round++) {
        for (int i = 0; i < 2; i++) {
            test_random random = {round + 1};
            for (int k = 0; k < TWINS && round == 0; k++)
                figures[i][k] = show_random(&viewers[i], &random);
            for (int k = 0; k < 30; k++)
                edit_randomly(&viewers[i], figures[i], &random);
            fixture_draw(&viewers[i].f);
            cr_ok(lami_context_check(viewers[i].context));
        }
        /* Chords overlap at their joins, so those of a batch, being fewer, hold less ink. */
        for (int square = 0; square < 24; square++)
            cr_near(ink_of(&viewers[1], square), ink_of(&viewers[0], square),
                    2 + 0.15 * ink_of(&viewers[0], square));
        for (int k = 0; k < 100; k++)
            cr_assert_eq(index_of(figures[0], viewer_pick(&viewers[0], 60 + k * 37 % 180, k * 2)),
                         index_of(figures[1], viewer_pick(&viewers[1], 60 + k * 37 % 180, k * 2)));
        cr_assert(count_in_band(&viewers[0]) > 10 &&
                  count_in_band(&viewers[0]) == count_in_band(&viewers[1]));
    }
    lam_box boxes[2];
    for (int i = 0; i < 2; i++) {
        cr_ok(lam_selection_get_box(lam_context_selection(viewers[i].context), &boxes[i]));
        cr_assert_eq(viewers[i].context->manager.batches->figures_drawn > TWINS, i == 1);
        viewer_close(&viewers[i]);
    }
    cr_near_vec3(boxes[0].max, boxes[1].max, 2);
}

/* The circle is eight patterns round, and the line is stretched to twice its length. */
TestEachDriver(batches, keep_the_model_length_of_dashes_as_single_presentations_do) {
    for (int is_batched = 0; is_batched < 2; is_batched++) {
        test_viewer viewer = viewer_open(driver);
        if (is_batched)
            board_crowd(&viewer);
        lam_object *line = SHOW(&viewer, line, .from = {-64, 40, 0}, .to = {64, 40, 0},
                                .dashes = 0x00FF, .dash_step = 2);
        SHOW(&viewer, circle, UP, .radius = 60, .dashes = 0x00FF, .dash_step = 120 * LAMI_PI / 128);
        cr_ok(lam_object_set_transform(line, lam_transform_scaling(lami_vec3(2, 2, 2))));
        cr_ok(lam_object_set_line_width(lam_context_defaults(viewer.context), 4));
        for (int pixel = 1; pixel < 3; pixel++) {
            board_zoom(&viewer, lami_vec3(0, 0, 0), pixel);
            fixture_draw(&viewer.f);
            for (int i = 0; i < 16; i++) {
                const double angle = (i + 0.5) * LAMI_PI / 8;
                cr_assert_eq(fixture_pixel_at(&viewer.f, 60 * cos(angle), 60 * sin(angle), 0) ==
                                 WHITE,
                             i % 2);
                cr_assert_eq(fixture_pixel_at(&viewer.f, 16 * i - 120, 80, 0) == WHITE, i / 2 % 2);
            }
        }
        cr_fails(lam_line_set(line, LAM_DESC(lam_line_desc, .to = {1, 0, 0}, .dash_step = NAN)),
                 LAM_ERROR_ARGUMENT);
        viewer_close(&viewer);
    }
}

static lam_status work_on_sheet(test_viewer *viewer, lam_object *sheet) {
    lam_snap snap = LAM_INIT(lam_snap);
    LAMI_TRY(lam_context_display(viewer->context, sheet));
    LAMI_TRY(lam_context_snap(viewer->context, viewer->f.view, 150, 100, NULL, &snap));
    LAMI_TRY(lam_context_hover_at(viewer->context, viewer->f.view, 161, 100, NULL));
    return lam_view_redraw(viewer->f.view);
}

Test(batches, recover_from_any_failed_allocation) {
    test_watch_allocations();
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *sheet = lam_object_ref(show_sheet(&viewer, 18));
    cr_ok(work_on_sheet(&viewer, sheet));
    const lam_rect all = {0, 0, VIEWER_WIDTH, VIEWER_HEIGHT};
    fixture_draw(&viewer.f);
    const double ink = viewer_ink(&viewer, all);
    for (size_t count = 1; count == 1 || test_allocation_failed(); count += 1 + count / 40) {
        test_fail_allocation(0);
        cr_ok(work_on_sheet(&viewer, sheet));
        fixture_draw(&viewer.f);
        cr_near(viewer_ink(&viewer, all), ink, 0.002 * ink);
        cr_ok(lam_context_remove(viewer.context, sheet));
        cr_ok(lam_view_redraw(viewer.f.view));
        test_fail_allocation(count);
        const lam_status status = work_on_sheet(&viewer, sheet);
        cr_assert(status == LAM_OK || status == LAM_ERROR_MEMORY);
    }
    test_fail_allocation(0);
    lam_object_unref(sheet);
    viewer_close(&viewer);
}
