#include "top_view.h"

TestSuite(sets, .init = open_top_view, .fini = close_top_view);

typedef struct news {
    size_t events, added, removed, vanished;
    lam_owner last_removed;
} news;

static void take_note(const lam_selection_event *event, void *user) {
    news *heard = user;
    *heard =
        (news){heard->events + 1, event->added_count, event->removed_count, event->vanished_count};
    if (event->removed_count > 0)
        heard->last_removed = event->removed[event->removed_count - 1];
}

static void click(double x, double y, lam_scheme scheme) {
    cr_ok(lam_context_select_at(context, view, column_of(x), row_of(y), NULL, scheme));
}

static void hover_at(double x, double y) {
    cr_ok(lam_context_hover_at(context, view, column_of(x), row_of(y), NULL));
}

Test(sets, follow_a_plain_model_through_random_schemes) {
    enum { COUNT = 28 };
    lam_owner owners[COUNT];
    for (int i = 0; i < COUNT; i += 7) {
        const lam_object *plate = show_plate(0, 0, 5, i);
        owners[i] = lam_object_owner(plate);
        for (int face = 0; face < 6; face++)
            owners[i + 1 + face] =
                lam_object_part_owner(plate, LAM_OWNER_FACE, topology_of(plate)->faces[face].id);
    }
    news heard = {0};
    cr_ok(lam_selection_add_callback(selection, take_note, &heard));
    test_random random = {5};
    uint32_t expected = 0;
    int wrong = 0;
    for (int step = 0; step < 2000; step++) {
        lam_owner some[8];
        uint32_t named = 0;
        const uint32_t count = test_random_below(&random, 9);
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t which = test_random_below(&random, COUNT);
            some[i] = owners[which];
            named |= 1U << which;
        }
        const lam_scheme scheme =
            step % 50 ? 1 + test_random_below(&random, 3) : LAM_SCHEME_REPLACE;
        const uint32_t next =
            (uint32_t[]){named, expected | named, expected & ~named, expected ^ named}[scheme];
        heard = (news){0};
        cr_ok(lam_selection_apply(selection, scheme, some, count));
        wrong += heard.added != (size_t)__builtin_popcount(next & ~expected);
        wrong += heard.removed != (size_t)__builtin_popcount(expected & ~next);
        wrong += heard.events != (next != expected);
        expected = next;
        for (int i = 0; i < COUNT; i++)
            wrong += lam_selection_contains(selection, owners[i]) != (expected >> i & 1U);
        if (step % 97 == 0)
            wrong += lam_selection_owners(selection, NULL) != (size_t)__builtin_popcount(expected);
    }
    cr_assert_eq(wrong, 0);
    cr_ok(lam_context_remove_all(context));
    cr_assert_eq(lam_selection_count(selection), 0);
}

Test(sets, list_owners_in_the_order_added) {
    lam_object *plates[] = {show_plate(-40, 0, 9, 0), show_plate(0, 0, 9, 0),
                            show_plate(40, 0, 9, 0)};
    click(40, 0, LAM_SCHEME_REPLACE);
    click(0, 0, LAM_SCHEME_ADD);
    click(-40, 0, LAM_SCHEME_TOGGLE);
    click(0, 0, LAM_SCHEME_TOGGLE);
    const lam_owner *owners;
    cr_assert_eq(lam_selection_owners(selection, &owners), 2);
    cr_assert_eq(lam_context_owner_object(context, owners[0]), plates[2]);
    cr_assert_eq(lam_context_owner_object(context, owners[1]), plates[0]);
    cr_ok(lam_selection_apply(selection, LAM_SCHEME_TOGGLE, owners, 1));
    cr_assert(is_selected(plates[0]) && !is_selected(plates[2]));
    click(0, 80, LAM_SCHEME_REPLACE);
    cr_assert_eq(lam_selection_count(selection), 0);
}

Test(sets, never_mistake_a_stale_owner_for_the_object_that_took_its_place) {
    lam_object *first = show_plate(0, 0, 9, 0);
    const lam_owner owner = lam_object_owner(first);
    cr_ok(lam_context_remove(context, first));
    show_plate(0, 0, 9, 0);
    cr_assert_null(lam_context_owner_object(context, owner));
    cr_ok(lam_selection_apply(selection, LAM_SCHEME_ADD, &owner, 1));
    cr_assert_eq(lam_selection_count(selection), 0);
}

