/* Picking, highlighting and hiding elements and nodes. */
#include "ais/selection/state.h"
#include "tests/results/block.h"

#include "ais/context/context.h"
#include "selectmgr/piece.h"

static uint64_t element_at(int cells, lam_vec3 p) {
    const double side = 40.0 / cells;
    const int at[] = {(int)((p.x + 20) / side), (int)((p.y + 20) / side), (int)((p.z + 20) / side)};
    return FIRST_ID + (uint64_t)(at[0] + cells * (at[1] + cells * at[2]));
}

Test(picking, a_pick_gives_the_element_under_it_on_the_skin_and_on_a_section) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, 8);
    cr_ok(lam_object_set_display_mode(b.object, LAM_DISPLAY_SHADED_EDGES));
    block_set_field(&b, along_z, true);
    block_displace(&b, (lam_transform){{{0, 0, 0, 1}}});
    test_random random = {15};
    for (int i = 0; i < 40; i++) {
        const double shift = test_random_below(&random, 15);
        const double height = i < 20 ? 20 : test_random_between(&random, -19, 19);
        const lam_vec3 p = {test_random_below(&random, 40) - 19.5,
                            test_random_below(&random, 40) - 19.5, height - 1e-3};
        cr_ok(lam_results_set_deformation(b.object, shift));
        if (height < 20) /* A pick needs no redraw first. */
            block_cut(&b, (lam_plane){0, 0, -1, height});
        const lam_hit hit = block_pick(&b, p.x + shift, p.y, LAM_SELECT_ELEMENTS);
        cr_assert_eq(hit.owner.kind, LAM_OWNER_ELEMENT);
        cr_assert_eq(hit.owner.id, element_at(8, p), "pick %d", i);
        cr_assert_eq(hit.index, hit.owner.id - FIRST_ID);
        cr_assert_eq(hit.index, lam_results_index(b.object, LAM_OWNER_ELEMENT, hit.owner.id));
        cr_near(lam_results_probe(b.object, hit.owner.id, hit.point), height, 1e-3);
    }
    cr_assert(lam_owner_equal(block_pick(&b, 15, 0, LAM_SELECT_OBJECTS).owner,
                              lam_object_owner(b.object)));
    block_close(&b);
}

static lam_vec3 node_under(const block *b, double x, double y) {
    const lam_hit hit = block_pick(b, x, y, LAM_SELECT_NODES);
    if (!hit.object)
        return lami_vec3(-1, -1, -1);
    cr_assert_eq(hit.owner.id, b->node_ids[hit.index]);
    return b->positions[hit.index];
}

Test(picking, hiding_bares_what_lies_behind) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, 2);
    block_set_field(&b, along_z, false);
    cr_near_vec3(node_under(&b, 19, 19), lami_vec3(20, 20, 20), 0);
    const uint64_t corner = FIRST_ID + 7;
    cr_ok(lam_results_set_hidden(b.object, LAM_OWNER_ELEMENT, &corner, 1, true));
    cr_assert(lam_results_is_hidden(b.object, LAM_OWNER_ELEMENT, corner));
    cr_assert_not(lam_results_is_hidden(b.object, LAM_OWNER_ELEMENT, FIRST_ID));
    const lam_hit hit = block_pick(&b, 10, 10, LAM_SELECT_ELEMENTS);
    cr_assert_eq(hit.owner.id, FIRST_ID + 3);
    cr_near(hit.point.z, 0, 1e-6);
    cr_near_vec3(node_under(&b, 19, 19), lami_vec3(20, 20, 0), 0);

    const uint64_t node = block_pick(&b, -1, -1, LAM_SELECT_NODES).owner.id;
    cr_ok(lam_results_set_hidden(b.object, LAM_OWNER_NODE, &node, 1, true));
    cr_assert(lam_results_is_hidden(b.object, LAM_OWNER_NODE, node));
    cr_assert_neq(block_pick(&b, -1, -1, LAM_SELECT_NODES).owner.id, node);

    block_cut(&b, (lam_plane){0, 0, -1, 5});
    cr_assert_eq(block_pick(&b, 10, 10, LAM_SELECT_ELEMENTS).owner.id, FIRST_ID + 3);
    cr_ok(lam_results_set_hidden(b.object, LAM_OWNER_ELEMENT, NULL, LAM_RESULTS_ALL, true));
    cr_assert_eq(block_triangles(&b), 0);
    cr_ok(lam_results_set_hidden(b.object, LAM_OWNER_ELEMENT, NULL, LAM_RESULTS_ALL, false));
    cr_assert_eq(block_pick(&b, 10, 10, LAM_SELECT_ELEMENTS).owner.id, corner);
    block_close(&b);
}

