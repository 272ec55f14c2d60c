#include "tests/context/viewer.h"

#define CONSTRAINT(...) LAM_DESC(lam_constraint_desc, __VA_ARGS__)

enum { KIND_COUNT = LAM_CONSTRAINT_VERTICAL + 1 };

static lam_object *show(test_viewer *viewer, const lam_constraint_desc *desc) {
    lam_object *constraint = NULL;
    cr_ok(lam_constraint_create(desc, &constraint));
    viewer_show(viewer, constraint);
    return constraint;
}

Test(constraint, reads_back_and_refuses_nonsense) {
    lam_object *constraint = NULL;
    cr_ok(lam_constraint_create(CONSTRAINT(.kind = LAM_CONSTRAINT_FIXED), &constraint));
    cr_fails(lam_constraint_set(constraint, CONSTRAINT(.kind = 10)), LAM_ERROR_ARGUMENT);
    cr_fails(lam_constraint_set(constraint, CONSTRAINT(.size = 1)), LAM_ERROR_ARGUMENT);
    cr_fails(lam_constraint_set(constraint, CONSTRAINT(.anchor = {NAN})), LAM_ERROR_ARGUMENT);
    lam_constraint_desc desc = LAM_INIT(lam_constraint_desc);
    cr_ok(lam_constraint_get(constraint, &desc));
    cr_assert_eq(desc.kind, LAM_CONSTRAINT_FIXED);
    lam_object_unref(constraint);
}

VIEWER_TEST(constraint, looks_unlike_the_other_kinds_and_the_same_on_any_plane) {
    lam_image *pictures[KIND_COUNT];
    lam_object *constraint = show(viewer, NULL);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        cr_ok(lam_constraint_set(constraint, CONSTRAINT(.kind = kind)));
        pictures[kind] = lam_image_ref(fixture_draw(&viewer->f));
        for (int other = 0; other < kind; other++)
            cr_assert_lt(test_image_agreement(pictures[kind], pictures[other], WHITE, 40), 0.9);
    }
    cr_ok(lam_object_set_transform(
        constraint, lam_transform_multiply(lam_transform_rotation(lami_vec3(1, 2, 0), LAMI_PI / 2),
                                           lam_transform_scaling(lami_vec3(-2, 1, 5)))));
    cr_assert_gt(test_image_agreement(pictures[KIND_COUNT - 1], fixture_draw(&viewer->f), WHITE, 4),
                 0.99);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        lam_image_unref(pictures[kind]);
}

/* Each is picked somewhere, and together they fill as many squares as there are of them. */
static void check_apart(test_viewer *viewer, lam_object *const *constraints, size_t count) {
    const lam_image *image = fixture_draw(&viewer->f);
    size_t filled = 0;
    uint32_t found = 0;
    for (int i = 0; i < VIEWER_WIDTH * VIEWER_HEIGHT; i++) {
        const int x = i % VIEWER_WIDTH;
        const int y = i / VIEWER_WIDTH;
        if (test_pixel(image, x, y) == WHITE)
            continue;
        filled++;
        const lam_object *picked = x % 8 || y % 8 ? NULL : viewer_pick(viewer, x, y);
        for (size_t k = 0; k < count; k++)
            found |= (uint32_t)(picked == constraints[k]) << k;
    }
    cr_assert_eq(found, (1U << count) - 1);
    cr_near((double)filled, 19.0 * 19 * (double)count, 5 * (double)count);
}

VIEWER_TEST(constraint, covers_no_other_on_its_anchor_through_edits_and_turns) {
    lam_object *all[KIND_COUNT];
    for (int kind = 0; kind < KIND_COUNT; kind++)
        all[kind] = show(viewer, CONSTRAINT(.kind = kind, .anchor = {kind * 1e-9, kind % 2, 0},
                                            .backing = {1, 1, 0, 1}));
    check_apart(viewer, all, KIND_COUNT);
    cr_assert_null(viewer_pick(viewer, 150, 100));

    cr_ok(lam_context_remove(viewer->context, all[2]));
    all[2] = show(viewer, CONSTRAINT(.backing = {1, 1, 0, 1}));
    cr_ok(lam_constraint_set(all[0], CONSTRAINT(.anchor = {8, 3, 0}, .backing = {1, 1, 0, 1})));
    check_apart(viewer, all, KIND_COUNT);

    cr_ok(lam_camera_set_projection(viewer->f.camera, LAM_PERSPECTIVE));
    fixture_look(&viewer->f, lami_vec3(300, -200, 40), lami_vec3(0, 0, 0));
    check_apart(viewer, all, KIND_COUNT);
}

Test(constraint, with_a_partner_is_one_object_in_two_places_and_offers_no_snaps) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *pair = show(
        &viewer, CONSTRAINT(.anchor = {-100, 0, 0}, .partner = {100, 0, 0}, .has_partner = true));
    fixture_draw(&viewer.f);
    cr_assert_eq(viewer_pick(&viewer, 65, 85), pair);
    cr_assert_eq(viewer_pick(&viewer, 265, 85), pair);
    lam_snap snap = LAM_INIT(lam_snap);
    cr_ok(lam_context_snap(viewer.context, viewer.f.view, 65, 85, NULL, &snap));
    cr_assert_eq(snap.kind, LAM_SNAP_NONE);
    viewer_close(&viewer);
}
