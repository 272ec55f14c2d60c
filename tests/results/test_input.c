/* Meshes as solvers write them, bad input, reading back, and lack of memory. */
#include "tests/results/block.h"

#include <string.h>

static const lam_vec3 positions[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1},
                                     {1, 0, 1}, {0, 1, 1}, {0, 0, 2}, {0, 0, 3}};
static const uint64_t node_ids[] = {10, 11, 12, 13, 14, 15, 16, 17};

/* A hexahedron collapsed to a wedge, a tetrahedron on top, a fin and a mast. */
static const lam_element_kind kinds[] = {LAM_HEXAHEDRON_8, LAM_TETRAHEDRON_4, LAM_TRIANGLE_3,
                                         LAM_BEAM_2};
static const uint64_t connectivity[] = {10, 11, 12, 12, 13, 14, 15, 15, 13,
                                        14, 15, 16, 14, 16, 17, 16, 17};

static lam_results_desc mixed(void) {
    return *LAM_DESC(lam_results_desc, .node_count = 8, .positions = positions,
                     .node_ids = node_ids, .element_count = 4, .kinds = kinds,
                     .connectivity = connectivity, .connectivity_count = 17);
}

Test(input, a_collapsed_face_matches_its_neighbour_in_a_mixed_mesh) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_BEAM_2, 1);
    const lam_results_desc desc = mixed();
    lam_object *object;
    cr_ok(lam_results_create(&desc, &object));
    cr_ok(lam_context_display(b.context, object));
    cr_assert_eq(block_triangles(&b), 4 * 4 + 3 + 1);
    lam_object_unref(object);
    block_close(&b);
}

static void expect_refusal(lam_results_desc desc, const char *words) {
    lam_object *object;
    cr_fails(lam_results_create(&desc, &object), LAM_ERROR_ARGUMENT);
    cr_assert_null(object);
    cr_assert_not_null(strstr(lam_error_message(), words), "%s", lam_error_message());
}

Test(input, a_bad_mesh_is_refused_by_name) {
    lam_results_desc d = mixed();
    d.node_count = 7;
    d.element_ids = (const uint64_t[]){5, 6, 99, 7};
    expect_refusal(d, "element 99 has the node 17");
    d = mixed(), d.element_ids = (const uint64_t[]){5, 6, 5, 7};
    expect_refusal(d, "two elements have the id 5");
    d = mixed(), d.connectivity_count = 16;
    expect_refusal(d, "17 nodes");
    d = mixed(), d.kinds = NULL;
    expect_refusal(d, "unknown kind");
    d = mixed(), d.positions = (const lam_vec3[8]){[3] = {0, NAN, 0}};
    expect_refusal(d, "node 13");
    d = mixed(), d.element_count = 0;
    expect_refusal(d, "at least one element");
    lam_object *object;
    d = mixed(), d.node_count = SIZE_MAX;
    cr_fails(lam_results_create(&d, &object), LAM_ERROR_LIMIT);
}

Test(input, a_bad_setting_leaves_the_picture_as_it_was) {
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, 1);
    block_set_field(&b, along_x, true);
    lam_image *before = lam_image_ref(fixture_draw(&b.f));
    const float good[24] = {0};
    const float bad[24] = {[5] = INFINITY};
    lam_object *o = b.object;
    const lam_status results[] = {
        lam_results_set_values(o, LAM_DESC(lam_results_values, .values = good, .count = 7)),
        lam_results_set_values(o, LAM_DESC(lam_results_values, .values = bad, .count = 8)),
        lam_results_set_values(o, LAM_DESC(lam_results_values, .values = good, .count = 8,
                                           .levels = (const double[]){2, 1}, .level_count = 2)),
        lam_results_set_arrows(o, LAM_DESC(lam_results_arrows, .vectors = bad, .count = 8)),
        lam_results_set_displacements(o, good, 7),
        lam_results_set_displacements(o, bad, 8),
        lam_results_set_deformation(o, NAN),
        lam_results_set_style(o, LAM_DESC(lam_results_style, .shrink = 1)),
        lam_results_set_hidden(o, LAM_OWNER_ELEMENT, (const uint64_t[]){FIRST_ID, 1}, 2, true),
        lam_results_set_hidden(o, LAM_OWNER_FACE, NULL, LAM_RESULTS_ALL, true),
        lam_results_set_style(lam_context_defaults(b.context), NULL),
        lam_results_set_values(NULL, NULL)};
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        cr_assert_eq(results[i], LAM_ERROR_ARGUMENT, "call %zu", i);
    cr_assert(isnan(lam_results_probe(o, 1, lami_vec3(0, 0, 0))));
    cr_assert(test_images_equal(fixture_draw(&b.f), before));
    lam_image_unref(before);
    block_close(&b);
}

