#include "shape/detail/simplify.h"
#include "tests/shapes/helpers.h"

#include <lamina/camera.h>
#include <lamina/drawing.h>

static lam_status draw_cut_open(lam_shape *shape, const lam_camera *camera, size_t *line_count) {
    const lam_placed_shape part = {shape, lami_identity()};
    const lam_clip_plane plane = {{0, 0, -1, 0.1}};
    lam_drawing *drawing = NULL;
    LAMI_TRY(
        lam_drawing_create(LAM_DESC(lam_drawing_desc, .parts = &part, .part_count = 1,
                                    .camera = camera, .clip_planes = &plane, .clip_plane_count = 1),
                           &drawing));
    *line_count += drawing->line_count;
    lam_drawing_destroy(drawing);
    lam_array *array = NULL;
    LAMI_TRY(lam_shape_get_array(shape, LAM_SHAPE_SILHOUETTES, &array));
    LAMI_TRY(lam_shape_get_array(shape, LAM_SHAPE_SHARP_EDGES, &array));
    return lami_simplify(lam_shape_mesh(shape));
}

static lam_status use_everything(const lam_camera *camera, size_t *line_count) {
    static const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
    static const uint32_t indices[] = {0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3};
    static const uint32_t faulty[] = {0, 1, 3, 1, 3, 2, 2, 0, 3, 2, 0, 3};
    lam_shape *shape = NULL;
    LAMI_TRY(lam_shape_create_torus(3, 1, LAM_DESC(lam_facet_desc, .facet_angle = 60), &shape));
    lam_status status = draw_cut_open(shape, camera, line_count);
    lam_shape_unref(shape);
    for (int i = 0; i < 2; i++) {
        LAMI_TRY(status);
        LAMI_TRY(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 4, .positions = corners,
                                           .index_count = 12, .indices = i ? faulty : indices),
                                  &shape));
        status = draw_cut_open(shape, camera, line_count);
        lam_shape_unref(shape);
    }
    return status;
}

Test(shape_memory, any_allocation_may_fail_without_a_leak_or_a_wrong_result) {
    test_watch_allocations();
    cr_ok(lam_set_thread_count(1));
    lam_camera *camera = NULL;
    cr_ok(lam_camera_create(&camera));
    size_t expected = 0;
    cr_ok(use_everything(camera, &expected));
    const size_t blocks = test_live_blocks();
    size_t failures = 0;
    do {
        size_t line_count = 0;
        test_fail_allocation(++failures);
        const lam_status status = use_everything(camera, &line_count);
        cr_assert(status == LAM_OK ? line_count == expected : status == LAM_ERROR_MEMORY);
        cr_assert_eq(test_live_blocks(), blocks, "allocation %zu", failures);
    } while (test_allocation_failed());
    cr_assert_gt(failures, 100);
    lam_camera_destroy(camera);
}
