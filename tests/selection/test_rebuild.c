/* Selection and styles that pass to successors; wires, shells and compounds; and the triangle of a
 * hit. */
#include "top_view.h"

TestSuite(rebuild, .init = open_top_view, .fini = close_top_view);
TestSuite(aggregates, .init = open_top_view, .fini = close_top_view);
TestSuite(triangles, .init = open_top_view, .fini = close_top_view);

enum { MOST_TILES = 4 };

/* A row of square faces from x = -40, each 20 wide. Edge i runs up the left side of tile i, and a
 * last, loose one lies above the row. */
static lam_status create_tiles(const uint64_t *ids, uint32_t count, lam_shape_desc desc,
                               lam_shape **out) {
    lam_vec3 positions[6 * MOST_TILES];
    lam_vec3 points[2 * MOST_TILES + 2];
    lam_face faces[MOST_TILES];
    lam_edge edges[MOST_TILES + 1];
    for (uint32_t i = 0; i < count; i++) {
        static const int corners[6][2] = {{0, 0}, {20, 0}, {20, 20}, {0, 0}, {20, 20}, {0, 20}};
        for (int k = 0; k < 6; k++)
            positions[6 * i + k] = (lam_vec3){20.0 * i - 40 + corners[k][0], corners[k][1], 0};
        faces[i] = (lam_face){.id = ids[i], .first_triangle = 2 * i, .triangle_count = 2};
        edges[i] = (lam_edge){
            .id = 100 + i, .first_point = 2 * i, .point_count = 2, .face_count = 1, .faces = {i}};
        points[2 * i] = positions[6 * i];
        points[2 * i + 1] = positions[6 * i + 5];
    }
    edges[count] = (lam_edge){
        .id = 200, .first_point = 2 * count, .point_count = 2, .edge_class = LAM_EDGE_FREE};
    points[2 * count] = (lam_vec3){-40, 50, 0};
    points[2 * count + 1] = (lam_vec3){40, 50, 0};
    desc.struct_size = sizeof desc;
    desc.vertex_count = 6 * count;
    desc.double_positions = &positions->x;
    desc.face_count = count;
    desc.faces = faces;
    desc.edge_count = count + 1;
    desc.edges = edges;
    desc.edge_point_count = 2 * count + 2;
    desc.edge_points = points;
    return lam_shape_create(&desc, out);
}

static lam_object *show_tiles(const uint64_t *ids, uint32_t count, lam_shape_desc desc) {
    lam_shape *shape = NULL;
    lam_object *object = NULL;
    cr_ok(create_tiles(ids, count, desc, &shape));
    cr_ok(lam_context_display_shape(context, shape, &object));
    lam_shape_unref(shape);
    return object;
}

static void select_face(const lam_object *object, uint64_t id) {
    const lam_owner owner = lam_object_part_owner(object, LAM_OWNER_FACE, id);
    cr_ok(lam_selection_apply(selection, LAM_SCHEME_ADD, &owner, 1));
}

/* Bit n for the face with id n. */
static unsigned selected_faces(const lam_object *object) {
    unsigned bits = 0;
    for (unsigned id = 0; id < 8; id++)
        bits |= (unsigned)lam_selection_contains(selection,
                                                 lam_object_part_owner(object, LAM_OWNER_FACE, id))
                << id;
    return bits;
}

static unsigned red_faces(const lam_object *object) {
    unsigned bits = 0;
    for (unsigned id = 0; id < 8; id++)
        bits |= (unsigned)(lam_object_element_color(object, LAM_OWNER_FACE, id).r == 1) << id;
    return bits;
}

static void count_vanished_faces(const lam_vanished_event *event, void *bits) {
    if (event->kind == LAM_OWNER_FACE)
        *(unsigned *)bits |= 1U << event->id;
}

static void ignore_event(const lam_selection_event *event, void *user) {
    (void)event;
    (void)user;
}

/* Face 1 is split into 2 and 4, face 2 becomes 1, and face 3 goes though its id is used again. */
static const lam_successor successors[] = {{1, 2, LAM_OWNER_FACE},
                                           {1, 4, LAM_OWNER_FACE},
                                           {2, 1, LAM_OWNER_FACE},
                                           {3, 0, LAM_OWNER_FACE, true}};

static lam_status rebuild(lam_object *object, const lam_successor *list, size_t count,
                          size_t failure, unsigned *vanished) {
    lam_shape *shape = NULL;
    cr_ok(create_tiles((uint64_t[]){2, 4, 1, 3}, 4, (lam_shape_desc){0}, &shape));
    if (failure)
        test_fail_allocation(failure);
    const lam_status status = lam_object_rebuild(
        object, shape, LAM_DESC(lam_rebuild_desc, list, count, count_vanished_faces, vanished));
    lam_shape_unref(shape);
    return status;
}