Test(input, settings_read_back) {
    const lam_results_desc desc = mixed();
    const float numbers[24] = {4, NAN, -2, 1};
    lam_object *o;
    cr_ok(lam_results_create(&desc, &o));
    cr_assert_null(lam_results_displacements(o));
    cr_ok(lam_results_set_values(o, LAM_DESC(lam_results_values, .values = numbers, .count = 8)));
    cr_ok(lam_results_set_arrows(o, LAM_DESC(lam_results_arrows, .vectors = numbers, .count = 8)));
    cr_ok(lam_results_set_displacements(o, numbers, 8));
    cr_ok(lam_results_set_style(o, LAM_DESC(lam_results_style, .shrink = 0.25)));
    lam_results_values values = LAM_INIT(lam_results_values);
    lam_results_arrows arrows = LAM_INIT(lam_results_arrows);
    lam_results_style style = LAM_INIT(lam_results_style);
    cr_ok(lam_results_get_values(o, &values));
    cr_ok(lam_results_get_arrows(o, &arrows));
    cr_ok(lam_results_get_style(o, &style));
    cr_assert(values.scale->min == -2 && values.scale->max == 4 && values.values[3] == 1);
    cr_assert(arrows.count == 8 && arrows.vectors != numbers && arrows.vectors[2] == -2);
    cr_assert(style.shrink == 0.25 && lam_results_displacements(o)[3] == 1);
    lam_object_unref(o);
}

static lam_status take_step(const block *b, int step) {
    static const float numbers[3 * 8] = {1, 2, 3, 4, 5, 6, 7, 8};
    const lam_results_desc desc = mixed();
    lam_object *o = b->object;
    switch (step) {
    case 0: {
        const lam_status status = lam_results_create(&desc, &o);
        lam_object_unref(o);
        return status;
    }
    case 1:
        return lam_results_set_values(
            o, LAM_DESC(lam_results_values, .values = numbers, .count = 8, .isolines = true));
    case 2:
        return lam_results_set_arrows(o,
                                      LAM_DESC(lam_results_arrows, .vectors = numbers, .count = 8));
    case 3:
        return lam_results_set_displacements(o, numbers, 8);
    case 4:
        return lam_results_set_deformation(o, 2);
    case 5:
        block_cut(b, (lam_plane){0, 0, -1, 1});
        return lam_context_select_at(b->context, b->f.view, 40, 40,
                                     LAM_DESC(lam_pick_desc, .modes = LAM_SELECT_ELEMENTS),
                                     LAM_SCHEME_REPLACE);
    default:
        return lam_results_set_hidden(o, LAM_OWNER_ELEMENT, NULL, LAM_RESULTS_ALL, true);
    }
}

Test(input, each_failed_allocation_leaves_the_picture_and_leaks_nothing) {
    test_watch_allocations();
    block b = block_open(FIXTURE_SOFTWARE, LAM_HEXAHEDRON_8, 1);
    for (int step = 0; step < 7; step++) {
        lam_image *before = lam_image_ref(fixture_draw(&b.f));
        for (size_t count = 1;; count++) {
            test_fail_allocation(count);
            const lam_status status = take_step(&b, step);
            test_fail_allocation(0);
            if (status == LAM_OK)
                break;
            cr_assert_eq(status, LAM_ERROR_MEMORY);
            cr_assert(step == 5 || test_images_equal(fixture_draw(&b.f), before), "step %d", step);
        }
        lam_image_unref(before);
    }
    block_close(&b);
    cr_assert_eq(test_live_blocks(), 0);
}
