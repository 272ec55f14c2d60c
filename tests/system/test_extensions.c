/* The calls that only custom objects and drivers make, tested from inside one of each. */
#include "tests/system/world.h"

#include <math.h>

static lam_context *context;
static lam_view *view;
static int draws;

/* Run by the driver for each item. */
static void (*inspect)(const lam_frame *frame, const lam_batch *batch, const lam_item *item);
static const lam_frame *drawn_frame;

static const lam_frame_layer *default_layer(const lam_frame *frame) {
    uint32_t i = 0;
    while (frame->layers[i]->id != LAM_LAYER_DEFAULT)
        i++;
    return frame->layers[i];
}

static lam_status inspect_batch(void *user, const lam_batch *batch) {
    (void)user;
    for (uint32_t i = 0; i < batch->count && inspect; i++, draws++)
        inspect(drawn_frame, batch, &batch->items[i]);
    return LAM_OK;
}

static lam_status draw(void *self, void *target, const lam_frame *frame, lam_frame_stats *stats) {
    (void)self, (void)target;
    drawn_frame = frame;
    if (lam_frame_has_passes(frame, LAM_PASS_FINISHED, 0))
        return lam_frame_run_passes(frame, LAM_PASS_FINISHED, 0, "counter", &draws);
    return lam_frame_walk(frame, default_layer(frame), LAM_DESC(lam_walk, .draw = inspect_batch),
                          stats);
}

static void get_info(void *self, lam_driver_info *info) {
    (void)self;
    info->capabilities = LAM_CAN_TRIANGLES | LAM_CAN_VOLUMES | LAM_CAN_PASSES | LAM_CAN_SSAO;
}

static const lam_driver_class inspector = {sizeof inspector, .get_info = get_info, .draw = draw};

/* The view looks down from a height of 10, with a pixel to a unit. */
static void open_world(void) {
    cr_ok(lam_driver_create(&inspector, &draws, &world.drivers[0]));
    cr_ok(lam_target_create(world.drivers[0], LAM_DESC(lam_target_desc, .width = 40, .height = 20),
                            &world.targets[0]));
    cr_ok(lam_context_create(LAM_DESC(lam_context_desc, .display_mode = LAM_DISPLAY_SHADED),
                             &world.contexts[0]));
    context = world.contexts[0];
    cr_ok(lam_view_create(lam_context_scene(context), world.targets[0], &world.views[0]));
    view = world.views[0];
    cr_ok(lam_camera_look_at(lam_view_camera(view), (lam_vec3){0, 0, 10}, (lam_vec3){0},
                             (lam_vec3){0, 1, 0}));
    cr_ok(lam_camera_set_height(lam_view_camera(view), 20));
    cr_ok(lam_shape_create_box((lam_vec3){0, 0, 0}, (lam_vec3){1, 2, 3}, &world.shapes[0]));
}

static void close_world(void) {
    world_close(&(test_random){1});
}

TestSuite(extension, .init = open_world, .fini = close_world);

static void expect_one_item(void) {
    draws = 0;
    cr_ok(lam_view_redraw(view));
    cr_assert_eq(draws, 1);
}

static lam_structure *display_array(lam_array *array) {
    cr_ok(lam_structure_create(lam_context_scene(context), &world.structures[0]));
    cr_ok(lam_structure_add_group(world.structures[0], array,
                                  LAM_DESC(lam_aspect, .color = {1, 0, 0, 1})));
    lam_structure_display(world.structures[0]);
    return world.structures[0];
}

Test(extension, a_driver_finds_its_own_state_and_a_target_its_driver) {
    static const lam_driver_class other = {0};
    cr_assert_eq(lam_driver_data(world.drivers[0], &inspector), &draws);
    cr_assert_null(lam_driver_data(world.drivers[0], &other));
    cr_assert_eq(lam_target_driver(world.targets[0]), world.drivers[0]);
    cr_assert_eq(lam_view_target(view), world.targets[0]);
    const lam_rect rect = lam_target_rect(world.targets[0]);
    cr_assert(rect.width == 40 && rect.height == 20);
}

static bool was_all_changed;

static void note_changes(const lam_frame *frame, const lam_batch *batch, const lam_item *item) {
    (void)batch, (void)item;
    was_all_changed = frame->instances->all_changed && frame->geometries->all_changed;
}

Test(extension, an_invalidated_driver_has_stale_views_and_is_told_of_every_row_again) {
    display_array(lam_shape_mesh(world.shapes[0]));
    inspect = note_changes;
    expect_one_item();
    expect_one_item();
    cr_assert(!was_all_changed && !lam_view_is_stale(view));
    lam_driver_invalidate(world.drivers[0]);
    cr_assert(lam_view_is_stale(view));
    expect_one_item();
    cr_assert(was_all_changed);
}

static lam_status count_pass(const lam_pass_event *event, void *passes) {
    *(int *)passes += lam_pass_surface(event, "counter") == &draws;
    return LAM_OK;
}

Test(extension, a_driver_runs_a_pass_over_its_surface_until_the_pass_is_removed) {
    int passes = 0;
    uint32_t id;
    cr_ok(
        lam_view_add_pass(view, LAM_DESC(lam_pass_desc, .draw = count_pass, .user = &passes), &id));
    cr_ok(lam_view_redraw(view));
    cr_ok(lam_view_remove_pass(view, id));
    cr_ok(lam_view_redraw(view));
    cr_assert_eq(passes, 1);
    cr_fails(lam_view_remove_pass(view, id), LAM_ERROR_ARGUMENT);
}