Test(rebuild, a_split_face_passes_its_highlight_to_both_halves) {
    attach_driver();
    lam_object *object = show_tiles((uint64_t[]){1, 2, 3}, 3, (lam_shape_desc){0});
    const uint32_t plain = color_at(-30, 10);
    select_face(object, 1);
    select_face(object, 3);
    const uint32_t lit = color_at(-30, 10);
    unsigned vanished = 0;
    cr_ok(rebuild(object, successors, 4, 0, &vanished));
    cr_assert(vanished == 1U << 3 && lit != plain);
    for (int i = 0; i < 4; i++)
        cr_assert_eq(color_at(20 * i - 30, 10), i < 2 ? lit : plain);
}

Test(rebuild, successors_of_another_shape_are_refused) {
    lam_object *object = show_tiles((uint64_t[]){1, 2, 3}, 3, (lam_shape_desc){0});
    const lam_shape *shape = lam_object_shape(object);
    select_face(object, 1);
    const lam_successor wrong[] = {
        {4, 1, LAM_OWNER_FACE}, {1, 5, LAM_OWNER_FACE}, {1, 1, LAM_OWNER_EDGE}, {1, 1, 77}};
    for (int i = 0; i < 5; i++)
        cr_fails(rebuild(object, i < 4 ? &wrong[i] : NULL, 1, 0, NULL), LAM_ERROR_ARGUMENT);
    cr_assert(lam_object_shape(object) == shape && selected_faces(object) == 2);
}

Test(rebuild_memory, each_occurrence_follows_its_own_faces_or_nothing_changes) {
    test_watch_allocations();
    bool failed = true;
    for (size_t n = 1; failed; n++) {
        open_top_view();
        cr_ok(lam_selection_add_callback(selection, ignore_event, NULL));
        lam_object *objects[12] = {show_tiles((uint64_t[]){1, 2, 3}, 3, (lam_shape_desc){0})};
        for (unsigned i = 0; i < 12; i++) {
            if (i > 0)
                cr_ok(lam_object_create_instance(objects[0], &objects[i]));
            cr_ok(lam_context_display(context, objects[i]));
            select_face(objects[i], 1 + i % 3);
            cr_ok(lam_object_set_element_color(objects[i], LAM_OWNER_FACE, 1 + i % 3,
                                               lam_rgb(0xFF0000)));
        }
        unsigned vanished = 0;
        const lam_status status = rebuild(objects[0], successors, 4, n, &vanished);
        failed = test_allocation_failed();
        test_fail_allocation(0);
        for (unsigned i = 0; i < 12; i++) {
            const unsigned expected =
                status == LAM_OK ? (unsigned[]){4 | 16, 2, 0}[i % 3] : 2U << i % 3;
            cr_assert(selected_faces(objects[i]) == expected && red_faces(objects[i]) == expected);
            lam_object_unref(i > 0 ? objects[i] : NULL);
        }
        close_top_view();
    }
}

/* Two wires that share the edge at x = -20, a shell of the two right tiles, and a compound of that
 * shell and the loose edge within one of everything. */
static const uint32_t members[] = {4, 5, 6, 8};
static const lam_aggregate aggregates[] = {{9, LAM_OWNER_WIRE, 0, 0, 0, 2},
                                           {8, LAM_OWNER_WIRE, 0, 0, 1, 2},
                                           {9, LAM_OWNER_SHELL, 2, 2},
                                           {7, LAM_OWNER_COMPOUND, 2, 2, 3, 1},
                                           {6, LAM_OWNER_COMPOUND, 0, 4, 3, 1}};

static lam_object *show_aggregates(void) {
    return show_tiles((uint64_t[]){1, 2, 3, 4}, 4,
                      (lam_shape_desc){.aggregate_count = 5,
                                       .aggregates = aggregates,
                                       .aggregate_member_count = 4,
                                       .aggregate_members = members});
}

static uint32_t index_at(double x, double y, uint32_t modes) {
    return pick_with(x, y, LAM_DESC(lam_pick_desc, .modes = modes)).index;
}

Test(aggregates, a_pick_gives_the_first_that_holds_what_is_there) {
    show_aggregates();
    cr_assert(index_at(-39, 10, LAM_SELECT_WIRES) == 0 && index_at(-19, 10, LAM_SELECT_WIRES) == 0);
    cr_assert(index_at(1, 10, LAM_SELECT_WIRES) == 1 &&
              index_at(21, 10, LAM_SELECT_WIRES) == LAM_NONE);
    cr_assert(index_at(30, 10, LAM_SELECT_SHELLS) == 2 &&
              index_at(-30, 10, LAM_SELECT_SHELLS) == LAM_NONE);
    cr_assert(index_at(30, 10, LAM_SELECT_COMPOUNDS) == 3 &&
              index_at(0, 51, LAM_SELECT_COMPOUNDS) == 3);
    cr_assert_eq(index_at(-30, 10, LAM_SELECT_COMPOUNDS), 4);
    size_t count = 0;
    cr_ok(lam_context_pick_all(context, view, column_of(30), row_of(10),
                               LAM_DESC(lam_pick_desc, .modes = 255), &count));
    const uint32_t kinds[] = {LAM_OWNER_FACE,     LAM_OWNER_SHELL,    LAM_OWNER_SOLID,
                              LAM_OWNER_COMPOUND, LAM_OWNER_COMPOUND, LAM_OWNER_OBJECT};
    cr_assert_eq(count, 6);
    for (size_t i = 0; i < count; i++)
        cr_assert_eq(hit_number(i).owner.kind, kinds[i]);
}

