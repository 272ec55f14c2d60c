/* What can be set can be read back. */
#include "tests/system/world.h"

#include <math.h>

static lam_context *context;
static lam_scene *scene;
static lam_view *view;
static lam_shape *box;
static lam_object *part;

static void open_world(void) {
    cr_ok(lam_context_create(NULL, &world.contexts[0]));
    context = world.contexts[0];
    scene = lam_context_scene(context);
    cr_ok(lam_view_create(scene, NULL, &world.views[0]));
    view = world.views[0];
    cr_ok(lam_shape_create_box((lam_vec3){0, 0, 0}, (lam_vec3){1, 2, 3}, &world.shapes[0]));
    box = world.shapes[0];
    cr_ok(lam_context_display_shape(context, box, &part));
}

static void close_world(void) {
    world_close(&(test_random){1});
}

TestSuite(read_back, .init = open_world, .fini = close_world);

/* Makes an annotation with one value of `field`, sets another, and reads that. */
#define EXPECT_ROUND_TRIP(type, create, set, get, field, ...)                                      \
    do {                                                                                           \
        lam_object *object;                                                                        \
        type desc = *LAM_DESC(type, __VA_ARGS__);                                                  \
        desc.field = 2;                                                                            \
        cr_ok(create(&desc, &object));                                                             \
        desc.field = 7;                                                                            \
        cr_ok(set(object, &desc));                                                                 \
        desc = (type)LAM_INIT(type);                                                               \
        cr_ok(get(object, &desc));                                                                 \
        cr_near(desc.field, 7, 0);                                                                 \
        cr_fails(get(part, &desc), LAM_ERROR_ARGUMENT);                                            \
        lam_object_unref(object);                                                                  \
    } while (0)

Test(read_back, construction_geometry_gives_its_latest_description) {
    EXPECT_ROUND_TRIP(lam_point_desc, lam_point_create, lam_point_set, lam_point_get, position.y,
                      .size = 5);
    EXPECT_ROUND_TRIP(lam_line_desc, lam_line_create, lam_line_set, lam_line_get, to.z,
                      .from = {1, 0, 0});
    EXPECT_ROUND_TRIP(lam_circle_desc, lam_circle_create, lam_circle_set, lam_circle_get, radius,
                      .normal = {0, 0, 1});
    EXPECT_ROUND_TRIP(lam_plane_desc, lam_plane_create, lam_plane_set, lam_plane_get, width,
                      .normal = {0, 0, 1});
    EXPECT_ROUND_TRIP(lam_axis_desc, lam_axis_create, lam_axis_set, lam_axis_get, length,
                      .direction = {1, 0, 0});
}

Test(read_back, helpers_and_legends_give_their_latest_description) {
    EXPECT_ROUND_TRIP(lam_trihedron_desc, lam_trihedron_create, lam_trihedron_set,
                      lam_trihedron_get, size, .no_letters = true);
    EXPECT_ROUND_TRIP(lam_grid_desc, lam_grid_create, lam_grid_set, lam_grid_get, spacing,
                      .subdivisions = 5);
    EXPECT_ROUND_TRIP(lam_color_scale_desc, lam_color_scale_create, lam_color_scale_set,
                      lam_color_scale_get, max, .title = "MPa");
    EXPECT_ROUND_TRIP(lam_manipulator_desc, lam_manipulator_create, lam_manipulator_set,
                      lam_manipulator_get, move_step, .size = 90);
}

Test(read_back, text_and_data_give_their_latest_description) {
    lam_array *corners;
    cr_ok(lam_shape_get_array(box, LAM_SHAPE_CORNERS, &corners));
    EXPECT_ROUND_TRIP(lam_point_cloud_desc, lam_point_cloud_create, lam_point_cloud_set,
                      lam_point_cloud_get, size, .points = corners);
    EXPECT_ROUND_TRIP(lam_dimension_desc, lam_dimension_create, lam_dimension_set,
                      lam_dimension_get, to.x, .unit = "mm");
    EXPECT_ROUND_TRIP(lam_text_desc, lam_label_create, lam_label_set, lam_label_get, size,
                      .text = "A");
}