Test(picking, a_region_takes_all_elements_within_it_or_those_in_sight) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, 4);
    cr_ok(lam_object_set_display_mode(b.object, LAM_DISPLAY_SHADED_EDGES));
    const lam_pick_desc *elements = LAM_DESC(lam_pick_desc, .modes = LAM_SELECT_ELEMENTS);
    const lam_owner *owners;
    size_t count;
    for (int i = 0; i < 2; i++) {
        cr_ok(lam_context_pick_region(
            b.context, b.f.view, LAM_DESC(lam_region, .rect = {28, 28, 24, 24}, .visible_only = i),
            elements, &owners, &count));
        cr_assert_eq(count, i ? 4 : 16);
    }
    cr_ok(lam_selection_apply(lam_context_selection(b.context), LAM_SCHEME_REPLACE, owners, count));
    lam_box box;
    cr_ok(lam_selection_get_box(lam_context_selection(b.context), &box));
    cr_near_vec3(box.min, lami_vec3(-10, -10, 10), 1e-6);
    cr_near_vec3(box.max, lami_vec3(10, 10, 20), 1e-6);
    block_close(&b);
}

static void select_piece(const block *b, uint32_t kind, uint64_t id) {
    const lam_owner owner = lam_object_part_owner(b->object, kind, id);
    cr_ok(lam_selection_apply(lam_context_selection(b->context), LAM_SCHEME_TOGGLE, &owner, 1));
}

static void check_highlights(fixture_driver driver) {
    block b = block_open(driver, LAM_HEXAHEDRON_8, 2);
    lam_selection *selection = lam_context_selection(b.context);
    cr_ok(lam_selection_set_style(selection,
                                  LAM_DESC(lam_highlight_style, .color = lam_rgb(0xFF0000))));
    block_displace(&b, (lam_transform){{{0, 0, 0, 10}}});
    select_piece(&b, LAM_OWNER_ELEMENT, FIRST_ID + 7);
    select_piece(&b, LAM_OWNER_NODE, block_pick(&b, -10, -19, LAM_SELECT_NODES).owner.id);
    select_piece(&b, LAM_OWNER_ELEMENT, 7);
    cr_assert_eq(lam_selection_count(selection), 2, "an id that the mesh lacks is left out");
    for (int i = 0; i < 3; i++) {
        const double shift = i ? 0 : 10;
        cr_ok(lam_results_set_deformation(b.object, shift / 10));
        if (i == 2)
            block_cut(&b, (lam_plane){0, 0, -1, 5});
        fixture_draw(&b.f);
        cr_shows(&b.f, shift + 0.5, 10, 0, RED, 2);
        const uint32_t film = fixture_pixel_at(&b.f, shift + 10, 10, 0);
        cr_assert_gt(film >> 24U, (film >> 16U & 0xFFU) + 60, "%08X in step %d", film, i);
        cr_shows(&b.f, shift - 10, 10, 0, 0x808080FFU, 0);
        cr_shows(&b.f, shift - 22, -21, 0, i < 2 ? RED : WHITE, 2);
    }
    cr_ok(lami_context_check(b.context));
    block_close(&b);
}

Test(picking, highlights_follow_deformations_and_sections_on_software) {
    check_highlights(FIXTURE_SOFTWARE);
}

Test(picking, highlights_follow_deformations_and_sections_on_opengl) {
    check_highlights(FIXTURE_OPENGL);
}

static uint64_t triangles_over_kept_frame(block *b) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    const uint64_t triangles = block_triangles(b);
    cr_ok(lam_view_get_stats(b->f.view, &stats));
    cr_assert(stats.immediate_only);
    return triangles;
}

