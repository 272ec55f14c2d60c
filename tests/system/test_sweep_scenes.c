/* Whole runs that edit, cut, annotate and select in a small assembly. */
#include "tests/system/sweep.h"

#define CONTEXT world.contexts[0]
#define VIEW world.views[0]

enum { ASSEMBLY, BLOCK, PIN, COPY, FIRST_FREE };

static const char *driver = "software";

static void show_assembly(void) {
    lam_object **objects = world.objects;
    sweep_open(driver);
    STEP(lam_shape_create_box((lam_vec3){-3, -3, -2}, (lam_vec3){3, 3, 0}, &world.shapes[0]));
    STEP(lam_shape_create_cylinder(1, 3, LAM_DESC(lam_facet_desc, 45), &world.shapes[1]));
    STEP(lam_object_create_group(&objects[ASSEMBLY]));
    for (int i = 0; i < 2; i++) {
        STEP(lam_object_create_shape(world.shapes[i], &objects[BLOCK + i]));
        STEP(lam_object_set_id(objects[BLOCK + i], 7 + i));
        STEP(lam_object_add_child(objects[ASSEMBLY], objects[BLOCK + i]));
    }
    STEP(lam_context_display(CONTEXT, objects[ASSEMBLY]));
    STEP(lam_view_fit(VIEW, 0.2));
}

static void edit(void) {
    lam_object **objects = world.objects;
    show_assembly();
    STEP(lam_object_create_instance(objects[ASSEMBLY], &objects[COPY]));
    STEP(lam_object_set_transform(objects[COPY], lam_transform_translation((lam_vec3){0, 3, 2})));
    STEP(lam_context_display(CONTEXT, objects[COPY]));
    sweep_draw();
    STEP(lam_object_set_color(objects[ASSEMBLY], lam_rgb(0xC04020)));
    STEP(lam_object_set_transparency(objects[PIN], 0.5));
    STEP(lam_object_set_element_color(objects[BLOCK], LAM_OWNER_FACE, 5, lam_rgb(0x2040C0)));
    STEP(lam_object_set_shape(objects[PIN], world.shapes[0], NULL, NULL));
    STEP(lam_object_set_explosion(objects[ASSEMBLY], 0.5));
    sweep_draw();
    lam_layer layer;
    STEP(lam_scene_insert_layer_before(lam_context_scene(CONTEXT), LAM_LAYER_TOP, NULL, &layer));
    STEP(lam_object_set_layer(objects[BLOCK], layer));
    STEP(lam_object_add_child(objects[COPY], objects[PIN]));
    STEP(lam_context_set_display_mode(CONTEXT, VIEW, LAM_DISPLAY_WIREFRAME));
    STEP(lam_object_set_hidden_in(objects[PIN], VIEW, true));
    sweep_draw();
}

static void cut(void) {
    show_assembly();
    const lam_clip_plane planes[] = {{{0, 1, 0, 0.2}}, {{-1, 0, 0, 0.3}, true}, {{0, 0, -1, 2}}};
    STEP(lam_context_set_section(CONTEXT, VIEW, planes, 2));
    sweep_draw();
    STEP(lam_object_set_clip_planes(world.objects[PIN], &planes[2], 1));
    STEP(lam_context_hover_at(CONTEXT, VIEW, 22, 26, NULL));
    sweep_draw();
    STEP(lam_context_set_section(CONTEXT, VIEW, planes, 1));
    sweep_draw();
}

static void hide_lines(void) {
    show_assembly();
    STEP(lam_object_set_edge_style(world.objects[BLOCK],
                                   LAM_DESC(lam_edge_style, .dash_hidden = true)));
    STEP(lam_context_set_display_mode(CONTEXT, NULL, LAM_DISPLAY_HIDDEN_LINE));
    sweep_draw();
    lam_drawing *drawing;
    STEP(lam_context_create_drawing(CONTEXT,
                                    LAM_DESC(lam_drawing_desc, .camera = lam_view_camera(VIEW),
                                             .clip_planes = &(lam_clip_plane){{0, 1, 0, 0.2}},
                                             .clip_plane_count = 1),
                                    &drawing));
    sweep_note(world_hash(0, drawing->points, drawing->point_count * sizeof(lam_vec3)));
    lam_drawing_destroy(drawing);
}

static void annotate(void) {
    lam_object **made = &world.objects[FIRST_FREE];
    show_assembly();
    STEP(lam_label_create(LAM_DESC(lam_text_desc, "Ø8", .backing = lam_rgb(0xFFFF00)), &made[0]));
    STEP(lam_label_create(LAM_DESC(lam_text_desc, "o", .right = {1}, .up = {0, 0, 1}, .size = 6),
                          &made[1]));
    STEP(lam_dimension_create(LAM_DESC(lam_dimension_desc, {-3, -3}, {3, -3}), &made[2]));
    STEP(lam_grid_create(NULL, &made[3]));
    for (int i = 0; i < 4; i++)
        STEP(lam_context_display(CONTEXT, made[i]));
    sweep_draw();
    STEP(lam_label_set(made[0], LAM_DESC(lam_text_desc, "88")));
    STEP(lam_view_set_pixel_ratio(VIEW, 1.5));
    sweep_draw();
}

/* What a listener makes of the events, which must add up to the set whatever fails. */
static void count_owners(const lam_selection_event *event, void *count) {
    *(size_t *)count += event->added_count - event->removed_count;
}

