/* What keeps its size on the screen is indexed and culled, and shows as if it were not. */
#include "ais/selection/state.h"
#include "tests/context/viewer.h"

enum { LABELS, POINTS, TRIHEDRA, PLANES, AXES, DIMENSIONS, NOTES, CONSTRAINTS, KIND_COUNT };
enum { PITCH = 100 };

static lam_object *make_mark(int kind, lam_vec3 at) {
    const lam_vec3 end = {at.x + 60, at.y, at.z};
    lam_object *mark = NULL;
    if (kind == LABELS)
        cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "A long name", .position = at,
                                        .valign = LAM_ALIGN_MIDDLE),
                               &mark));
    else if (kind == POINTS)
        cr_ok(lam_point_create(LAM_DESC(lam_point_desc, .position = at, .size = 30), &mark));
    else if (kind == TRIHEDRA)
        cr_ok(lam_trihedron_create(LAM_DESC(lam_trihedron_desc, .origin = at, .no_letters = true),
                                   &mark));
    else if (kind == PLANES)
        cr_ok(lam_plane_create(LAM_DESC(lam_plane_desc, .center = at, .normal = {0, 0, 1},
                                        .width = 20, .label = "Front"),
                               &mark));
    else if (kind == AXES)
        cr_ok(lam_axis_create(
            LAM_DESC(lam_axis_desc, .origin = at, .direction = {1, 0, 0}, .length = 40), &mark));
    else if (kind == NOTES)
        cr_ok(lam_note_create(LAM_DESC(lam_note_desc, .text = "0.1|A", .anchor = at,
                                       .offset = {20, 0, 0}, .kind = LAM_NOTE_FRAME),
                              &mark));
    else if (kind == CONSTRAINTS)
        cr_ok(lam_constraint_create(
            LAM_DESC(lam_constraint_desc, .anchor = {at.x - 15, at.y - 15, at.z}), &mark));
    else
        cr_ok(lam_dimension_create(LAM_DESC(lam_dimension_desc, .from = at, .to = end), &mark));
    return mark;
}

typedef struct work {
    uint64_t drawn, tried, hover_drawn, edit_nodes;
} work;

static lam_frame_stats redraw(test_viewer *viewer) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_redraw(viewer->f.view));
    cr_ok(lam_view_get_stats(viewer->f.view, &stats));
    return stats;
}

/* The objects that a pick looks at. */
static uint64_t count_tried(test_viewer *viewer, int x, int y) {
    const lami_selector *selector = &lam_context_selection(viewer->context)->state->selector;
    const uint64_t before = selector->objects_tried;
    cr_assert_not_null(viewer_pick(viewer, x, y));
    return selector->objects_tried - before;
}

/* A square of marks about the origin, of which the view has the same few in sight at any size. */
static work measure(fixture_driver driver, int kind, int half_side) {
    test_viewer viewer = viewer_open(driver);
    for (int x = -half_side; x <= half_side; x++)
        for (int y = -half_side; y <= half_side; y++)
            viewer_show(&viewer, make_mark(kind, lami_vec3(x * PITCH, y * PITCH, 0)));
    redraw(&viewer);
    cr_ok(lam_camera_pan(viewer.f.camera, lami_vec3(0, 0, 0), 1, 0));
    work done = {.drawn = redraw(&viewer).structures_drawn};
    lam_object *middle = viewer_pick(&viewer, 153, 100);
    cr_assert_not_null(middle);
    done.tried = count_tried(&viewer, 153, 100);

    cr_ok(lam_context_hover_at(viewer.context, viewer.f.view, 153, 100, NULL));
    const lam_frame_stats hover = redraw(&viewer);
    cr_assert(hover.immediate_only);
    done.hover_drawn = hover.structures_drawn;

    cr_ok(lam_object_set_transform(middle, lam_transform_translation(lami_vec3(3, 2, 0))));
    done.edit_nodes = redraw(&viewer).bvh_nodes_updated;
    viewer_close(&viewer);
    return done;
}

static void check_growth(fixture_driver driver, int kind) {
    const work few = measure(driver, kind, 4);
    const work many = measure(driver, kind, 14);
    cr_assert_gt(few.drawn, 0);
    cr_assert_eq(many.drawn, few.drawn, "kind %d", kind);
    cr_assert_eq(many.tried, few.tried, "kind %d", kind);
    cr_assert_leq(many.tried, 9, "kind %d", kind);
    cr_assert_leq(many.hover_drawn, 2, "kind %d", kind);
    cr_assert_leq(many.edit_nodes, 2 * few.edit_nodes, "kind %d", kind);
}

