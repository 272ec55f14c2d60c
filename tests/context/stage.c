#include "tests/context/stage.h"

#include "ais/context/context.h"

test_stage stage_open(fixture_driver driver) {
    test_stage stage = {0};
    cr_ok(lam_context_create(NULL, &stage.context));
    stage.f = fixture_open_on(lam_context_scene(stage.context), driver, STAGE_WIDTH, STAGE_HEIGHT);
    return stage;
}

void stage_close(test_stage *stage) {
    cr_ok(lami_context_check(stage->context));
    fixture_close(&stage->f);
    lam_context_destroy(stage->context);
}

void stage_run(fixture_driver driver, void (*body)(test_stage *stage)) {
    test_stage stage = stage_open(driver);
    body(&stage);
    stage_close(&stage);
}

void stage_show(test_stage *stage, lam_object *object) {
    cr_ok(lam_context_display(stage->context, object));
    lam_object_unref(object);
}

lam_object *stage_show_shape(test_stage *stage, lam_shape *shape, uint32_t color) {
    lam_object *object = NULL;
    cr_ok(lam_context_display_shape(stage->context, shape, &object));
    cr_ok(lam_object_set_color(object, fixture_color(color)));
    cr_ok(lam_object_set_shading(object, LAM_SHADING_UNLIT));
    lam_shape_unref(shape);
    return object;
}

lam_object *stage_show_box(test_stage *stage, lam_vec3 min, lam_vec3 max, uint32_t color) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_box(min, max, &shape));
    return stage_show_shape(stage, shape, color);
}

lam_rect stage_ink_box(test_stage *stage) {
    const lam_image *image = fixture_draw(&stage->f);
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
            sum += 1 - lam_srgb_to_linear((float)(test_pixel(stage->f.image, x, y) >> 24U) / 255);
    return sum;
}

lam_object *stage_pick(test_stage *stage, int x, int y) {
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick(stage->context, stage->f.view, x, y, NULL, &hit));
    return hit.object;
}