static void select_things(void) {
    static size_t heard;
    heard = 0;
    show_assembly();
    lam_selection *named;
    STEP(lam_context_add_selection(CONTEXT, "first",
                                   LAM_DESC(lam_highlight_style, .show_through = true), &named));
    lam_selection *selection = lam_context_selection(CONTEXT);
    STEP(lam_selection_add_callback(selection, count_owners, &heard));
    STEP(lam_selection_apply_object(named, LAM_SCHEME_ADD, world.objects[PIN]));
    lam_context_set_selection_modes(CONTEXT,
                                    LAM_SELECT_FACES | LAM_SELECT_EDGES | LAM_SELECT_VERTICES);
    STEP(lam_context_cycle_hover(CONTEXT, VIEW, 24, 30, NULL, 2));
    STEP(lam_context_select_at(CONTEXT, VIEW, 12, 27, NULL, LAM_SCHEME_TOGGLE));
    sweep_draw();
    STEP(lam_context_select_region(CONTEXT, VIEW,
                                   LAM_DESC(lam_region, {0, 0, 30, 48}, .visible_only = true), NULL,
                                   LAM_SCHEME_REPLACE));
    STEP(lam_object_set_shape(world.objects[BLOCK], world.shapes[1], NULL, NULL));
    sweep_draw();
    /* News that lacked the memory goes out with the next change. */
    STEP(lam_object_set_priority(world.objects[PIN], 6));
    STEP(lam_object_set_priority(world.objects[PIN], 5));
    cr_assert(heard > 0 && heard == lam_selection_count(selection));
    STEP(lam_selection_isolate(named));
    sweep_draw();
}

static void send(lam_pointer_action action, double x, double y) {
    STEP(lam_controller_pointer(world.controllers[0], LAM_DESC(lam_pointer_event, action,
                                                               LAM_BUTTON_LEFT, .x = x, .y = y)));
}

static void drag(void) {
    lam_object **manipulator = &world.objects[FIRST_FREE];
    show_assembly();
    STEP(lam_camera_zoom(lam_view_camera(VIEW), (lam_vec3){0, 0, -2}, 0.6));
    STEP(lam_controller_create(CONTEXT, NULL, &world.controllers[0]));
    STEP(lam_manipulator_create(LAM_DESC(lam_manipulator_desc, 20, .handles = LAM_HANDLE_AXES),
                                manipulator));
    STEP(lam_manipulator_attach(*manipulator, &world.objects[PIN], 1));
    STEP(lam_context_display(CONTEXT, *manipulator));
    sweep_draw();
    const lam_vec3 center = lam_camera_project(lam_view_camera(VIEW), (lam_vec3){0, 0, 1.5});
    send(LAM_POINTER_PRESS, center.x, center.y - 12);
    /* A step that lacks memory is reported to the callback alone, and the next makes up for it. */
    send(LAM_POINTER_MOVE, center.x, center.y - 6);
    send(LAM_POINTER_MOVE, center.x, center.y - 6);
    send(LAM_POINTER_RELEASE, center.x, center.y - 6);
    cr_assert(lam_object_transform(world.objects[PIN]).m[2][3] < 0);
    sweep_draw();
}

static void use_effects(void) {
    show_assembly();
    STEP(lam_object_set_transparency(world.objects[PIN], 0.5));
    STEP(lam_view_set_effects(VIEW,
                              LAM_DESC(lam_effects, .antialiasing = LAM_AA_FXAA, .ssao = true)));
    sweep_draw();
    uint64_t ids[48 * 48];
    STEP(lam_view_read_ids(VIEW, ids, LAMI_COUNT(ids)));
    sweep_note(world_hash(0, ids, sizeof ids));
}

#define SWEEP(name, story, stride)                                                                 \
    Test(sweep, name) {                                                                            \
        world_start();                                                                             \
        sweep_run(story, stride);                                                                  \
    }

SWEEP(a_run_of_edits, edit, 5)
SWEEP(a_run_with_sections, cut, 5)
SWEEP(a_run_with_hidden_lines, hide_lines, 5)
SWEEP(a_run_with_text, annotate, 11)
SWEEP(a_run_of_selections, select_things, 5)
SWEEP(a_run_with_a_drag, drag, 7)
SWEEP(a_run_with_effects, use_effects, 11)

Test(sweep, a_run_of_edits_on_opengl) {
    if (!world_is_full_test())
        cr_skip_test("LAMINA_TEST_FULL is not set");
    world_start();
    world_require_opengl();
    driver = "opengl";
    sweep_run(edit, 1);
}

/* The parts are children that were never moved, and one has a live instance in another context. */
static void animate_parts(void) {
    lam_object **objects = world.objects;
    sweep_open("software");
    STEP(lam_context_create(NULL, &world.contexts[1]));
    STEP(lam_controller_create(world.contexts[0], NULL, &world.controllers[0]));
    lam_controller *controller = world.controllers[0];
    STEP(lam_object_create_group(&objects[0]));
    STEP(lam_context_display(world.contexts[0], objects[0]));
    for (int i = 1; i <= 3; i++) {
        STEP(lam_object_create_group(&objects[i]));
        STEP(lam_object_add_child(objects[0], objects[i]));
        STEP(lam_controller_animate_object(controller, objects[i],
                                           lam_transform_translation((lam_vec3){i, 0, 0}), 2));
    }
    STEP(lam_object_create_instance(objects[1], &objects[4]));
    STEP(lam_context_display(world.contexts[1], objects[4]));
    for (int now = 0; now <= 2; now++) {
        STEP(lam_controller_tick(controller, now));
        for (int i = 1; i <= 3; i++)
            cr_near(lam_object_transform(objects[i]).m[0][3], i * now / 2.0, 1e-12);
    }
}

Test(sweep, a_tick_moves_every_part_or_none_and_loses_no_animation) {
    world_start();
    sweep_run(animate_parts, 1);
}
