/* Picks, selections and hovers among very many things, held to counts of work. */
#include "ais/context/context.h"
#include "ais/selection/state.h"
#include "base/linear.h"
#include "graphic3d/scene/scene.h"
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

/* A square face, whose rim is free on one side. */
static lam_object *make_open_face(void) {
    static const lam_vec3 corners[] = {{-4, -4, 0}, {4, -4, 0}, {4, 4, 1},
                                       {-4, -4, 0}, {4, 4, 1},  {-4, 4, 1}};
    const lam_face face = {.id = 1, .triangle_count = 2};
    const lam_edge edge = {.id = 1, .point_count = 2, .edge_class = LAM_EDGE_FREE};
    lam_shape *shape;
    lam_object *object;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 6,
                                    .double_positions = &corners->x, .face_count = 1,
                                    .faces = &face, .edge_count = 1, .edges = &edge,
                                    .edge_point_count = 2, .edge_points = corners),
                           &shape));
    cr_ok(lam_object_create_shape(shape, &object));
    lam_shape_unref(shape);
    return object;
}

enum { OPEN_FACE, AREA, PLANE, YIELDING_LABEL, POINT, DIMENSION, NOTE, TRIHEDRON, SORTS };

static lam_object *make_thing(int sort) {
    const lam_vec3 up = {0, 0, 1};
    lam_object *object = sort == OPEN_FACE ? make_open_face() : NULL;
    if (sort == AREA) {
        lam_object *rim;
        cr_ok(lam_circle_create(LAM_DESC(lam_circle_desc, .normal = up, .radius = 5), &rim));
        cr_ok(
            lam_area_create(LAM_DESC(lam_area_desc, .figures = &rim, .figure_count = 1), &object));
        lam_object_unref(rim);
    } else if (sort == PLANE) {
        cr_ok(lam_plane_create(LAM_DESC(lam_plane_desc, .normal = up, .width = 9), &object));
    } else if (sort == YIELDING_LABEL) {
        cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "A", .gives_way = true), &object));
    } else if (sort == POINT) {
        cr_ok(lam_point_create(LAM_DESC(lam_point_desc, .size = 3), &object));
    } else if (sort == DIMENSION) {
        cr_ok(lam_dimension_create(LAM_DESC(lam_dimension_desc, .to = {9, 0, 0}), &object));
    } else if (sort == TRIHEDRON) {
        cr_ok(lam_trihedron_create(LAM_DESC(lam_trihedron_desc, .size = 6), &object));
    } else if (sort == NOTE) {
        cr_ok(lam_note_create(LAM_DESC(lam_note_desc, .text = "1", .kind = LAM_NOTE_BALLOON),
                              &object));
    }
    return object;
}

/* Most lie in one plane, where priorities and offsets decide. */
static void scatter(lam_object *object, test_random *dice) {
    lam_transform place = lam_transform_translation(test_random_point(dice, -24, 24));
    place.m[2][3] *= test_random_below(dice, 4) == 0;
    place.m[2][0] = test_random_below(dice, 8) == 0;
    cr_ok(lam_object_set_transform(object, place));
    if (test_random_below(dice, 5) == 0)
        cr_ok(lam_object_set_priority(object, (int)test_random_below(dice, 11)));
    if (test_random_below(dice, 8) == 0)
        cr_ok(lam_object_set_depth_offset(object, test_random_between(dice, -3, 3)));
}