Test(picking, a_hover_or_a_click_draws_one_element_whatever_the_size_of_the_mesh) {
    for (int cells = 4; cells <= 24; cells += 20) {
        block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, cells);
        block_displace(&b, (lam_transform){{{0, 0, 0, 1}}});
        lam_context_set_selection_modes(b.context, LAM_SELECT_ELEMENTS);
        fixture_draw(&b.f);
        cr_ok(lam_context_hover_at(b.context, b.f.view, 45, 45, NULL));
        cr_assert_eq(triangles_over_kept_frame(&b), 24);
        cr_ok(lam_context_select_at(b.context, b.f.view, 25, 25, NULL, LAM_SCHEME_ADD));
        cr_assert_eq(lam_selection_count(lam_context_selection(b.context)), 1);
        cr_assert_leq(triangles_over_kept_frame(&b), 48);
        cr_assert_neq(test_pixel(b.f.image, 25, 25), 0x808080FFU);
        block_close(&b);
    }
}

Test(picking, selecting_every_element_highlights_only_their_outside) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, 16);
    const uint64_t skin = block_triangles(&b);
    for (size_t i = 0; i < b.element_count; i++)
        select_piece(&b, LAM_OWNER_ELEMENT, FIRST_ID + i);
    cr_assert_leq(block_triangles(&b), 2 * skin);
    cr_assert_eq(test_count_pixels(b.f.image, 0x808080FFU, 8), 0);
    block_close(&b);
}

Test(picking, an_element_that_leaves_very_many_bares_the_faces_of_its_neighbours) {
    enum { CELLS = 16, FACE_TRIANGLES = 4, INNER = 5 + CELLS * (7 + CELLS * 9) };
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, CELLS);
    for (size_t i = 0; i < b.element_count; i++)
        select_piece(&b, LAM_OWNER_ELEMENT, FIRST_ID + i);
    const lami_selection *state = lam_context_selection(b.context)->state;
    for (size_t round = 0; round < 3; round++) {
        fixture_draw(&b.f);
        size_t triangles = 0;
        for (size_t i = 0; i < state->emphases.count; i++) {
            const lam_structure *structure = state->emphases.data[i].structure;
            if (structure)
                triangles +=
                    lam_array_get_data(lam_structure_group_array(structure, 0))->primitive_count;
        }
        cr_assert_eq(triangles, FACE_TRIANGLES * (6 * ((size_t)CELLS * CELLS + round % 2)));
        select_piece(&b, LAM_OWNER_ELEMENT, FIRST_ID + INNER);
        cr_assert_eq(state->stale_blocks.count, 4, "its own, the next row's, above and below");
    }
    block_close(&b);
}

/* The primitives in the leaves whose boxes hold a point. */
static uint32_t count_candidates(lam_array *array, float x) {
    lami_tree tree;
    cr_ok(lami_tree_init(&tree, array));
    uint32_t count = 0;
    for (uint32_t i = 0; i < tree.clusters.node_count; i++) {
        const lam_cluster_node *node = &tree.clusters.nodes[i];
        if (lami_tree_is_leaf(&tree, i) && node->min[0] <= x && x <= node->max[0])
            count += node->count;
    }
    return count;
}

Test(picking, a_dynamic_array_has_a_tree_that_follows_it) {
    enum { COUNT = 5000 };
    static float positions[COUNT][3];
    for (int i = 0; i < COUNT; i++)
        positions[i][0] = (float)(i * 7 % COUNT);
    lam_array_desc desc = *LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .dynamic = true,
                                    .vertex_count = COUNT, .positions = *positions);
    lam_array *array;
    cr_ok(lam_array_create(&desc, &array));
    cr_assert(count_candidates(array, 70) > 0 && count_candidates(array, 70) <= LAM_CLUSTER_SIZE);
    for (int i = 0; i < COUNT; i++)
        positions[i][0] += 10000;
    cr_ok(lam_array_update(array, 0, &desc));
    cr_assert_eq(count_candidates(array, 70), 0);
    cr_assert_gt(count_candidates(array, 10070), 0);
    desc.vertex_count = 300;
    cr_ok(lam_array_replace(array, &desc));
    cr_assert_eq(count_candidates(array, 14000), 0);
    cr_assert_gt(count_candidates(array, 10070), 0);
    lam_array_unref(array);
}
