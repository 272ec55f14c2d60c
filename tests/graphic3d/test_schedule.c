/* What a driver's author is given: the steps of a frame, and the rules for priorities and sprites.
 */
#include "tests/support/support.h"

#include <lamina/lamina.h>

#include <string.h>

/* A letter for each step. One that draws is followed by the first letter of each layer it uses. */
static char steps[64];

static lam_status note_step(void *user, const lam_step *step) {
    const lam_frame *frame = *(const lam_frame **)user;
    char *end = steps + strlen(steps);
    *end++ = "BSCIOTKRFEP"[step->kind];
    for (uint32_t i = step->first_layer; i < step->end_layer; i++)
        if (lam_step_kinds(step, frame->layers[i]))
            *end++ = frame->layers[i]->settings->name[0];
    *end = 0;
    return LAM_OK;
}

static lam_status draw(void *self, void *target, const lam_frame *frame, lam_frame_stats *stats) {
    (void)self, (void)target, (void)stats;
    steps[0] = 0;
    return lam_frame_schedule(frame, frame->immediate_only, note_step, (void *)&frame);
}

static void get_info(void *self, lam_driver_info *info) {
    (void)self;
    info->capabilities = LAM_CAN_TRIANGLES | LAM_CAN_SSAO | LAM_CAN_FXAA;
}

static void show_triangle(lam_scene *scene, lam_layer layer, float alpha) {
    lam_array *array = NULL;
    lam_structure *structure = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 3,
                                    .positions = (float[]){0, 0, 0, 1, 0, 0, 0, 1, 0}),
                           &array));
    cr_ok(lam_structure_create(scene, &structure));
    cr_ok(
        lam_structure_add_group(structure, array, LAM_DESC(lam_aspect, .color = {1, 0, 0, alpha})));
    cr_ok(lam_structure_set_layer(structure, layer));
    lam_structure_display(structure);
    lam_structure_unref(structure);
    lam_array_unref(array);
}

static const char *schedule_of(lam_view *view) {
    cr_ok(lam_view_redraw(view));
    return steps;
}

Test(schedule, holds_translucent_items_back_until_their_depth_is_given_up) {
    static const lam_driver_class cls = {sizeof cls, .get_info = get_info, .draw = draw};
    lam_driver *driver = NULL;
    lam_target *target = NULL;
    lam_scene *scene = NULL;
    lam_view *view = NULL;
    lam_layer mine = 0;
    cr_ok(lam_driver_create(&cls, NULL, &driver));
    cr_ok(lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 8, .height = 8), &target));
    cr_ok(lam_scene_create(&scene));
    cr_ok(lam_view_create(scene, target, &view));
    cr_ok(lam_scene_insert_layer_before(
        scene, LAM_LAYER_TOP, LAM_DESC(lam_layer_settings, .name = "mine", .keep_depth = true),
        &mine));
    cr_assert_str_eq(schedule_of(view), "BKE");

    show_triangle(scene, LAM_LAYER_UNDERLAY, 0.5F);
    show_triangle(scene, LAM_LAYER_DEFAULT, 0.5F);
    show_triangle(scene, LAM_LAYER_DEFAULT, 1);
    show_triangle(scene, mine, 1);
    cr_ok(lam_view_set_effects(view,
                               LAM_DESC(lam_effects, .ssao = true, .antialiasing = LAM_AA_FXAA)));
    cr_assert_str_eq(schedule_of(view), "BIuIdImOTdKFE");
    cr_ok(lam_scene_set_layer_settings(scene, mine, LAM_DESC(lam_layer_settings, .name = "mine")));
    cr_assert_str_eq(schedule_of(view), "BIuIdOTdCImOKFE");

    show_triangle(scene, LAM_LAYER_TOPMOST, 1);
    show_triangle(scene, LAM_LAYER_OVERLAY, 1);
    cr_assert_str_eq(schedule_of(view), "RCItFIoE");
    lam_driver_invalidate(driver);
    cr_assert_str_eq(schedule_of(view), "BIuIdOTdCImOKCItFIoE");
    lam_view_destroy(view);
    lam_scene_destroy(scene);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
}

Test(viewpoint, lifts_a_priority_by_a_share_of_a_pixel_and_of_the_depth) {
    /* Orthographic, with depths from 1 at the eye to 0 at a distance of 100. */
    lam_viewpoint viewpoint = {
        .projection = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0.01, 1}, {0, 0, 0, 1}}},
        .pixel_size = 4};
    lam_viewpoint_lift(&viewpoint, LAM_PRIORITY_NORMAL + 2);
    const double *row = viewpoint.projection.m[2];
    cr_near(row[2] * -50 + row[3], 0.5 + 2 * (0.04 / 1024 + 0.5e-6), 1e-12);
}

Test(sprite, reaches_to_its_farthest_corner) {
    const lam_style_row style = {.sprite_size = {20, 10}, .sprite_offset = {-2, 4}};
    cr_near(lam_sprite_reach(&style), 15, 1e-5);
}