Test(crowds, the_best_hit_is_the_first_of_all_among_sheets_areas_and_annotation) {
    enum { COUNT = 60, ROUNDS = 12, PICKS = 5 };
    test_random dice = {5};
    attach_driver();
    int hits = 0;
    for (int sorts = 0; sorts <= SORTS; sorts++) {
        cr_ok(lam_context_remove_all(context));
        lam_object *things[COUNT];
        for (int i = 0; i < COUNT; i++) {
            things[i] = make_thing(sorts < SORTS ? sorts : i % SORTS);
            scatter(things[i], &dice);
            cr_ok(lam_context_display(context, things[i]));
            lam_object_unref(things[i]);
        }
        for (int round = 0; round < ROUNDS; round++) {
            scatter(things[round % COUNT], &dice);
            cr_ok(lam_camera_set_projection(lam_view_camera(view), (lam_projection)(round % 2)));
            look_from(lami_add(lami_scale(test_random_point(&dice, -200, 200), round % 3),
                               (lam_vec3){0, 0, 450}),
                      pow(10, test_random_between(&dice, 2, 3.7)));
            cr_ok(lam_view_redraw(view));
            lam_context_set_selection_modes(context, 1 | test_random_below(&dice, 32));
            for (int i = 0; i < PICKS; i++) {
                const lam_vec3 at = test_random_point(&dice, -7, 7);
                size_t count;
                cr_ok(lam_context_pick_all(context, view, column_of(at.x), row_of(at.y), NULL,
                                           &count));
                const bool any = count > 0 && !hit_number(0).hidden;
                const lam_owner first = any ? hit_number(0).owner : (lam_owner){0};
                cr_assert(lam_owner_equal(pick_at(at.x, at.y).owner, first), "sort %d, round %d",
                          sorts, round);
                hits += any;
            }
        }
    }
    cr_assert_gt(hits, SORTS * ROUNDS * PICKS / 2);
}

Test(crowds, a_pick_from_afar_tries_few_open_faces_areas_or_labels_that_gave_way) {
    enum { SIDE = 30 };
    static const int sorts[] = {OPEN_FACE, AREA, YIELDING_LABEL};
    for (size_t k = 0; k < LAMI_COUNT(sorts); k++) {
        cr_ok(lam_context_remove_all(context));
        for (int i = 0; i < SIDE * SIDE; i++) {
            lam_object *object = make_thing(sorts[k]);
            const int cell[] = {i % SIDE, i / SIDE};
            move_to(object, 12 * cell[0] - 6 * SIDE, 12 * cell[1] - 6 * SIDE, 0);
            cr_ok(lam_context_display(context, object));
            lam_object_unref(object);
        }
        look_from((lam_vec3){50, -100, 400}, 6.0 * SIDE * TOP_VIEW_SIZE);
        const uint64_t before = selection->state->selector.objects_tried;
        cr_assert_not_null(pick_at(0, 0).object);
        cr_assert_leq(selection->state->selector.objects_tried - before, 30, "sort %d", sorts[k]);
    }
}

