/* Rectangles and lassos reach the elements and nodes within a mesh. A unit is a pixel here, and the
 * block's middle is at the pixel (40, 40). */
#include "tests/results/block.h"

typedef struct taken {
    const lam_owner *owners;
    size_t count;
} taken;

static taken take(const block *b, const lam_region *region, uint32_t modes) {
    taken result;
    cr_ok(lam_context_pick_region(b->context, b->f.view, region,
                                  LAM_DESC(lam_pick_desc, .modes = modes), &result.owners,
                                  &result.count));
    return result;
}

static size_t count_in_middle(const block *b, uint32_t modes) {
    return take(b, LAM_DESC(lam_region, .rect = {28, 28, 24, 24}), modes).count;
}

Test(regions, hiding_what_a_rectangle_takes_leaves_a_hole_right_through) {
    for (lam_element_kind kind = LAM_TETRAHEDRON_4; kind <= LAM_HEXAHEDRON_20; kind++) {
        block b = block_open(FIXTURE_SOFTWARE, kind, 4);
        const taken t =
            take(&b, LAM_DESC(lam_region, .rect = {28, 28, 24, 24}), LAM_SELECT_ELEMENTS);
        cr_assert_eq(t.count, b.element_count / 4, "kind %d", kind);
        uint64_t ids[128];
        cr_assert_leq(t.count, sizeof ids / sizeof *ids);
        for (size_t i = 0; i < t.count; i++)
            ids[i] = t.owners[i].id;
        cr_ok(lam_results_set_hidden(b.object, LAM_OWNER_ELEMENT, ids, t.count, true));
        cr_assert_null(block_pick(&b, 2, 3, LAM_SELECT_ELEMENTS).object);
        cr_assert_not_null(block_pick(&b, 15, 3, LAM_SELECT_ELEMENTS).object);
        cr_assert_eq(count_in_middle(&b, LAM_SELECT_ELEMENTS), 0);
        block_close(&b);
    }
}

Test(regions, touching_lassos_and_nodes_reach_within_too) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, 4);
    const uint32_t both = LAM_SELECT_ELEMENTS | LAM_SELECT_NODES;
    cr_assert_eq(count_in_middle(&b, both), 2 * 2 * 4 + 3 * 3 * 5);
    cr_assert_eq(take(&b, LAM_DESC(lam_region, .rect = {42, 42, 3, 3}), both).count, 0);
    const lam_region *touching = LAM_DESC(lam_region, .rect = {42, 42, 3, 3}, .overlap = true);
    cr_assert_eq(take(&b, touching, both).count, 4);
    /* Around three columns of elements in an L, and their eight columns of nodes. */
    const double corners[] = {28, 28, 52, 28, 52, 42, 42, 42, 42, 52, 28, 52};
    const lam_region *lasso = LAM_DESC(lam_region, .lasso = corners, .lasso_count = 6);
    cr_assert_eq(take(&b, lasso, both).count, 3 * 4 + 8 * 5);
    block_close(&b);
}

Test(regions, each_element_of_a_sheared_mesh_is_found_once) {
    enum { CELLS = 10 };
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, CELLS);
    block_displace(&b, (lam_transform){{{0, 0.5, 0, 0}}});
    bool is_found[CELLS * CELLS * CELLS] = {0};
    for (int row = 0; row < CELLS; row++) {
        const taken t =
            take(&b, LAM_DESC(lam_region, .rect = {0, 55 - 4 * row, 80, 6}), LAM_SELECT_ELEMENTS);
        cr_assert_eq(t.count, (size_t)CELLS * CELLS);
        for (size_t i = 0; i < t.count; i++) {
            const uint64_t index = t.owners[i].id - FIRST_ID;
            cr_assert(index / CELLS % CELLS == (uint64_t)row && !is_found[index]);
            is_found[index] = true;
        }
    }
    /* Only the shear brings these past x = 25: two elements of the top row, and one of the next
     * two. */
    const lam_region *beyond = LAM_DESC(lam_region, .rect = {65, 0, 15, 80}, .overlap = true);
    cr_assert_eq(take(&b, beyond, LAM_SELECT_ELEMENTS).count, (size_t)(3 + 1) * CELLS);
    block_close(&b);
}

Test(regions, what_is_cut_away_is_left_and_what_has_moved_is_followed) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, 4);
    block_cut(&b, (lam_plane){0, 0, -1, 5});
    cr_assert_eq(count_in_middle(&b, LAM_SELECT_ELEMENTS), 4 * 3);
    block_cut(&b, (lam_plane){0, 0, -1, 0}); /* Between elements, and through nodes. */
    cr_assert_eq(count_in_middle(&b, LAM_SELECT_ELEMENTS), 4 * 2);
    cr_assert_eq(count_in_middle(&b, LAM_SELECT_NODES), 9 * 3);
    block_displace(&b, (lam_transform){{{0, 0, 0, 35}}});
    cr_assert_eq(count_in_middle(&b, LAM_SELECT_ELEMENTS), 0);
    cr_ok(lam_object_set_transform(b.object, lam_transform_translation(lami_vec3(-15, 0, 10))));
    cr_assert_eq(count_in_middle(&b, LAM_SELECT_ELEMENTS), 2);
    block_close(&b);
}

Test(regions, a_few_elements_that_are_left_of_many_are_all_drawn_when_shrunk) {
    enum { CELLS = 47, LEFT = 5 * 5 * 5 };
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, CELLS);
    uint64_t ids[LEFT];
    for (uint64_t i = 0; i < LEFT; i++)
        ids[i] = FIRST_ID + i % 5 + CELLS * (i / 5 % 5 + CELLS * (i / 25));
    cr_ok(lam_results_set_hidden(b.object, LAM_OWNER_ELEMENT, NULL, LAM_RESULTS_ALL, true));
    cr_ok(lam_results_set_hidden(b.object, LAM_OWNER_ELEMENT, ids, LEFT, false));
    cr_ok(lam_results_set_style(b.object, LAM_DESC(lam_results_style, .shrink = 0.2)));
    cr_assert_eq(block_triangles(&b), LEFT * 24);
    block_close(&b);
}