Test(sets, tell_the_net_change_once_per_batch) {
    lam_object *kept = show_plate(-40, 0, 9, 0);
    show_plate(0, 0, 9, 0);
    show_plate(40, 0, 9, 0);
    click(-40, 0, LAM_SCHEME_REPLACE);
    news heard = {0};
    cr_ok(lam_selection_add_callback(selection, take_note, &heard));
    lam_context_begin_selection_batch(context);
    click(0, 0, LAM_SCHEME_REPLACE);
    click(40, 0, LAM_SCHEME_REPLACE);
    click(-40, 0, LAM_SCHEME_ADD);
    cr_assert_eq(heard.events, 0);
    lam_context_end_selection_batch(context);
    cr_assert(heard.events == 1 && heard.added == 1 && heard.removed == 0);
    cr_ok(lam_context_erase(context, kept));
    cr_assert(heard.events == 2 && lam_owner_equal(heard.last_removed, lam_object_owner(kept)));
    lam_selection_remove_callback(selection, take_note, &heard);
    lam_selection_clear(selection);
    cr_assert_eq(heard.events, 2);
}

static void delete_added(const lam_selection_event *event, void *user) {
    (void)user;
    for (size_t i = 0; i < event->added_count; i++)
        cr_ok(lam_context_remove(context, lam_context_owner_object(context, event->added[i])));
}

static void end_own_set(const lam_selection_event *event, void *user) {
    (void)user;
    lam_context_remove_selection(context, event->selection);
}

Test(sets, let_a_callback_change_the_scene_and_end_its_set) {
    lam_object *plate = show_plate(-40, 0, 9, 0);
    show_plate(40, 0, 9, 0);
    lam_selection *named;
    cr_ok(lam_context_add_selection(context, "faults", NULL, &named));
    cr_ok(lam_selection_add_callback(named, end_own_set, NULL));
    cr_ok(lam_selection_apply_object(named, LAM_SCHEME_ADD, plate));
    cr_assert_null(lam_context_find_selection(context, "faults"));

    news heard = {0};
    cr_ok(lam_selection_add_callback(selection, delete_added, NULL));
    cr_ok(lam_selection_add_callback(selection, take_note, &heard));
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = {0, 0, 200, 200})), 0);
    cr_assert(heard.events == 2 && heard.removed == 2);
    cr_assert_eq(lam_context_object_count(context), 0);
}

/* Two squares side by side, with the given ids. */
static lam_shape *make_tiles(uint64_t left, uint64_t right) {
    const float positions[] = {-40, -20, 0, 0, -20, 0, 40, -20, 0, -40, 20, 0, 0, 20, 0, 40, 20, 0};
    const uint32_t indices[] = {0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4};
    const lam_face faces[] = {{.id = left, .triangle_count = 2},
                              {.id = right, .first_triangle = 2, .triangle_count = 2}};
    lam_shape *shape;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 6, .positions = positions,
                                    .index_count = 12, .indices = indices, .face_count = 2,
                                    .faces = faces),
                           &shape));
    return shape;
}

static void rebuild(lam_object *object, lam_shape *shape) {
    cr_ok(lam_object_set_shape(object, shape, NULL, NULL));
    lam_shape_unref(shape);
}

Test(sets, keep_faces_by_id_through_a_rebuild_and_report_those_that_vanish) {
    attach_driver();
    lam_object *tiles = show_shape(make_tiles(70, 80));
    const uint32_t plain = color_at(20, 0);
    lam_context_set_selection_modes(context, LAM_SELECT_FACES);
    click(-20, 0, LAM_SCHEME_ADD);
    click(20, 0, LAM_SCHEME_ADD);
    news heard = {0};
    cr_ok(lam_selection_add_callback(selection, take_note, &heard));
    rebuild(tiles, make_tiles(90, 70));
    cr_assert(heard.events == 1 && heard.vanished == 1 && heard.last_removed.id == 80);
    const lam_owner kept = lam_object_part_owner(tiles, LAM_OWNER_FACE, 70);
    cr_assert(lam_selection_contains(selection, kept));
    cr_assert_eq(lam_context_owner_index(context, kept), 1);
    cr_assert(color_at(-20, 0) == plain && color_at(20, 0) != plain);
}