Test(crowds, edges_in_a_housing_are_not_all_tried_and_those_outside_it_are_found) {
    test_random dice = {9};
    show_cylinders(5, 4, NULL);
    lam_object *housing = show_box((lam_vec3){-90, -50, -40}, (lam_vec3){50, 90, 8});
    lam_context_set_selection_modes(context, LAM_SELECT_EDGES | LAM_SELECT_FACES);
    look_from((lam_vec3){0, 0, 500}, 2 * TOP_VIEW_SIZE);
    offers = 0;
    const lam_pick_desc *counted = LAM_DESC(lam_pick_desc, .filter = count_offer);
    cr_assert_eq(pick_with(-4, -4, counted).object, housing);
    cr_assert_leq(offers, 40, "the edges of one cylinder, and a face");
    for (int round = 0; round < 100; round++) {
        move_to(housing, test_random_between(&dice, -60, 0), 0, test_random_between(&dice, -12, 0));
        cr_ok(lam_camera_set_projection(lam_view_camera(view), (lam_projection)(round % 2)));
        look_from(lami_add(test_random_point(&dice, -300, 300), (lam_vec3){0, 0, 400}),
                  pow(10, test_random_between(&dice, 2, 3.8)));
        const lam_vec3 at = test_random_point(&dice, -6, 6);
        size_t count;
        cr_ok(lam_context_pick_all(context, view, column_of(at.x), row_of(at.y), NULL, &count));
        const lam_owner first =
            count > 0 && !hit_number(0).hidden ? hit_number(0).owner : (lam_owner){0};
        cr_assert(lam_owner_equal(pick_at(at.x, at.y).owner, first), "round %d", round);
    }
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

Test(crowds, any_number_of_objects_can_share_an_id_and_leave_in_any_order) {
    enum { SIDE = 20, COUNT = SIDE * SIDE };
    lam_object *parts[COUNT];
    show_cylinders(SIDE, 1, parts);
    for (int i = 0; i < COUNT; i++)
        cr_ok(lam_object_set_id(parts[i], 7 + i % 2));
    cr_assert_eq(context->manager.ids.first_slots.count, 2,
                 "a map entry for each id, not each object");
    for (int i = 0; i < COUNT; i++) {
        cr_assert_eq(lam_object_id(lam_context_find(context, 7 + i * 37 % 2)), 7 + i * 37 % 2);
        lam_object *part = parts[i * 37 % COUNT];
        cr_ok(i % 3 ? lam_context_remove(context, part) : lam_object_set_id(part, 0));
    }
    cr_assert(!lam_context_find(context, 7) && !lam_context_find(context, 8));
}

/* A flat sheet of square faces, 160 wide in all, whose ids count from 1. */
static lam_object *show_faces(uint32_t side) {
    const size_t count = (size_t)side * side;
    float(*corners)[3] = lam_alloc(6 * count, sizeof *corners);
    lam_face *faces = lam_alloc(count, sizeof *faces);
    cr_assert(corners && faces);
    for (uint32_t i = 0; i < 6 * count; i++) {
        const uint32_t face = i / 6;
        const uint32_t cell[] = {face % side + (0x16U >> i % 6 & 1),
                                 face / side + (0x34U >> i % 6 & 1)};
        for (int k = 0; k < 2; k++)
            corners[i][k] = 160.0F * (float)cell[k] / (float)side - 80;
        faces[face] = (lam_face){.id = face + 1, .first_triangle = 2 * face, .triangle_count = 2};
    }
    lam_shape *shape;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 6 * count,
                                    .positions = *corners, .face_count = count, .faces = faces),
                           &shape));
    lam_free(corners);
    lam_free(faces);
    return show_shape(shape);
}

static void toggle(lam_selection *set, lam_owner owner) {
    cr_ok(lam_selection_apply(set, LAM_SCHEME_TOGGLE, &owner, 1));
}

/* The writes to the scene's table of instances so far. */
static uint64_t rows_written(void) {
    return lam_context_scene(context)->look_revision;
}

Test(crowds, selecting_a_face_or_editing_its_part_leaves_the_other_faces_alone) {
    enum { SIDE = 20, COUNT = SIDE * SIDE };
    lam_object *sheet = show_faces(SIDE);
    const uint64_t start = rows_written();
    for (uint64_t id = 1; id <= COUNT; id++)
        toggle(selection, lam_object_part_owner(sheet, LAM_OWNER_FACE, id));
    cr_assert(rows_written() - start >= COUNT / 2 && rows_written() - start <= COUNT + 4);
    const uint64_t full = rows_written();
    toggle(selection, lam_object_part_owner(sheet, LAM_OWNER_FACE, 7));
    move_to(sheet, 0, 0, 1);
    cr_ok(lam_object_set_element_color(sheet, LAM_OWNER_FACE, 9, lam_rgb(0xFF0000)));
    cr_assert_leq(rows_written() - full, 4);
}