Test(read_back, a_label_and_a_structure_give_their_persistence) {
    const lam_persistence *caption =
        LAM_DESC(lam_persistence, .mode = LAM_PERSIST_2D, .corner = LAM_CORNER_TOP_RIGHT);
    lam_persistence found[2] = {LAM_INIT(lam_persistence), LAM_INIT(lam_persistence)};
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "A"), &world.objects[0]));
    cr_ok(lam_label_set_persistence(world.objects[0], caption));
    cr_ok(lam_label_get_persistence(world.objects[0], &found[0]));
    cr_ok(lam_structure_create(scene, &world.structures[0]));
    cr_ok(lam_structure_set_persistence(world.structures[0], caption));
    cr_ok(lam_structure_get_persistence(world.structures[0], &found[1]));
    for (size_t i = 0; i < 2; i++)
        cr_assert(found[i].mode == LAM_PERSIST_2D && found[i].corner == LAM_CORNER_TOP_RIGHT);
}

Test(read_back, a_part_gives_the_attributes_that_it_inherits) {
    lam_object *all = lam_context_defaults(context);
    cr_assert(!lam_object_is_unclipped(part) && lam_object_priority(part) == LAM_PRIORITY_NORMAL);
    cr_ok(lam_object_set_transparency(all, 0.25));
    cr_ok(lam_object_set_layer(all, LAM_LAYER_TOP));
    cr_ok(lam_object_set_priority(all, 8));
    cr_ok(lam_object_set_unclipped(all, true));
    cr_ok(lam_object_set_clip_planes(all, &(lam_clip_plane){{0, 0, 2, -1}}, 1));
    cr_near(lam_object_transparency(part), 0.25, 0);
    cr_assert_eq(lam_object_layer(part), LAM_LAYER_TOP);
    cr_assert_eq(lam_object_priority(part), 8);
    cr_assert(lam_object_is_unclipped(part));
    const lam_clip_plane *planes;
    cr_assert_eq(lam_object_clip_planes(part, &planes), 1);
    cr_assert(planes[0].plane.c == 1 && planes[0].plane.d == -0.5);
}

Test(read_back, an_object_gives_what_the_application_has_put_on_it) {
    char name[] = "Bolt";
    cr_assert(!lam_object_user(part) && !lam_object_is_picked_whole(part));
    cr_ok(lam_object_set_name(part, name));
    name[0] = 'V';
    lam_object_set_user(part, name);
    lam_object_set_picked_whole(part, true);
    cr_ok(lam_object_set_explosion(part, 1.5));
    cr_assert_str_eq(lam_object_name(part), "Bolt");
    cr_assert(lam_object_user(part) == name && lam_object_is_picked_whole(part));
    cr_near(lam_object_explosion(part), 1.5, 0);
}

Test(read_back, a_loaded_object_is_in_the_context_but_not_shown) {
    cr_ok(lam_object_create_shape(box, &world.objects[0]));
    cr_ok(lam_context_load(context, world.objects[0]));
    cr_assert_eq(lam_context_status(context, world.objects[0]), LAM_OBJECT_ERASED);
}

Test(read_back, a_context_gives_its_modes_its_section_and_its_highlight) {
    cr_assert(lam_view_context(view) == context && !lam_context_has_section(context, view));
    cr_ok(lam_context_set_section(context, view, &(lam_clip_plane){{0, 0, 1, -1}}, 1));
    cr_assert(lam_context_has_section(context, view));
    cr_ok(lam_context_set_display_mode(context, view, LAM_DISPLAY_GHOST));
    cr_assert_eq(lam_context_display_mode(context, view), LAM_DISPLAY_GHOST);
    cr_assert_eq(lam_context_display_mode(context, NULL), LAM_DISPLAY_SHADED_EDGES);
    cr_assert_eq(lam_context_selection_modes(context), LAM_SELECT_OBJECTS);
    lam_context_set_selection_modes(context, LAM_SELECT_EDGES);
    cr_assert_eq(lam_context_selection_modes(context), LAM_SELECT_EDGES);
    lam_highlight_style style = LAM_INIT(lam_highlight_style);
    cr_ok(lam_selection_set_style(lam_context_hover(context),
                                  LAM_DESC(lam_highlight_style, .line_width = 6)));
    cr_ok(lam_selection_get_style(lam_context_hover(context), &style));
    cr_near(style.line_width, 6, 0);
}

Test(read_back, a_volume_object_gives_the_volume_that_it_shows) {
    static const uint8_t voxels[8] = {0, 255};
    cr_ok(lam_volume_create(LAM_DESC(lam_volume_desc, .size = {2, 2, 2}, .voxels = voxels),
                            &world.arrays[0]));
    cr_ok(lam_volume_create_variant(world.arrays[0], NULL, &world.arrays[1]));
    cr_ok(lam_object_create_volume(world.arrays[0], &world.objects[0]));
    cr_assert_eq(lam_object_volume(world.objects[0]), world.arrays[0]);
    cr_ok(lam_object_set_volume(world.objects[0], world.arrays[1]));
    cr_assert_eq(lam_object_volume(world.objects[0]), world.arrays[1]);
    cr_assert_null(lam_object_volume(part));
}

