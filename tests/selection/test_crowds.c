/* Picks, selections and hovers among very many things, held to counts of work. */
#include "base/linear.h"
#include "top_view.h"

TestSuite(crowds, .init = open_top_view, .fini = close_top_view);

static size_t offers;

static bool count_offer(const lam_filter_event *event, void *user) {
    (void)event;
    (void)user;
    offers++;
    return true;
}

/* Cylinders in rows of `side`, and in layers of as many rows, around the origin. */
static void show_cylinders(int side, int layers, lam_object **objects) {
    lam_shape *shape;
    cr_ok(lam_shape_create_cylinder(2, 6, LAM_DESC(lam_facet_desc, .facet_angle = 30), &shape));
    for (int i = 0; i < side * side * layers; i++) {
        const int cell[] = {i % side, i / side % side, i / side / side};
        lam_object *object = show_shape(lam_shape_ref(shape));
        move_to(object, 8 * cell[0] - 4 * side, 8 * cell[1] - 4 * side, -8 * cell[2]);
        if (objects)
            objects[i] = object;
    }
    lam_shape_unref(shape);
}

static void look_from(lam_vec3 eye, double height) {
    cr_ok(lam_camera_look_at(lam_view_camera(view), eye, (lam_vec3){0}, (lam_vec3){0, 1, 0}));
    cr_ok(lam_camera_set_height(lam_view_camera(view), height));
}

/* The primitives that picks on and beside the middle offer to a filter, with all in two pixels. */
static size_t offers_from_afar(int side, int layers, lam_vec3 eye, uint32_t modes) {
    cr_ok(lam_context_remove_all(context));
    show_cylinders(side, layers, NULL);
    look_from(eye, 4.0 * side * TOP_VIEW_SIZE);
    offers = 0;
    for (int x = -2; x < 2; x++)
        cr_assert(
            pick_with(x, 0, LAM_DESC(lam_pick_desc, .modes = modes, .filter = count_offer)).object);
    return offers;
}

Test(crowds, a_pick_from_afar_tests_about_as_much_among_ten_times_the_parts) {
    const lam_vec3 slanted = {300, 200, 400};
    const lam_vec3 above = {0, 0, 500};
    for (uint32_t modes = LAM_SELECT_OBJECTS; modes <= LAM_SELECT_VERTICES; modes *= 2) {
        const size_t block = offers_from_afar(7, 7, slanted, modes);
        cr_assert_leq(offers_from_afar(15, 15, slanted, modes), 3 * block, "modes %u", modes);
        const size_t sheet = offers_from_afar(18, 1, above, modes);
        cr_assert_leq(offers_from_afar(57, 1, above, modes), 3 * sheet, "modes %u", modes);
    }
}

static void show_stray_things(test_random *dice) {
    for (int i = 0; i < 60; i++) {
        const lam_vec3 at = test_random_point(dice, -24, 24);
        lam_object *object;
        if (i % 4 == 0)
            cr_ok(lam_point_create(LAM_DESC(lam_point_desc, .position = at), &object));
        else
            cr_ok(lam_circle_create(LAM_DESC(lam_circle_desc, .center = {at.x, at.y, 6},
                                             .normal = {0, 0, 1}, .radius = 3),
                                    &object));
        if (i % 7 == 0)
            cr_ok(lam_object_set_priority(object, LAM_PRIORITY_NORMAL + 1));
        if (i % 29 == 1)
            cr_ok(lam_object_set_layer(object, i > 1 ? LAM_LAYER_OVERLAY : LAM_LAYER_TOPMOST));
        cr_ok(lam_context_display(context, object));
        lam_object_unref(object);
    }
}

Test(crowds, the_best_hit_is_the_first_of_all_hits_at_any_zoom) {
    enum { SIDE = 5, COUNT = SIDE * SIDE * 3, ROUNDS = 400 };
    test_random dice = {7};
    lam_object *parts[COUNT];
    show_cylinders(SIDE, 3, parts);
    int hits = 0;
    for (int round = 0; round < ROUNDS; round++) {
        if (round == ROUNDS / 2)
            show_stray_things(&dice);
        if (round % 20 == 19)
            cr_ok(lam_object_set_priority(parts[test_random_below(&dice, COUNT)],
                                          (int)test_random_below(&dice, LAM_PRIORITY_HIGHEST + 1)));
        const lam_vec3 slanted =
            lami_add(test_random_point(&dice, -300, 300), (lam_vec3){0, 0, 400});
        cr_ok(lam_camera_set_projection(lam_view_camera(view), (lam_projection)(round % 2)));
        look_from(round % 3 ? slanted : (lam_vec3){0, 0, 500},
                  pow(10, test_random_between(&dice, 2, 4.3)));
        lam_context_set_selection_modes(context, 1 + test_random_below(&dice, 31));
        const double x = test_random_between(&dice, -5, 5);
        const double y = test_random_between(&dice, -5, 5);
        size_t count;
        cr_ok(lam_context_pick_all(context, view, column_of(x), row_of(y), NULL, &count));
        const bool any = count > 0 && !hit_number(0).hidden;
        cr_assert(lam_owner_equal(pick_at(x, y).owner, any ? hit_number(0).owner : (lam_owner){0}),
                  "round %d", round);
        hits += any;
    }
    cr_assert_gt(hits, ROUNDS / 2);
}

Test(crowds, of_two_lines_in_one_plane_the_nearer_is_picked_within_a_pixel_too) {
    lam_object *lines[2];
    for (int i = 0; i < 2; i++) {
        const double y = 0.6 + 0.5 * i;
        cr_ok(lam_line_create(LAM_DESC(lam_line_desc, .from = {-9, y, 0}, .to = {9, y, 0}),
                              &lines[i]));
        cr_ok(lam_context_display(context, lines[i]));
        lam_object_unref(lines[i]);
    }
    cr_assert_eq(pick_at(0.5, 0.5).object, lines[0]);
}