Test(crowds, a_face_takes_the_style_of_the_first_set_that_holds_it_or_its_solid) {
    enum { SIDE = 4, COUNT = SIDE * SIDE };
    attach_driver();
    lam_object *sheet = show_faces(SIDE);
    cr_ok(lam_object_set_shading(sheet, LAM_SHADING_UNLIT));
    const uint32_t colors[] = {0x0000FFFF, 0xFF0000FF, color_at(-60, -60)};
    lam_selection *sets[] = {selection, NULL};
    cr_ok(
        lam_selection_set_style(selection, LAM_DESC(lam_highlight_style, .color = lam_rgb(0xFF))));
    cr_ok(lam_context_add_selection(
        context, "red", LAM_DESC(lam_highlight_style, .color = lam_rgb(0xFF0000)), &sets[1]));
    const lam_owner solid = lam_object_part_owner(sheet, LAM_OWNER_SOLID, 0);
    test_random dice = {3};
    for (int round = 0; round < 60; round++) {
        for (int i = 0; i < 5; i++) {
            const uint32_t id = test_random_below(&dice, COUNT + 1);
            toggle(sets[test_random_below(&dice, 2)],
                   id ? lam_object_part_owner(sheet, LAM_OWNER_FACE, id) : solid);
        }
        const int cell[] = {round % SIDE, round / SIDE % SIDE};
        const lam_owner face = lam_object_part_owner(sheet, LAM_OWNER_FACE, 1 + round % COUNT);
        int first = 0;
        while (first < 2 && !lam_selection_contains(sets[first], face) &&
               !lam_selection_contains(sets[first], solid))
            first++;
        cr_assert_eq(color_at(40 * cell[0] - 60, 40 * cell[1] - 60), colors[first], "round %d",
                     round);
    }
}

Test(crowds, selected_faces_still_stand_out_once_their_part_takes_the_selections_colour) {
    attach_driver();
    lam_object *sheet = show_faces(2);
    toggle(selection, lam_object_part_owner(sheet, LAM_OWNER_FACE, 1));
    cr_ok(lam_object_set_color(sheet, lam_rgb(0x0D73FF)));
    cr_assert_gt(test_color_distance(color_at(-40, -40), color_at(40, 40)), 40);
}

static lam_frame_stats latest_stats(void) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(view, &stats));
    cr_assert(stats.immediate_only);
    return stats;
}

static void hover_at(double x, double y) {
    cr_ok(lam_context_hover_at(context, view, column_of(x), row_of(y), NULL));
}

Test(crowds, hovering_one_of_many_faces_draws_it_alone_and_as_it_would_among_few) {
    attach_driver();
    lam_context_set_selection_modes(context, LAM_SELECT_FACES);
    show_faces(2);
    const uint32_t plain = color_at(2, 2);
    hover_at(2, 2);
    const uint32_t hovered = color_at(2, 2);
    cr_assert_neq(hovered, plain);
    cr_ok(lam_context_remove_all(context));
    show_faces(40);
    cr_assert_eq(color_at(2, 2), plain);
    hover_at(2, 2);
    cr_assert(color_at(2, 2) == hovered && color_at(6, 2) == plain);
    cr_assert_leq(latest_stats().triangles, 8, "two, in each of the tiles that they touch");
}

#define WHITE 0xFFFFFFFFU

Test(crowds, a_big_group_is_hovered_by_brackets_that_follow_its_edits) {
    enum { SIDE = 42, COUNT = SIDE * SIDE };
    static lam_object *parts[COUNT];
    attach_driver();
    show_cylinders(SIDE, 1, parts);
    lam_object *group;
    cr_ok(lam_object_create_group(&group));
    cr_ok(lam_context_display(context, group));
    lam_object_unref(group);
    for (int i = 0; i < COUNT; i++)
        cr_ok(lam_object_add_child(group, parts[i]));
    lam_object_set_picked_whole(group, true);
    cr_ok(lam_object_set_transform(group, lam_transform_scaling((lam_vec3){0.25, 0.25, 0.25})));
    cr_assert_eq(color_at(-38, -43.2), WHITE);
    hover_at(0, 0);
    cr_assert_neq(color_at(-38, -43.2), WHITE);
    cr_assert(latest_stats().triangles == 0 && latest_stats().structures_drawn < 10);
    move_to(parts[0], -318, -318, 0);
    cr_assert_neq(color_at(-70, -80.2), WHITE);
}