Test(aggregates, a_band_takes_those_that_are_whole_within_it_and_they_light_up) {
    attach_driver();
    lam_object *object = show_aggregates();
    const lam_vec3 probes[] = {{-30, 10}, {30, 10}, {-41, 10}, {-21, 10}, {-1, 10}, {0, 51}};
    uint32_t plain[6];
    for (int i = 0; i < 6; i++)
        plain[i] = color_at(probes[i].x, probes[i].y);
    lam_context_set_selection_modes(context,
                                    LAM_SELECT_WIRES | LAM_SELECT_SHELLS | LAM_SELECT_COMPOUNDS);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(-25, -5, 45, 60))), 2);
    lam_box box;
    cr_ok(lam_selection_get_box(selection, &box));
    cr_near_vec3(box.min, ((lam_vec3){-20, 0, 0}), 1e-6);
    cr_near_vec3(box.max, ((lam_vec3){40, 20, 0}), 1e-6);
    for (int i = 0; i < 6; i++)
        cr_assert_eq(color_at(probes[i].x, probes[i].y) != plain[i], i == 1 || i == 3 || i == 4,
                     "%d", i);
    const lam_owner compound = lam_object_part_owner(object, LAM_OWNER_COMPOUND, 7);
    cr_ok(lam_selection_apply(selection, LAM_SCHEME_REPLACE, &compound, 1));
    for (int i = 0; i < 6; i++)
        cr_assert_eq(color_at(probes[i].x, probes[i].y) != plain[i], i == 1 || i == 5, "%d", i);
}

Test(aggregates, those_that_reach_outside_their_shape_are_refused) {
    const lam_aggregate wrong[] = {{1, LAM_OWNER_FACE},
                                   {1, LAM_OWNER_SHELL, 3, 2},
                                   {1, LAM_OWNER_WIRE, 0, 0, 1, 1},
                                   {1, LAM_OWNER_WIRE, 0, 1},
                                   {1, LAM_OWNER_WIRE, 0, 0, 0, 1}};
    for (int i = 0; i < 5; i++) {
        lam_shape *shape = NULL;
        const uint32_t member = i < 4 ? 4 : 9;
        cr_fails(create_tiles((uint64_t[]){1, 2, 3, 4}, 4,
                              (lam_shape_desc){.aggregate_count = 1,
                                               .aggregates = &wrong[i],
                                               .aggregate_member_count = 1,
                                               .aggregate_members = &member},
                              &shape),
                 LAM_ERROR_ARGUMENT);
    }
}

/* A roof of two slopes whose triangles take turns, so that sorting by face moves them. */
Test(triangles, a_hit_names_the_triangle_as_given_though_the_mesh_is_sorted_and_mended) {
    const lam_vec3 points[] = {{-40, -40, 0}, {0, -40, 40}, {40, -40, 0},
                               {-40, 40, 0},  {0, 40, 40},  {40, 40, 0}};
    const uint32_t indices[] = {0, 1, 4, 1, 2, 5, 0, 3, 4 /* Wound the wrong way. */, 1, 5, 4};
    lam_shape *shape = NULL;
    lam_object *roof = NULL;
    cr_ok(
        lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 6, .double_positions = &points->x,
                                  .index_count = 12, .indices = indices),
                         &shape));
    cr_ok(lam_context_display_shape(context, shape, &roof));
    lam_shape_unref(shape);
    move_to(roof, 3, 2, 1);
    test_random random = {1};
    for (int i = 0; i < 100; i++) {
        const lam_vec3 aim = test_random_point(&random, -35, 35);
        const lam_hit hit = pick_with(
            aim.x, aim.y,
            LAM_DESC(lam_pick_desc, .modes = i % 2 ? LAM_SELECT_FACES : LAM_SELECT_OBJECTS));
        cr_assert(hit.triangle < 4);
        lam_vec3 sum = {3, 2, 1};
        for (int k = 0; k < 3; k++) {
            cr_assert(hit.weights[k] >= 0);
            sum = lam_vec3_add(
                sum, lam_vec3_scale(points[indices[3 * hit.triangle + k]], hit.weights[k]));
        }
        cr_near_vec3(sum, hit.point, 1e-5);
    }
    cr_assert_eq(pick_with(3, 0, LAM_DESC(lam_pick_desc, .modes = LAM_SELECT_EDGES)).triangle,
                 LAM_NONE);
    cr_assert_eq(pick_at(90, 90).triangle, LAM_NONE);
}
