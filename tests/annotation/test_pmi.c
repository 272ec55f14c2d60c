/* PMI and saved views, on a plate with two annotations to its right. */
#include "tests/context/viewer.h"

typedef struct annotated {
    lam_object *plate, *group, *pmi[2];
    uint64_t top_face;
} annotated;

/* A square of 20 units, drawn as a line round a filled half. */
static lam_object *add_pmi(const annotated *model, float y) {
    const float corners[] = {60, y, 0, 80, y, 0, 80, y + 20, 0, 60, y + 20, 0};
    const uint32_t outline[] = {0, 1, 1, 2, 2, 3, 3, 0};
    lam_array *lines, *triangles;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = 4,
                                    .positions = corners, .index_count = 8, .indices = outline),
                           &lines));
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_TRIANGLES, .vertex_count = 3,
                                    .positions = corners),
                           &triangles));
    const lam_pmi_target top = {lam_object_shape(model->plate), model->top_face, LAM_OWNER_FACE};
    lam_object *pmi;
    cr_ok(lam_pmi_create(LAM_DESC(lam_pmi_desc, .text = "A", .lines = lines, .triangles = triangles,
                                  .targets = &top, .target_count = 1, .kind = LAM_PMI_DATUM),
                         &pmi));
    cr_ok(lam_object_add_child(model->group, pmi));
    lam_object_unref(pmi);
    lam_array_unref(lines);
    lam_array_unref(triangles);
    return pmi;
}

static annotated show_plate(test_viewer *viewer) {
    annotated model = {
        viewer_show_box(viewer, lami_vec3(-40, -40, -5), lami_vec3(40, 40, 0), 0xC0C0C0)};
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(lam_object_shape(model.plate), &topology));
    for (uint32_t i = 0; i < topology->face_count; i++)
        if (topology->faces[i].direction.z > 0.5)
            model.top_face = topology->faces[i].id;
    cr_ok(lam_pmi_create_group(&model.group));
    cr_ok(lam_object_add_child(model.plate, model.group));
    lam_object_unref(model.group);
    model.pmi[0] = add_pmi(&model, 10);
    model.pmi[1] = add_pmi(&model, -30);
    return model;
}

static bool shows(const lam_object *object) {
    return lam_context_status(lam_object_context(object), object) == LAM_OBJECT_DISPLAYED;
}

Test(pmi, reads_back_and_finds_its_part_in_an_instance_too) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    const annotated model = show_plate(&viewer);
    const lam_pmi_desc *desc = lam_pmi_get(model.pmi[0]);
    cr_assert(strcmp(desc->text, "A") == 0 && desc->type[0] == 0 && desc->target_count == 1);
    cr_assert_str_eq(lam_pmi_kind_name(desc->kind), "datum");
    cr_assert(!lam_pmi_get(model.group) && lam_object_is_annotation(model.group));
    cr_assert(!lam_object_is_annotation(model.plate) && !lam_pmi_target_object(model.pmi[0], 1));
    cr_assert_eq(lam_pmi_target_object(model.pmi[0], 0), model.plate);

    lam_object *copy, *refused;
    cr_ok(lam_object_create_instance(model.plate, &copy));
    cr_assert_eq(lam_pmi_target_object(lam_object_first_child(lam_object_first_child(copy)), 0),
                 copy);
    lam_object_unref(copy);
    cr_fails(lam_pmi_create(LAM_DESC(lam_pmi_desc, .lines = desc->triangles), &refused),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_pmi_create(LAM_DESC(lam_pmi_desc, .target_count = 1), &refused),
             LAM_ERROR_ARGUMENT);
    viewer_close(&viewer);
}

static uint32_t pixel_at(test_viewer *viewer, double x, double y) {
    fixture_draw(&viewer->f);
    return fixture_pixel_at(&viewer->f, x, y, 0);
}