Test(crowds, a_long_polyline_is_hovered_by_brackets_and_a_mark_under_the_pointer) {
    enum { COUNT = 20000 };
    static lam_vec3 points[COUNT];
    attach_driver();
    for (int i = 0; i < COUNT; i++)
        points[i] = (lam_vec3){160.0 * i / COUNT - 80, 160.0 * i / COUNT - 80, 0};
    lam_object *line;
    cr_ok(
        lam_polyline_create(LAM_DESC(lam_polyline_desc, .points = points, .count = COUNT), &line));
    cr_ok(lam_context_display(context, line));
    lam_object_unref(line);
    cr_assert_eq(color_at(-70, 79.5), WHITE);
    for (int x = 0; x <= 30; x += 30) {
        hover_at(x, x);
        cr_assert(color_at(-70, 79.5) != WHITE && color_at(x + 2.5, x - 1.5) != WHITE);
        cr_assert_eq(color_at(32.5 - x, 28.5 - x), WHITE);
    }
}

Test(crowds, the_film_on_many_faces_is_patched_as_they_come_and_go) {
    enum { SIDE = 4, COUNT = SIDE * SIDE };
    attach_driver();
    lam_object *sheet = show_faces(SIDE);
    cr_ok(lam_object_set_display_mode(sheet, LAM_DISPLAY_BOX));
    test_random dice = {11};
    size_t remade = 0;
    for (int round = 0; round < 80; round++) {
        const uint32_t face = test_random_below(&dice, COUNT);
        const lam_owner owner = lam_object_part_owner(sheet, LAM_OWNER_FACE, 1 + face);
        const size_t structures = lam_context_scene(context)->structure_count;
        toggle(selection, owner);
        remade += lam_context_scene(context)->structure_count != structures;
        const int cell[] = {(int)face % SIDE, (int)face / SIDE};
        cr_assert_eq(color_at(40 * cell[0] - 60, 40 * cell[1] - 55) != WHITE,
                     lam_selection_contains(selection, owner), "round %d", round);
    }
    cr_assert_lt(remade, 10);
    lam_selection_clear(selection);
    for (int x = -60; x <= 60; x += 40)
        cr_assert_eq(color_at(x, 25), WHITE);
}

Test(crowds, one_of_very_many_edges_comes_and_goes_without_the_others) {
    enum { SIDE = 50, COUNT = SIDE * SIDE };
    static lam_vec3 points[COUNT][2];
    static lam_edge edges[COUNT];
    attach_driver();
    for (uint32_t i = 0; i < COUNT; i++) {
        const uint32_t cell[] = {i % SIDE, i / SIDE};
        points[i][0] = (lam_vec3){20.0 * cell[0] - 85, 20.0 * cell[1] - 80, 0};
        points[i][1] = lami_add(points[i][0], (lam_vec3){10, 0, 0});
        edges[i] = (lam_edge){
            .id = COUNT - i, .first_point = 2 * i, .point_count = 2, .edge_class = LAM_EDGE_FREE};
    }
    lam_shape *shape;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .edge_count = COUNT, .edges = edges,
                                    .edge_point_count = (size_t)2 * COUNT, .edge_points = *points),
                           &shape));
    lam_object *wires = show_shape(shape);
    for (uint32_t i = 0; i < COUNT; i++)
        toggle(selection, lam_object_part_owner(wires, LAM_OWNER_EDGE, edges[i].id));
    cr_ok(lam_view_redraw(view));
    test_random dice = {2};
    for (int round = 0; round < 40; round++) {
        const uint32_t i = SIDE * (4 + test_random_below(&dice, 4)) + test_random_below(&dice, 3);
        const lam_owner owner = lam_object_part_owner(wires, LAM_OWNER_EDGE, edges[i].id);
        toggle(selection, owner);
        cr_assert_eq(selection->state->dirty.count + selection->state->postponed.count, 0);
        cr_assert_eq(color_at(points[i][0].x + 5, points[i][0].y + 1.5) != WHITE,
                     lam_selection_contains(selection, owner), "round %d", round);
        cr_assert_neq(color_at(0, points[i][0].y + 1.5), WHITE);
    }
    lam_selection_clear(selection);
    cr_assert(color_at(0, 1.5) == WHITE && selection->state->emphases.count == 0);
}