Test(read_back, a_structure_gives_its_groups_and_its_children) {
    lam_structure **s = world.structures;
    cr_ok(lam_structure_create(scene, &s[0]));
    cr_ok(lam_structure_create(scene, &s[1]));
    cr_ok(lam_structure_add_group(s[1], lam_shape_mesh(box), NULL));
    cr_ok(lam_structure_connect(s[0], s[1]));
    cr_assert(lam_structure_group_count(s[0]) == 0 && lam_structure_group_count(s[1]) == 1);
    cr_assert_eq(lam_structure_group_array(s[1], 0), lam_shape_mesh(box));
    cr_assert(lam_structure_child_count(s[0]) == 1 && lam_structure_child(s[0], 0) == s[1]);
    cr_assert(!lam_structure_group_array(s[1], 1) && !lam_structure_child(s[0], 1));
}

Test(read_back, a_structure_gives_where_and_how_it_shows) {
    cr_ok(lam_structure_create(scene, &world.structures[0]));
    lam_structure *s = world.structures[0];
    cr_assert(!lam_structure_is_hidden_in(s, view) && !lam_structure_view(s));
    cr_ok(lam_structure_set_hidden_in(s, view, true));
    cr_ok(lam_structure_set_view(s, view));
    cr_ok(lam_structure_set_priority(s, 2));
    cr_ok(lam_structure_set_layer(s, LAM_LAYER_OVERLAY));
    cr_ok(lam_structure_set_highlight(s, (lam_color){0, 1, 0, 0.2F}));
    cr_ok(lam_structure_set_clip_planes(s, &(lam_clip_plane){{4, 0, 0, 2}}, 1));
    lam_structure_set_id(s, UINT64_MAX - 1);
    cr_assert(lam_structure_is_hidden_in(s, view) && lam_structure_view(s) == view);
    cr_assert(lam_structure_priority(s) == 2 && lam_structure_layer(s) == LAM_LAYER_OVERLAY);
    cr_near(lam_structure_highlight(s).g, 1, 1e-6);
    cr_near(lam_structure_highlight(s).a, 0.2, 1e-6);
    cr_assert_eq(lam_structure_id(s), UINT64_MAX - 1);
    const lam_clip_plane *planes;
    cr_assert(lam_structure_clip_planes(s, &planes) == 1 && planes[0].plane.d == 0.5);

    lam_element_style style = *LAM_DESC(lam_element_style, .hidden = true);
    cr_ok(lam_structure_set_element_style(s, 3, &style));
    cr_assert(lam_structure_get_element_style(s, 3, &style));
    lam_structure_clear_element_styles(s);
    cr_assert_not(lam_structure_get_element_style(s, 3, &style));
}

Test(read_back, a_scene_gives_its_views_and_layers) {
    cr_ok(lam_view_create(scene, NULL, &world.views[1]));
    cr_assert_eq(lam_scene_view_count(scene), 2);
    cr_assert(lam_scene_view(scene, 1) == world.views[1] && !lam_scene_view(scene, 2));
    lam_layer layer;
    cr_ok(lam_scene_insert_layer_before(
        scene, LAM_LAYER_TOP, LAM_DESC(lam_layer_settings, .name = "Sketch", .cull_size = 3),
        &layer));
    cr_assert_eq(lam_scene_layer_count(scene), 7);
    lam_layer_settings settings = LAM_INIT(lam_layer_settings);
    cr_ok(lam_scene_get_layer_settings(scene, layer, &settings));
    cr_assert(strcmp(settings.name, "Sketch") == 0 && settings.cull_size == 3);
}

Test(read_back, a_view_gives_its_background_its_lights_place_and_whether_it_is_active) {
    lam_background background = LAM_INIT(lam_background);
    cr_ok(lam_view_set_background(view, LAM_DESC(lam_background, .color = {0, 0.5F, 0, 1})));
    cr_ok(lam_view_get_background(view, &background));
    cr_near(background.color.g, 0.5, 0);
    cr_ok(lam_view_set_light_transform(view, lam_transform_translation((lam_vec3){0, 9, 0})));
    cr_near(lam_view_light_transform(view).m[1][3], 9, 0);
    cr_assert(lam_view_is_active(view));
    lam_view_set_active(view, false);
    cr_assert_not(lam_view_is_active(view));
}