Test(sets, do_not_select_a_hovered_face_that_has_gone) {
    lam_context_set_selection_modes(context, LAM_SELECT_FACES);
    for (int way = 0; way < 3; way++) {
        lam_object *tiles = show_shape(make_tiles(70, 80));
        cr_ok(lam_context_cycle_hover(context, view, column_of(20), row_of(0), NULL, 1));
        const lam_owner old = lam_object_part_owner(tiles, LAM_OWNER_FACE, 80);
        cr_assert(lam_selection_contains(hover, old));
        if (way == 0)
            rebuild(tiles, make_tiles(80, 90));
        else
            cr_ok(way == 1 ? lam_context_erase(context, tiles)
                           : lam_context_remove(context, tiles));
        lam_hit hit = LAM_INIT(lam_hit);
        cr_ok(lam_context_get_hovered(context, &hit));
        cr_assert(!hit.object && lam_selection_count(hover) == 0);
        click(20, 0, LAM_SCHEME_REPLACE);
        cr_assert_not(lam_selection_contains(selection, old));
        cr_ok(lam_context_remove_all(context));
    }
}

Test(sets, cycle_the_hover_through_a_stack_and_click_what_it_reached) {
    lam_object *stack[] = {show_plate(0, 0, 9, 20), show_plate(0, 0, 9, 10),
                           show_plate(0, 0, 9, 0)};
    hover_at(0, 0);
    for (int i = 1; i <= 4; i++) {
        cr_ok(lam_context_cycle_hover(context, view, column_of(0), row_of(0), NULL, 1));
        cr_assert(lam_selection_contains(hover, lam_object_owner(stack[i % 3])));
    }
    cr_ok(lam_context_cycle_hover(context, view, column_of(0), row_of(0), NULL, -2));
    click(0, 0, LAM_SCHEME_REPLACE);
    cr_assert(is_selected(stack[2]));
    hover_at(0, 0);
    click(0, 0, LAM_SCHEME_REPLACE);
    cr_assert(is_selected(stack[0]));
}

Test(sets, isolate_hide_and_show_one_occurrence_of_a_repeated_subassembly) {
    lam_object *pair;
    lam_object *copy;
    cr_ok(lam_object_create_group(&pair));
    cr_ok(lam_context_display(context, pair));
    cr_ok(lam_object_add_child(pair, show_plate(-30, 0, 9, 0)));
    cr_ok(lam_object_add_child(pair, show_plate(30, 0, 9, 0)));
    cr_ok(lam_object_create_instance(pair, &copy));
    move_to(copy, 0, 50, 0);
    cr_ok(lam_context_display(context, copy));
    const lam_region *all = LAM_DESC(lam_region, .rect = {0, 0, 200, 200});

    click(-30, 50, LAM_SCHEME_REPLACE);
    cr_ok(lam_selection_isolate(selection));
    cr_assert(select_in(all) == 1 && is_selected(lam_object_first_child(copy)));
    cr_ok(lam_context_display_all(context));
    cr_ok(lam_selection_erase(selection));
    cr_assert(select_in(all) == 3 && !pick_at(-30, 50).object);
    lam_object_unref(pair);
    lam_object_unref(copy);
}

Test(sets, are_framed_where_they_have_moved_to) {
    lam_object *plate = show_plate(0, 0, 10, 0);
    show_plate(-500, 0, 10, 0);
    lam_camera *camera = lam_view_camera(view);
    cr_ok(lam_selection_fit(selection, view, 0));
    cr_near(lam_camera_height(camera), TOP_VIEW_SIZE, 0);
    click(0, 0, LAM_SCHEME_REPLACE);
    move_to(plate, 300, 40, 0);
    cr_ok(lam_selection_fit(selection, view, 0.5));
    cr_near(lam_camera_height(camera), 40, 1e-3);
    cr_near(lam_camera_target(camera).x, 300, 1e-3);

    lam_context_set_selection_modes(context, LAM_SELECT_EDGES);
    click(50, 0, LAM_SCHEME_REPLACE);
    lam_box box;
    cr_ok(lam_selection_get_box(selection, &box));
    cr_near_vec3(box.min, ((lam_vec3){310, 30, 0}), 1e-9);
    cr_near_vec3(box.max, ((lam_vec3){310, 50, 0}), 1e-9);
    cr_ok(lam_selection_fit(selection, view, 0));
    cr_near(lam_camera_target(camera).x, 310, 1e-3);
}