Test(crowds, selected_curves_are_drawn_bold_by_their_batches) {
    enum { SIDE = 50, COUNT = SIDE * SIDE };
    static lam_object *lines[COUNT];
    attach_driver();
    lam_object *group;
    cr_ok(lam_object_create_group(&group));
    for (int i = 0; i < COUNT; i++) {
        const int cell[] = {i % SIDE, i / SIDE};
        const lam_vec3 from = {20.0 * cell[0] - 85, 20.0 * cell[1] - 80, 0};
        cr_ok(lam_line_create(LAM_DESC(lam_line_desc, .from = from, .to = {from.x + 10, from.y, 0}),
                              &lines[i]));
        cr_ok(lam_object_add_child(group, lines[i]));
        lam_object_unref(lines[i]);
    }
    cr_ok(lam_context_display(context, group));
    lam_object_unref(group);
    cr_ok(
        lam_selection_set_style(selection, LAM_DESC(lam_highlight_style, .color = lam_rgb(0xFF))));
    lam_object *middle = lines[4 * SIDE + 4];
    cr_assert(color_at(0, 1.5) == WHITE && !middle->presentations);
    toggle(selection, lam_object_owner(middle));
    cr_assert(color_at(0, 1.5) == 0x0000FFFF && color_at(20, 1.5) == WHITE);
    toggle(selection, lam_object_owner(middle));
    cr_assert_eq(color_at(0, 1.5), WHITE);
    toggle(selection, lam_object_owner(group));
    cr_assert(color_at(0, 1.5) == 0x0000FFFF && color_at(20, 1.5) == 0x0000FFFF);
    cr_assert_lt(lam_context_scene(context)->structure_count, COUNT / 2);
    move_to(middle, 0, 10, 0);
    cr_assert(color_at(0, 11.5) == 0x0000FFFF && color_at(0, 1.5) == WHITE);
    lam_object_ref(middle);
    cr_ok(lam_context_remove(context, middle));
    cr_ok(lam_context_display(context, middle));
    lam_object_unref(middle);
    cr_assert(color_at(0, 11.5) == WHITE && color_at(20, 1.5) == 0x0000FFFF);
}

Test(crowds, a_big_selection_shows_through_from_the_kept_frame_and_a_small_one_over_the_hover) {
    enum { SIDE = 24, COUNT = SIDE * SIDE };
    static lam_object *parts[COUNT];
    attach_driver();
    show_cylinders(SIDE, 1, parts);
    show_plate(0, 0, 30, 20);
    show_plate(60, 0, 10, 20);
    const uint32_t plain = color_at(0, 0);
    hover_at(0, 0);
    const uint32_t hovered = color_at(0, 0);
    lam_selection_clear(hover);
    cr_ok(lam_selection_set_style(selection, LAM_DESC(lam_highlight_style, .show_through = true)));
    for (int i = 0; i < COUNT; i++)
        toggle(selection, lam_object_owner(parts[i]));
    const uint32_t through = color_at(0, 0);
    cr_assert_gt(test_color_distance(through, plain), 10);
    hover_at(60, 0);
    cr_assert_eq(color_at(0, 0), through);
    cr_assert_lt(latest_stats().structures_drawn, 10);

    lam_selection_clear(selection);
    toggle(selection, lam_object_owner(parts[COUNT / 2 + SIDE / 2]));
    hover_at(0, 0);
    cr_assert_gt(test_color_distance(color_at(0, 0), hovered), 10);
}
