/* Bare meshes with faults, as a context draws them. */
#include "tests/context/viewer.h"

VIEWER_TEST(modes, a_flipped_triangle_is_lit_as_its_neighbour_is_and_has_no_edge) {
    static const float square[] = {-60, -60, 0, 90, -60, 0, 60, 60, 0, -60, 60, 0};
    static const float normals[] = {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1};
    for (int has_normals = 0; has_normals < 2; has_normals++) {
        lam_shape *shape = NULL;
        cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 4, .positions = square,
                                        .normals = has_normals ? normals : NULL, .index_count = 6,
                                        .indices = (const uint32_t[]){0, 1, 2, 0, 3, 2}),
                               &shape));
        cr_ok(lam_context_remove_all(viewer->context));
        cr_ok(lam_context_display_shape(viewer->context, shape, NULL));
        lam_shape_unref(shape);
        const uint32_t lit = test_pixel(fixture_draw(&viewer->f), 180, 100);
        for (int x = -30; x <= 30; x++)
            cr_shows(&viewer->f, x, 0, 0, lit, 1);
    }
}

VIEWER_TEST(modes, a_triangle_is_lit_by_its_normals_whichever_way_it_is_wound) {
    static const float square[] = {-60, -60, 0, 90, -60, 0, 60, 60, 0, -60, 60, 0};
    static const float normals[] = {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1};
    static const uint32_t windings[][6] = {
        {0, 1, 2, 0, 2, 3}, {0, 1, 2, 0, 3, 2}, {0, 2, 1, 0, 2, 3}, {0, 2, 1, 0, 3, 2}};
    static const int modes[] = {LAM_DISPLAY_SHADED, LAM_DISPLAY_SHADED_EDGES};
    uint32_t lit = 0;
    for (size_t i = 0; i < 2 * LAMI_COUNT(windings); i++) {
        lam_shape *shape = NULL;
        lam_object *object = NULL;
        cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 4, .positions = square,
                                        .normals = normals, .index_count = 6,
                                        .indices = windings[i / 2]),
                               &shape));
        cr_ok(lam_context_remove_all(viewer->context));
        cr_ok(lam_object_create_shape(shape, &object));
        cr_ok(lam_object_set_display_mode(object, modes[i % 2]));
        viewer_show(viewer, object);
        lam_shape_unref(shape);
        fixture_draw(&viewer->f);
        lit = i == 0 ? test_pixel(viewer->f.image, 180, 100) : lit;
        for (int x = -30; x <= 30; x++)
            cr_shows(&viewer->f, x, 0, 0, lit, 1);
    }
}