VIEWER_TEST(pmi, stands_out_from_the_background_and_is_not_cut_away) {
    const annotated model = show_plate(viewer);
    cr_ok(lam_view_set_clip_planes(viewer->f.view, &(lam_clip_plane){{-1, 0, 0, 0}}, 1));
    cr_assert_gt(test_color_distance(pixel_at(viewer, 76, 14), 0xFFFFFFFF), 200);
    cr_ok(lam_view_set_background(viewer->f.view,
                                  LAM_DESC(lam_background, .color = lam_rgb(0x202020))));
    cr_assert_gt(test_color_distance(pixel_at(viewer, 76, 14), 0x202020FF), 150);
    cr_ok(lam_object_set_color(lam_context_defaults(viewer->context), lam_rgb(0x00FF00)));
    cr_ok(lam_object_set_color(model.pmi[1], lam_rgb(0xFF0000)));
    cr_assert_gt(test_color_distance(pixel_at(viewer, 76, 14), 0x00FF00FF), 100);
    cr_assert_leq(test_color_distance(pixel_at(viewer, 76, -26), 0xFF0000FF), 2);
}

typedef struct sketch {
    lam_vec3 points[128];
    size_t count;
} sketch;

/* `path` has two digits for each point, in steps of 3 from `x` and `y`. */
static void add_stroke(sketch *s, double x, double y, const char *path) {
    for (; path[2]; path += 2)
        for (int end = 0; end < 4; end += 2)
            s->points[s->count++] =
                lami_vec3(x + 3 * (path[end] - '0'), y + 3 * (path[end + 1] - '0'), 0);
}

static void add_line(sketch *s, double x, double y, double to_x, double to_y) {
    s->points[s->count++] = lami_vec3(x, y, 0);
    s->points[s->count++] = lami_vec3(to_x, to_y, 0);
}

/* "-PS" and below it a frame of "P|S", from `left` on. Each has a leader that starts at `side`
 * times x = 10, and the upper one has an arrowhead. */
static lam_object *create_callouts(double left, double side, lam_vec3 right) {
    static const char *const letters[] = {"0004343202", "003032020434"};
    sketch s = {0};
    add_line(&s, left, 36, left + 24, 36);
    for (int i = 0; i < 2; i++) {
        add_stroke(&s, left + 30 + 14 * i, 30, letters[i]);
        add_stroke(&s, left + 5 + 34 * i, -36, letters[i]);
        add_line(&s, left, -42 + 24 * i, left + 53, -42 + 24 * i);
        add_line(&s, left + 53 * i, -42, left + 53 * i, -18);
    }
    add_line(&s, left + 18, -42, left + 18, -18);
    add_line(&s, side * 10, -30, side * -80, -70);
    add_line(&s, side * 7, 36, side * -10, 36);
    add_line(&s, side * -10, 36, side * -60, 80);
    add_line(&s, side * -60, 80, side * -56, 70);
    lam_array *lines;
    lam_object *pmi;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = s.count,
                                    .double_positions = &s.points[0].x),
                           &lines));
    cr_ok(lam_pmi_create(
        LAM_DESC(lam_pmi_desc, .lines = lines, .right = right, .up = {0, right.x, 0}), &pmi));
    lam_array_unref(lines);
    return pmi;
}

typedef struct ink_map {
    double cells[VIEWER_HEIGHT / 4][VIEWER_WIDTH / 4];
} ink_map;

static void map_ink(test_viewer *viewer, ink_map *out) {
    fixture_draw(&viewer->f);
    for (int y = 0; y < VIEWER_HEIGHT / 4; y++)
        for (int x = 0; x < VIEWER_WIDTH / 4; x++)
            out->cells[y][x] = viewer_ink(viewer, (lam_rect){4 * x, 4 * y, 4, 4});
}

static void expect_ink(test_viewer *viewer, const ink_map *wanted) {
    static ink_map found;
    map_ink(viewer, &found);
    for (int y = 0; y < VIEWER_HEIGHT / 4; y++)
        for (int x = 0; x < VIEWER_WIDTH / 4; x++)
            cr_assert_lt(fabs(found.cells[y][x] - wanted->cells[y][x]), 1.5, "at %d, %d", x, y);
}

static void map_callouts(test_viewer *viewer, double left, double side, ink_map *out) {
    lam_object *plain = create_callouts(left, side, lami_vec3(0, 0, 0));
    viewer_show(viewer, plain);
    map_ink(viewer, out);
    cr_ok(lam_context_remove(viewer->context, plain));
}