Test(marks, cost_the_same_at_ten_times_the_number_in_software) {
    for (int kind = 0; kind < KIND_COUNT; kind++)
        check_growth(FIXTURE_SOFTWARE, kind);
}

Test(marks, cost_the_same_at_ten_times_the_number_in_opengl) {
    check_growth(FIXTURE_OPENGL, LABELS);
    check_growth(FIXTURE_OPENGL, DIMENSIONS);
}

/* A list of all hits tries every object within reach, and its first must be the best. */
static void check_best(test_viewer *viewer, int x, int y) {
    lam_hit best = LAM_INIT(lam_hit);
    lam_hit first = LAM_INIT(lam_hit);
    size_t count = 0;
    cr_ok(lam_context_pick(viewer->context, viewer->f.view, x, y, NULL, &best));
    cr_ok(lam_context_pick_all(viewer->context, viewer->f.view, x, y, NULL, &count));
    if (count > 0)
        cr_ok(lam_context_get_hit(viewer->context, 0, &first));
    cr_assert_eq(best.object, count > 0 && !first.hidden ? first.object : NULL, "at %d, %d", x, y);
}

Test(marks, in_a_pile_give_the_best_hit_after_a_few_tries) {
    static const int kinds[] = {LABELS, POINTS, DIMENSIONS, NOTES};
    test_random random = {3};
    for (size_t k = 0; k < LAMI_COUNT(kinds); k++) {
        test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
        lam_object *marks[600];
        for (size_t i = 0; i < LAMI_COUNT(marks); i++) {
            const lam_vec3 at = test_random_point(&random, -3000, 3000);
            viewer_show(&viewer, marks[i] = make_mark(kinds[k], lami_vec3(at.x, at.y, 0)));
        }
        for (int turned = 0; turned < 2; turned++) {
            if (turned) {
                cr_ok(lam_camera_set_projection(viewer.f.camera, LAM_PERSPECTIVE));
                fixture_look(&viewer.f, lami_vec3(500, -700, 600), lami_vec3(0, 0, 0));
            }
            cr_ok(lam_camera_set_height(viewer.f.camera, 40000));
            redraw(&viewer);
            const int on_texts = kinds[k] >= DIMENSIONS ? 178 : 152;
            cr_assert_leq(count_tried(&viewer, on_texts, 100), 40, "kind %d", kinds[k]);
            for (int i = 0; i < 8; i++) {
                cr_ok(lam_object_set_transform(
                    marks[i], lam_transform_translation(lami_vec3(0, 0, 99 * turned))));
                cr_ok(lam_context_erase(viewer.context, marks[i + 10]));
                cr_ok(lam_context_display(viewer.context, marks[i + 10]));
                check_best(&viewer, 125 + (int)test_random_below(&random, 70),
                           80 + (int)test_random_below(&random, 40));
            }
        }
        viewer_close(&viewer);
    }
}

Test(marks, show_the_same_with_and_without_culling) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    test_random random = {7};
    for (int i = 0; i < 10 * KIND_COUNT; i++)
        viewer_show(&viewer, make_mark(i % KIND_COUNT, test_random_point(&random, -300, 300)));
    for (int i = 0; i < 12; i++) {
        cr_ok(lam_camera_set_projection(viewer.f.camera, (lam_projection)(i % 2)));
        fixture_look(&viewer.f, test_random_point(&random, 400, 700),
                     test_random_point(&random, -200, 200));
        cr_ok(lam_camera_set_height(viewer.f.camera, test_random_between(&random, 200, 900)));
        cr_ok(lam_view_set_options(viewer.f.view, NULL));
        lam_image *culled = lam_image_ref(fixture_draw(&viewer.f));
        cr_ok(lam_view_set_options(viewer.f.view, LAM_DESC(lam_view_options, .no_culling = true)));
        cr_assert_gt(test_image_agreement(culled, fixture_draw(&viewer.f), WHITE, 8), 0.99,
                     "camera %d", i);
        lam_image_unref(culled);
    }
    viewer_close(&viewer);
}

