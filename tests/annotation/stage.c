#include "tests/annotation/stage.h"

test_stage stage_open(const char *driver) {
    test_stage stage = {0};
    const lam_status status =
        lam_driver_open(LAM_DESC(lam_driver_choice, .name = driver), &stage.driver);
    if (status == LAM_ERROR_UNSUPPORTED || status == LAM_ERROR_DEVICE)
        cr_skip_test("%s", lam_error_message());
    cr_ok(status);
    cr_ok(lam_target_create(stage.driver,
                            LAM_DESC(lam_target_desc, .width = STAGE_WIDTH, .height = STAGE_HEIGHT),
                            &stage.target));
    cr_ok(lam_context_create(NULL, &stage.context));
    cr_ok(lam_view_create(lam_context_scene(stage.context), stage.target, &stage.view));
    cr_ok(lam_view_set_background(stage.view, LAM_DESC(lam_background, .color = {1, 1, 1, 1})));
    stage.camera = lam_view_camera(stage.view);
    cr_ok(lam_camera_look_at(stage.camera, lami_vec3(0, 0, 500), lami_vec3(0, 0, 0),
                             lami_vec3(0, 1, 0)));
    cr_ok(lam_camera_set_height(stage.camera, STAGE_HEIGHT));
    return stage;
}

void stage_close(test_stage *stage) {
    lam_image_unref(stage->image);
    lam_view_destroy(stage->view);
    lam_context_destroy(stage->context);
    lam_target_destroy(stage->target);
    lam_driver_destroy(stage->driver);
}

void stage_run(const char *driver, void (*body)(test_stage *stage)) {
    test_stage stage = stage_open(driver);
    body(&stage);
    stage_close(&stage);
}

void stage_show(test_stage *stage, lam_object *object) {
    cr_ok(lam_context_display(stage->context, object));
    lam_object_unref(object);
}

const lam_image *stage_draw(test_stage *stage) {
    lam_image_unref(stage->image);
    cr_ok(lam_view_redraw(stage->view));
    cr_ok(lam_target_read(stage->target, &stage->image));
    return stage->image;
}

lam_rect stage_ink_box(test_stage *stage) {
    const lam_image *image = stage_draw(stage);
    lam_box box = lami_box_empty();
    for (int y = 0; y < STAGE_HEIGHT; y++)
        for (int x = 0; x < STAGE_WIDTH; x++)
            if (test_color_distance(test_pixel(image, x, y), 0xFFFFFFFF) > 40)
                lami_box_add_point(&box, lami_vec3(x, y, 0));
    if (lami_box_is_empty(&box))
        return (lam_rect){0};
    const lam_vec3 size = lami_box_size(&box);
    return (lam_rect){(int)box.min.x, (int)box.min.y, (int)size.x + 1, (int)size.y + 1};
}

double stage_ink(const test_stage *stage, lam_rect rect) {
    double sum = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            sum += 1 - lam_srgb_to_linear((float)(test_pixel(stage->image, x, y) >> 24U) / 255);
    return sum;
}

lam_object *stage_pick(test_stage *stage, int x, int y) {
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick(stage->context, stage->view, x, y, NULL, &hit));
    return hit.object;
}