Test(read_back, a_camera_gives_its_settings_and_its_pose_after_an_orbit) {
    lam_camera *camera;
    cr_ok(lam_camera_create(&camera));
    cr_ok(lam_camera_set_viewport(camera, 30, 20));
    cr_ok(lam_camera_set_up_axis(camera, LAM_UP_Y));
    cr_ok(lam_camera_set_projection(camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_set_fov(camera, 30));
    cr_assert(lam_camera_viewport(camera).width == 30 && lam_camera_viewport(camera).height == 20);
    cr_assert(lam_camera_up_axis(camera) == LAM_UP_Y &&
              lam_camera_projection(camera) == LAM_PERSPECTIVE);
    cr_near(lam_camera_fov(camera), 30, 1e-12);
    cr_ok(lam_camera_look_at(camera, (lam_vec3){0, 0, 5}, (lam_vec3){0}, (lam_vec3){0}));
    cr_ok(lam_camera_orbit(camera, (lam_vec3){0, 0, 1}, (lam_vec3){1, 0, 0}, acos(0)));
    cr_near_vec3(lam_camera_eye(camera), ((lam_vec3){0, -4, 1}), 1e-12);
    cr_near_vec3(lam_camera_up(camera), ((lam_vec3){0, 0, 1}), 1e-12);
    lam_camera_destroy(camera);
}

Test(read_back, a_controller_gives_its_settings_and_bindings) {
    cr_ok(lam_controller_create(context, LAM_DESC(lam_controller_settings, .zoom_step = 2),
                                &world.controllers[0]));
    lam_controller *controller = world.controllers[0];
    lam_controller_settings settings = LAM_INIT(lam_controller_settings);
    cr_ok(lam_controller_get_settings(controller, &settings));
    cr_near(settings.zoom_step, 2, 0);
    cr_assert_eq(lam_controller_binding(controller, LAM_TRIGGER_DRAG, LAM_BUTTON_LEFT, 0),
                 LAM_COMMAND_ORBIT);
    cr_ok(lam_controller_bind(controller, LAM_TRIGGER_DRAG, LAM_BUTTON_LEFT, 0, LAM_COMMAND_PAN));
    cr_assert_eq(lam_controller_binding(controller, LAM_TRIGGER_DRAG, LAM_BUTTON_LEFT, 0),
                 LAM_COMMAND_PAN);
}

Test(read_back, an_animated_camera_is_halfway_at_half_time_and_ends_at_its_goal) {
    lam_camera *camera = lam_view_camera(view);
    lam_camera *goal;
    cr_ok(lam_camera_create(&goal));
    cr_ok(lam_camera_look_at(camera, (lam_vec3){0, -5, 0}, (lam_vec3){0}, (lam_vec3){0}));
    lam_camera_copy(goal, camera);
    cr_ok(lam_camera_look_at(goal, (lam_vec3){8, -5, 0}, (lam_vec3){8, 0, 0}, (lam_vec3){0}));
    cr_ok(lam_controller_create(context, NULL, &world.controllers[0]));
    cr_ok(lam_controller_animate_camera(world.controllers[0], view, goal, 2));
    lam_camera_destroy(goal);
    for (int second = 0; second <= 2; second++) {
        cr_ok(lam_controller_tick(world.controllers[0], second));
        cr_near(lam_camera_target(camera).x, 4 * second, 1e-9);
    }
}

Test(read_back, a_mesh_gives_its_crease_angle) {
    static const float triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = 3, .positions = triangle, .crease_angle = 12),
        &world.shapes[1]));
    cr_near(lam_shape_crease_angle(world.shapes[1]), 12, 1e-6);
}

Test(read_back, a_font_lives_while_any_reference_does) {
    lam_font *font;
    cr_ok(lam_font_load_default(&font));
    cr_assert_eq(lam_font_ref(font), font);
    lam_font_unref(font);
    cr_assert_str_not_empty(lam_font_family(font));
    lam_font_unref(font);
}

Test(read_back, the_runtime_gives_its_threads_and_keeps_a_block_that_grows) {
    cr_ok(lam_set_thread_count(5));
    cr_assert_eq(lam_thread_count(), 5);
    char *block = lam_realloc(NULL, 1, 1);
    *block = 'x';
    cr_assert_null(lam_realloc(block, SIZE_MAX, 2));
    block = lam_realloc(block, 1 << 20, 1);
    cr_assert_eq(*block, 'x');
    lam_free(block);
}