VIEWER_TEST(marks, reach_into_the_view_from_anchors_outside_it) {
    lam_object *label = make_mark(LABELS, lami_vec3(-190, 50, 0));
    lam_object *trihedron = make_mark(TRIHEDRA, lami_vec3(-190, -50, 0));
    viewer_show(viewer, label);
    viewer_show(viewer, trihedron);
    fixture_draw(&viewer->f);
    cr_assert_gt(viewer_ink(viewer, (lam_rect){0, 40, 30, 20}), 10);
    cr_assert_gt(viewer_ink(viewer, (lam_rect){0, 140, 15, 20}), 5);
    cr_assert_eq(viewer_pick(viewer, 20, 50), label);
    cr_assert_eq(viewer_pick(viewer, 8, 150), trihedron);
}

static int computes;

static lam_status count_compute(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)self, (void)mode;
    const double pixel = lam_camera_pixel_size(lam_view_camera(view), lami_vec3(0, 0, 0));
    lam_builder_add_polyline(out, (lam_vec3[]){{0, 0, 0}, {10 * pixel, 0, 0}}, 2,
                             LAM_DESC(lam_aspect, .color = {0, 0, 0, 1}));
    computes++;
    return LAM_OK;
}

static double bound_tick(lam_object *self, lam_box *box) {
    (void)self;
    *box = (lam_box){0};
    return 10;
}

Test(marks, are_computed_for_a_view_only_while_it_has_them_in_sight) {
    static const lam_object_class tick = {sizeof tick, .compute_view = count_compute,
                                          .view_update = LAM_UPDATE_EVERY_MOVE,
                                          .bound_view = bound_tick};
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *ticks[100];
    for (int i = 0; i < 100; i++) {
        cr_ok(lam_object_create(&tick, &ticks[i]));
        cr_ok(lam_object_set_transform(ticks[i],
                                       lam_transform_translation(lami_vec3(-1000 * i, 0, 0))));
        viewer_show(&viewer, ticks[i]);
    }
    redraw(&viewer);
    cr_assert_eq(computes, 1);
    cr_ok(lam_object_set_transform(ticks[50], lam_transform_translation(lami_vec3(50, 0, 0))));
    redraw(&viewer);
    cr_assert_eq(computes, 2);

    /* Seen from afar, each tick is long enough to cross the view that follows. */
    cr_ok(lam_camera_set_height(viewer.f.camera, 200000));
    redraw(&viewer);
    cr_assert_eq(computes, 102);
    cr_ok(lam_camera_set_height(viewer.f.camera, VIEWER_HEIGHT));
    cr_assert_leq(viewer_ink_box(&viewer).width, 63);
    cr_assert_eq(computes, 104);
    viewer_close(&viewer);
}

VIEWER_TEST(marks, stay_in_front_of_a_hovered_part) {
    viewer_show_box(viewer, lami_vec3(-100, -50, 0), lami_vec3(100, 50, 300), 0x8080FFFF);
    lam_object *dimension = NULL;
    cr_ok(lam_dimension_create(LAM_DESC(lam_dimension_desc, .from = {-80, 0.5, -50},
                                        .to = {80, 0.5, -50}, .backing = {1, 1, 0, 1}),
                               &dimension));
    cr_ok(lam_object_set_color(dimension, fixture_color(RED)));
    viewer_show(viewer, dimension);
    const size_t backing = test_count_pixels(fixture_draw(&viewer->f), 0xFFFF00FF, 2);
    const uint32_t face = fixture_pixel_at(&viewer->f, 0, 30, 0);
    cr_assert_gt(backing, 200);

    cr_ok(lam_context_hover_at(viewer->context, viewer->f.view, 150, 70, NULL));
    cr_assert_eq(test_count_pixels(fixture_draw(&viewer->f), 0xFFFF00FF, 2), backing);
    cr_assert_neq(fixture_pixel_at(&viewer->f, 0, 30, 0), face);
    cr_shows(&viewer->f, 40, 0.5, 0, RED, 2);
    cr_assert_eq(viewer_pick(viewer, 190, 99), dimension);

    /* Under an arrowhead, the depth that is read back is still the part's. */
    static float depths[VIEWER_WIDTH * VIEWER_HEIGHT];
    cr_ok(lam_view_read_depth(viewer->f.view, depths, LAMI_COUNT(depths)));
    cr_near(depths[99 * VIEWER_WIDTH + 220], 700, 0.1);
}