VIEWER_TEST(pmi, reads_the_right_way_from_behind_and_its_leaders_stay) {
    static ink_map front, back;
    map_callouts(viewer, 10, 1, &front);
    map_callouts(viewer, -63, -1, &back);
    lam_object *pmi = create_callouts(10, 1, lami_vec3(2, 0, 0));
    viewer_show(viewer, pmi);
    expect_ink(viewer, &front);
    lam_camera *camera = lam_view_camera(viewer->f.view);
    cr_ok(lam_camera_orbit(camera, lami_vec3(0, 0, 0), lami_vec3(0, 1, 0), LAMI_PI));
    expect_ink(viewer, &back);
    cr_assert_eq(viewer_pick(viewer, VIEWER_WIDTH / 2 - 55, VIEWER_HEIGHT / 2 - 36), pmi);
    cr_ok(lam_camera_orbit(camera, lami_vec3(0, 0, 0), lami_vec3(0, 1, 0), LAMI_PI));
    expect_ink(viewer, &front);
    cr_ok(lam_object_set_transform(pmi, lami_frame(lami_vec3(-1, 0, 0), lami_vec3(0, 1, 0),
                                                   lami_vec3(0, 0, 1), lami_vec3(0, 0, 0))));
    expect_ink(viewer, &back);
}

Test(pmi, is_turned_over_whole_or_not_at_all) {
    test_watch_allocations();
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    static ink_map back;
    lam_object *refused;
    cr_fails(lam_pmi_create(LAM_DESC(lam_pmi_desc, .right = {1, 0, 0}), &refused),
             LAM_ERROR_ARGUMENT);
    map_callouts(&viewer, -63, -1, &back);
    viewer_show(&viewer, create_callouts(10, 1, lami_vec3(1, 0, 0)));
    cr_ok(lam_camera_orbit(lam_view_camera(viewer.f.view), lami_vec3(0, 0, 0), lami_vec3(0, 1, 0),
                           LAMI_PI));
    lam_status status = LAM_ERROR_MEMORY;
    for (size_t count = 1; status != LAM_OK; count++) {
        cr_assert_eq(status, LAM_ERROR_MEMORY);
        test_fail_allocation(count);
        status = lam_view_redraw(viewer.f.view);
        test_fail_allocation(0);
    }
    expect_ink(&viewer, &back);
    viewer_close(&viewer);
}

VIEWER_TEST(pmi, highlights_its_faces_while_it_is_hovered_or_selected) {
    const annotated model = show_plate(viewer);
    lam_context *context = viewer->context;
    const uint32_t plain = pixel_at(viewer, 0, 0);
    const int x = VIEWER_WIDTH / 2 + 76, y = VIEWER_HEIGHT / 2 - 14;
    cr_ok(lam_context_hover_at(context, viewer->f.view, x, y, NULL));
    cr_assert_gt(test_color_distance(pixel_at(viewer, 0, 0), plain), 20);
    lam_selection_clear(lam_context_hover(context));
    cr_assert_eq(pixel_at(viewer, 0, 0), plain);

    cr_ok(lam_context_select_at(context, viewer->f.view, x, y, NULL, LAM_SCHEME_REPLACE));
    lam_selection *selection = lam_context_selection(context);
    lam_selection *targets = lam_context_find_selection(context, LAM_PMI_TARGETS);
    const lam_owner top = lam_object_part_owner(model.plate, LAM_OWNER_FACE, model.top_face);
    cr_assert(lam_selection_count(selection) == 1 && lam_selection_contains(targets, top));
    cr_assert_gt(test_color_distance(pixel_at(viewer, 0, 0), plain), 20);

    cr_assert_leq(test_color_distance(pixel_at(viewer, 61.5, 22.5), 0xFFFFFFFF), 30); /* No blot. */

    /* The face stays lit while another annotation of it is selected. */
    cr_ok(lam_selection_apply_object(selection, LAM_SCHEME_ADD, model.pmi[1]));
    cr_ok(lam_context_erase(context, model.pmi[0]));
    cr_assert_eq(lam_selection_count(targets), 1);
    cr_ok(lam_context_remove(context, model.pmi[1]));
    cr_assert(lam_selection_count(targets) == 0 && pixel_at(viewer, 0, 0) == plain);
}

