#include "tests/context/viewer.h"

#include "ais/context/context.h"

test_viewer viewer_open(fixture_driver driver) {
    test_viewer viewer = {0};
    cr_ok(lam_context_create(NULL, &viewer.context));
    viewer.f =
        fixture_open_on(lam_context_scene(viewer.context), driver, VIEWER_WIDTH, VIEWER_HEIGHT);
    return viewer;
}

void viewer_close(test_viewer *viewer) {
    cr_ok(lami_context_check(viewer->context));
    fixture_close(&viewer->f);
    lam_context_destroy(viewer->context);
}

void viewer_run(fixture_driver driver, void (*body)(test_viewer *viewer)) {
    test_viewer viewer = viewer_open(driver);
    body(&viewer);
    viewer_close(&viewer);
}

void viewer_show(test_viewer *viewer, lam_object *object) {
    cr_ok(lam_context_display(viewer->context, object));
    lam_object_unref(object);
}

lam_object *viewer_show_shape(test_viewer *viewer, lam_shape *shape, uint32_t color) {
    lam_object *object = NULL;
    cr_ok(lam_context_display_shape(viewer->context, shape, &object));
    cr_ok(lam_object_set_color(object, fixture_color(color)));
    cr_ok(lam_object_set_shading(object, LAM_SHADING_UNLIT));
    lam_shape_unref(shape);
    return object;
}

lam_object *viewer_show_box(test_viewer *viewer, lam_vec3 min, lam_vec3 max, uint32_t color) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_box(min, max, &shape));
    return viewer_show_shape(viewer, shape, color);
}

lam_rect viewer_ink_box(test_viewer *viewer) {
    const lam_image *image = fixture_draw(&viewer->f);
    lam_box box = lami_box_empty();
    for (int y = 0; y < VIEWER_HEIGHT; y++)
        for (int x = 0; x < VIEWER_WIDTH; x++)
            if (test_color_distance(test_pixel(image, x, y), 0xFFFFFFFF) > 40)
                lami_box_add_point(&box, lami_vec3(x, y, 0));
    if (lami_box_is_empty(&box))
        return (lam_rect){0};
    const lam_vec3 size = lami_box_size(&box);
    return (lam_rect){(int)box.min.x, (int)box.min.y, (int)size.x + 1, (int)size.y + 1};
}

double viewer_ink(const test_viewer *viewer, lam_rect rect) {
    double sum = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            sum += 1 - lam_srgb_to_linear((float)(test_pixel(viewer->f.image, x, y) >> 24U) / 255);
    return sum;
}

lam_object *viewer_pick(test_viewer *viewer, int x, int y) {
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick(viewer->context, viewer->f.view, x, y, NULL, &hit));
    return hit.object;
}