static void expect_styled_element(const lam_frame *frame, const lam_batch *batch,
                                  const lam_item *item) {
    const lam_instance_row *instance = lam_table_row(frame->instances, item->instance);
    const lam_geometry_row *geometry = lam_table_row(frame->geometries, item->geometry);
    const lam_style_row *style = lam_table_row(frame->styles, item->style);
    for (uint32_t i = 0; i < geometry->data->primitive_count; i++) {
        const lam_element_row *own = lam_instance_element(instance, geometry->data, i);
        cr_assert_eq(own != NULL, geometry->data->elements[i] == 2);
        float color[4];
        lam_base_color(instance, style, own, color);
        cr_assert(color[0] == !own && color[2] == !!own && color[3] == 1);
    }
    float to_eye[3][4];
    lam_viewpoint_model_view(batch->viewpoint, &instance->transform, &(lam_vec3){0, 1, 0}, to_eye);
    cr_assert(to_eye[0][0] == 1 && to_eye[0][3] == 3 && to_eye[1][3] == 1);
}

Test(extension, a_driver_is_given_each_primitives_colour_and_the_way_to_the_eye) {
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(world.shapes[0], &topology));
    lam_structure *structure = display_array(topology->triangles);
    cr_ok(lam_structure_set_element_style(structure, 2,
                                          LAM_DESC(lam_element_style, .color = {0, 0, 1, 1})));
    cr_ok(lam_structure_set_transform(structure, lam_transform_translation((lam_vec3){3, 0, 0})));
    inspect = expect_styled_element;
    expect_one_item();
}

static void expect_plans(const lam_frame *frame, const lam_batch *batch, const lam_item *item) {
    lam_occlusion_plan occlusion;
    lam_frame_plan_occlusion(frame, &occlusion);
    cr_near(occlusion.pixel_size[0], 0.25, 1e-6); /* A pixel of one unit, in radii. */
    cr_assert(occlusion.sample_count == 9 && !occlusion.perspective);

    lam_volume_plan volume;
    cr_assert(lam_frame_plan_volume(frame, default_layer(frame), batch, item, &volume));
    cr_near(volume.origin[0][0], 0.25, 1e-6); /* Voxels from one pixel to the next. */
    cr_near(volume.direction[2][2], -0.25, 1e-6);
    cr_assert(volume.bounds[0] <= 20 && volume.bounds[2] >= 23 && volume.last_voxel[0] == 1);
}

Test(extension, a_driver_is_given_the_numbers_of_occlusion_and_of_a_volume) {
    static const uint8_t voxels[8] = {0, 255};
    cr_ok(lam_volume_create(
        LAM_DESC(lam_volume_desc, .size = {2, 2, 2}, .voxels = voxels, .spacing = {4, 4, 4}),
        &world.arrays[0]));
    display_array(world.arrays[0]);
    cr_ok(lam_view_set_effects(
        view, LAM_DESC(lam_effects, .ssao = true, .ssao_samples = 9, .ssao_radius = 4)));
    inspect = expect_plans;
    expect_one_item();
}

static struct {
    lam_color color;
    double width, x;
    float roughness;
    lam_status failure;
} seen;

static lam_status compute_view(lam_object *self, int mode, lam_view *in, lam_builder *out) {
    (void)self, (void)mode, (void)in;
    seen.color = lam_builder_color(out, (lam_color){0, 0, 1, 1});
    seen.width = lam_builder_line_width(out, 7);
    seen.roughness = lam_builder_material(out)->roughness;
    seen.x = lam_builder_world_transform(out).m[0][3];
    cr_assert_eq(lam_builder_check(out, lam_fail(seen.failure, "a fault")), seen.failure == LAM_OK);
    lam_builder_add(out, lam_shape_mesh(world.shapes[0]), NULL);
    return LAM_OK;
}

Test(extension, a_builder_gives_the_objects_attributes_and_keeps_its_first_error) {
    static const lam_object_class cls = {sizeof cls, .compute_view = compute_view};
    cr_ok(lam_object_create(&cls, &world.objects[0]));
    lam_object *object = world.objects[0];
    cr_ok(lam_context_display(context, object));
    inspect = note_changes;
    expect_one_item();
    cr_assert(seen.color.b == 1 && seen.width == 7 && seen.x == 0);

    cr_ok(lam_object_set_material(object, LAM_DESC(lam_material, .roughness = 0.75F)));
    cr_ok(lam_object_set_color(object, (lam_color){1, 0, 0, 1}));
    cr_ok(lam_object_set_line_width(object, 3));
    cr_ok(lam_object_set_transform(object, lam_transform_translation((lam_vec3){2, 0, 0})));
    expect_one_item();
    cr_assert(seen.color.r == 1 && seen.width == 3 && seen.roughness == 0.75F && seen.x == 2);

    seen.failure = LAM_ERROR_LIMIT;
    lam_object_invalidate(object);
    cr_fails(lam_view_redraw(view), LAM_ERROR_LIMIT);
}