Test(saved_view, brings_back_the_camera_the_section_and_what_showed) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_view *view = viewer.f.view;
    lam_camera *camera = lam_view_camera(view);
    const annotated model = show_plate(&viewer);
    lam_object *other = viewer_show_box(&viewer, lami_vec3(0, 0, 0), lami_vec3(9, 9, 9), 0xFF0000);
    cr_ok(lam_object_add_child(model.plate, other));
    cr_ok(lam_context_erase(viewer.context, other));
    cr_ok(lam_context_erase(viewer.context, model.pmi[1]));
    cr_ok(lam_context_set_section(viewer.context, view, &(lam_clip_plane){{1, 0, 0, 7}}, 1));
    const lam_vec3 eye = lam_camera_eye(camera);
    lam_saved_view *saved;
    cr_ok(lam_saved_view_capture(view, model.plate, "Mine", &saved));
    cr_assert_str_eq(lam_saved_view_get(saved)->name, "Mine");

    cr_ok(lam_context_display_all(viewer.context));
    cr_ok(lam_context_erase(viewer.context, model.group));
    cr_ok(lam_context_set_section(viewer.context, view, NULL, 0));
    cr_ok(lam_camera_set_standard_view(camera, LAM_VIEW_LEFT));
    cr_ok(lam_camera_set_projection(camera, LAM_PERSPECTIVE));
    cr_ok(lam_object_set_transform(model.plate,
                                   (lam_transform){{{2, 0, 0, 100}, {0, 2, 0, 0}, {0, 0, 2, 0}}}));
    cr_ok(lam_saved_view_apply(saved, view));
    cr_assert(shows(model.pmi[0]) && !shows(model.pmi[1]) && !shows(other));
    cr_near_vec3(lam_camera_eye(camera), lami_along(lami_vec3(100, 0, 0), eye, 2), 1e-6);
    cr_near(lam_camera_height(camera), 2 * VIEWER_HEIGHT, 1e-6);
    cr_assert_eq(lam_camera_projection(camera), LAM_ORTHOGRAPHIC);
    const lam_clip_plane *planes;
    cr_assert(lam_view_clip_planes(view, &planes) == 1 &&
              lam_context_has_section(viewer.context, view));
    cr_near(-planes->plane.d / planes->plane.a, 100 - 14, 1e-9);

    cr_ok(lam_context_remove(viewer.context, model.plate));
    cr_fails(lam_saved_view_apply(saved, view), LAM_ERROR_STATE);
    lam_saved_view_unref(lam_saved_view_ref(saved));
    lam_saved_view_unref(saved);
    viewer_close(&viewer);
}

Test(saved_view, is_made_and_applied_whole_or_not_at_all) {
    test_watch_allocations();
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    const annotated model = show_plate(&viewer);
    cr_ok(lam_context_erase(viewer.context, model.pmi[1]));
    lam_saved_view_desc desc = {sizeof desc, "B", model.plate, .annotations = &model.pmi[1],
                                .annotation_count = 1};
    lam_saved_view *saved;
    cr_fails(lam_saved_view_create(&desc, &saved), LAM_ERROR_ARGUMENT); /* It looks nowhere. */
    desc.eye = lami_vec3(0, -9, 0);
    lam_status status = LAM_ERROR_MEMORY;
    for (size_t count = 1; status != LAM_OK; count++) {
        cr_assert(status == LAM_ERROR_MEMORY && shows(model.pmi[0]) && !shows(model.pmi[1]));
        cr_near(lam_camera_direction(lam_view_camera(viewer.f.view)).z, -1, 1e-12);
        test_fail_allocation(count);
        status = lam_saved_view_create(&desc, &saved);
        if (status == LAM_OK)
            status = lam_saved_view_apply(saved, viewer.f.view);
        test_fail_allocation(0);
        lam_saved_view_unref(saved);
    }
    cr_assert(!shows(model.pmi[0]) && shows(model.pmi[1]));
    viewer_close(&viewer);
}
