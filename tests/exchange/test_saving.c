/* Saving as GLB and STL, and what comes back. */
#include "base/linear.h"
#include "tests/exchange/saved_scene.h"

#include <lamina/annotation.h>
#include <lamina/elements.h>
#include <lamina/pick.h>
#include <lamina/section.h>
#include <lamina/software.h>
#include <lamina/solids.h>
#include <lamina/target.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static char warnings[4096];

static void note_warning(const lam_warning_event *event, void *user) {
    (void)user;
    snprintf(warnings + strlen(warnings), sizeof warnings - strlen(warnings), "%s\n", event->text);
}

static const lam_model_info millimetres = {sizeof millimetres, .unit = 0.001};

/* As a reader that does not know the extension sees it. */
static const lam_model_info *read_standard_part(test_file glb) {
    return test_read(test_edit_glb(glb, "LAMINA_model", "OTHER_model"), NULL);
}

static lam_object *create_cube(double size) {
    lam_shape *shape;
    lam_object *cube;
    cr_ok(lam_shape_create_box((lam_vec3){0, 0, 0}, (lam_vec3){size, size, size}, &shape));
    cr_ok(lam_object_create_shape(shape, &cube));
    lam_shape_unref(shape);
    return cube;
}

static lam_object *add_cube(lam_object *parent, const char *name) {
    lam_object *cube = create_cube(1);
    cr_ok(lam_object_set_name(cube, name));
    cr_ok(lam_object_add_child(parent, cube));
    lam_object_unref(cube);
    return cube;
}

static lam_image *draw(test_stage stage) {
    lam_driver *driver;
    lam_target *target;
    lam_image *image;
    cr_ok(lam_software_driver_create(NULL, &driver));
    cr_ok(
        lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 240, .height = 180), &target));
    cr_ok(lam_view_set_target(stage.view, target));
    cr_ok(lam_view_render(stage.view, LAM_DESC(lam_render_desc, .width = 240, .height = 180),
                          &image));
    cr_ok(lam_view_set_target(stage.view, NULL));
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    return image;
}

static void check_same_picks(test_stage a, test_stage b) {
    size_t hits = 0;
    lam_context_set_selection_modes(a.context, 1U << LAM_OWNER_FACE | 1U << LAM_OWNER_EDGE);
    lam_context_set_selection_modes(b.context, 1U << LAM_OWNER_FACE | 1U << LAM_OWNER_EDGE);
    for (int i = 0; i < 24 * 18; i++) {
        lam_hit first = LAM_INIT(lam_hit), second = LAM_INIT(lam_hit);
        cr_ok(lam_context_pick(a.context, a.view, i % 24 * 10, i / 24 * 10, NULL, &first));
        cr_ok(lam_context_pick(b.context, b.view, i % 24 * 10, i / 24 * 10, NULL, &second));
        cr_assert(!first.object == !second.object);
        if (!first.object)
            continue;
        hits++;
        cr_assert_str_eq(lam_object_name(first.object), lam_object_name(second.object));
        /* Where two edges meet, the last bit of the camera decides between them. */
        const bool is_at_corner = first.owner.kind == LAM_OWNER_EDGE && first.distance > 0;
        cr_assert(first.owner.kind == second.owner.kind &&
                  (first.index == second.index || is_at_corner));
        cr_near_vec3(first.point, second.point, 1e-9);
    }
    cr_assert(hits > 0);
}

/* Restores the latest model, and compares it with what was saved. */
static void check_looks_the_same(test_stage source) {
    const test_stage reopened = test_stage_open();
    cr_ok(lam_model_restore(test_model(), reopened.view, LAM_STATE_ALL));
    lam_image *before = draw(source), *after = draw(reopened);
    cr_assert(test_images_equal(before, after));
    check_same_picks(source, reopened);
    lam_image_unref(before);
    lam_image_unref(after);
    test_stage_close(reopened);
}

Test(saving, all_of_a_scene_comes_back) {
    test_read(test_scene_file(), NULL);
    test_scene_check();
}

Test(saving, a_reopened_scene_gives_the_same_picture_and_picks) {
    const test_stage stage = test_stage_open();
    test_scene_display(stage);
    test_read(test_scene_file(), NULL);
    check_looks_the_same(stage);
    test_stage_close(stage);
}

static void check_same_info(const lam_model_info *a, const lam_model_info *b) {
    cr_assert_str_eq(a->format, b->format);
    cr_assert(a->unit == b->unit && a->up == b->up && a->objects == b->objects &&
              a->shapes == b->shapes && a->solids == b->solids && a->faces == b->faces &&
              a->triangles == b->triangles && a->lines == b->lines && a->points == b->points &&
              a->annotations == b->annotations);
    cr_near_vec3(a->box.min, b->box.min, 0);
    cr_near_vec3(a->box.max, b->box.max, 0);
}

/* Reads a file, and saves it with its restored state. `info` is what it was saved with, or NULL. */
static void check_saves_the_same(test_file file, const lam_model_info *info) {
    test_read(file, NULL);
    lam_model *model = test_model();
    const test_stage stage = test_stage_open();
    cr_ok(lam_model_restore(model, stage.view, LAM_STATE_ALL));
    const test_file again = test_save_tree(
        lam_model_root(model), LAM_DESC(lam_save_desc, .models = &model, .model_count = 1,
                                        .info = info, .view = stage.view));
    test_stage_close(stage);
    cr_assert(again.size == file.size && memcmp(again.bytes, file.bytes, file.size) == 0);
}

Test(saving, a_reopened_scene_is_saved_as_the_same_bytes) {
    check_saves_the_same(test_scene_file(),
                         LAM_DESC(lam_model_info, .format = "STEP", .unit = 0.001));
}

static lam_vec3 random_vector(test_random *random) {
    const double x = test_random_between(random, -9, 9), y = test_random_between(random, -9, 9);
    return lami_vec3(x, y, test_random_between(random, -9, 9));
}

/* Many of its normals lie in the plane of two axes, where their packing folds. */
static lam_object *create_random_mesh(test_random *random) {
    enum { COUNT = 150 };
    float positions[3 * COUNT], normals[3 * COUNT];
    for (size_t i = 0; i < (size_t)3 * COUNT; i++) {
        positions[i] = (float)test_random_between(random, -9, 9);
        normals[i] = (float)test_random_between(random, -1, 1);
        normals[i] *= i % 4 == 0 ? 1e-8F : 1;
    }
    lam_shape *shape;
    lam_object *group, *mesh;
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = COUNT, .positions = positions, .normals = normals),
        &shape));
    cr_ok(lam_object_create_shape(shape, &mesh));
    lam_shape_unref(shape);
    cr_ok(lam_object_create_group(&group));
    cr_ok(lam_object_add_child(group, mesh));
    lam_object_unref(mesh);
    return group;
}

Test(saving, no_normal_camera_or_section_drifts_from_one_save_to_the_next) {
    test_random random = {16};
    for (int round = 0; round < 40; round++) {
        const test_stage stage = test_stage_open();
        lam_object *mesh = create_random_mesh(&random);
        cr_ok(lam_context_display(stage.context, mesh));
        lam_camera *camera = lam_view_camera(stage.view);
        cr_ok(lam_camera_set_projection(camera, round % 2 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        const lam_vec3 axis = random_vector(&random), across = random_vector(&random);
        cr_ok(lam_camera_orbit(camera, random_vector(&random), axis, round));
        cr_ok(lam_context_set_section(stage.context, stage.view,
                                      &(lam_clip_plane){{across.x, across.y, across.z, 1}}, 1));
        const test_file file =
            test_save_tree(mesh, LAM_DESC(lam_save_desc, .info = &millimetres, .view = stage.view));
        lam_object_unref(mesh);
        test_stage_close(stage);
        check_saves_the_same(file, &millimetres);
    }
}

static void check_round_trip(const char *relative) {
    lam_model *source;
    cr_ok(lam_model_read(test_data_path(relative), NULL, &source));
    const test_stage stage = test_stage_open();
    cr_ok(lam_model_restore(source, stage.view, LAM_STATE_ALL));
    cr_ok(lam_view_fit(stage.view, 0.1));
    const test_file file =
        test_save_tree(lam_model_root(source), LAM_DESC(lam_save_desc, .models = &source,
                                                        .model_count = 1, .view = stage.view));
    check_same_info(lam_model_get_info(source), test_read(file, NULL));
    cr_assert(lam_model_view_count(source) == lam_model_view_count(test_model()) &&
              lam_model_layer_count(source) == lam_model_layer_count(test_model()));
    check_looks_the_same(stage);
    test_stage_close(stage);
    lam_model_destroy(source);
    check_saves_the_same(file, NULL);
}

Test(saving, public_files_reopen_as_they_were) {
    static const char *const quick[] = {
        "models/gltf/NegativeScaleTest.glb", "models/gltf/OrientationTest.glb",
        "models/gltf/VertexColorTest.glb", "models/3mf/dodeca_chain_loop_color.3mf"};
    static const char *const steps[] = {"as1-oc-214.stp",
                                        "nist_ctc_01_asme1_ap242.stp",
                                        "abstract_pca.step",
                                        "box_sides_solidworks_inch.STEP",
                                        "nist_ctc_05_asme1_ap242-e1.stp",
                                        "nist_ftc_06_asme1_ap242-e2.stp",
                                        "nist_ftc_08_asme1_ap242-e1-tg.stp",
                                        "promicro_pcb_fusion.step",
                                        "s1-c5-214/s1-c5-214.stp"};
    for (size_t i = 0; i < sizeof quick / sizeof *quick; i++)
        check_round_trip(quick[i]);
    const size_t count = getenv("LAMINA_TEST_FULL") ? sizeof steps / sizeof *steps : 2;
    for (size_t i = 0; HAVE_OCCT && i < count; i++) {
        char path[200];
        snprintf(path, sizeof path, "models/step/%s", steps[i]);
        check_round_trip(path);
    }
}

/* Where the corners of a cube are tells any affine transform. */
Test(saving, other_readers_find_any_transform_in_metres_with_y_up) {
    test_random random = {16};
    for (int trial = 0; trial < 200; trial++) {
        lam_transform t;
        for (int i = 0; i < 12; i++)
            t.m[i / 4][i % 4] = trial % 2 ? test_random_between(&random, -3, 3)
                                          : (double)test_random_below(&random, 3) - 1;
        t.m[0][0] += t.m[0][0] == 0 && t.m[1][1] == 0;
        lam_object *cube = create_cube(1);
        cr_ok(lam_object_set_transform(cube, t));
        read_standard_part(test_save_tree(cube, LAM_DESC(lam_save_desc, .info = &millimetres)));
        for (unsigned k = 0; k < 8; k++) {
            const lam_vec3 corner = {k & 1U, k >> 1U & 1U, k >> 2U};
            const lam_vec3 p = lam_transform_point(t, corner);
            cr_near_vec3(lam_transform_point(lam_object_world_transform(test_part(0)), corner),
                         ((lam_vec3){p.x / 1000, p.z / 1000, -p.y / 1000}), 1e-13);
        }
        lam_object_unref(cube);
    }
}

Test(saving, other_readers_find_the_colours_and_only_what_shows) {
    const lam_model_info *info = read_standard_part(test_scene_file());
    cr_assert(info->objects == 10 && info->points == 4 && info->lines == 2);
    cr_near(info->box.max.x, 0.055125, 1e-9);
    const lam_object *block = lam_object_first_child(test_named("block"));
    cr_assert_eq(test_hex(lam_object_color(block)), 0xC03020FF);
    cr_assert_eq(lam_shape_triangle_count(lam_object_shape(block)), 10);
    cr_assert_eq(test_hex(lam_object_color(lam_object_next_sibling(block))), 0x00FF80FF);
    const lam_object *glass = lam_object_first_child(test_named("patch"));
    cr_assert_eq(test_hex(lam_object_color(glass)), 0x00FFFF80);
    cr_assert_eq(test_hex(lam_object_color(lam_object_next_sibling(glass))), 0xFFFF00FF);
    const lam_object *pin = test_named("pin");
    cr_assert(lam_object_shape(pin) ==
              lam_object_shape(lam_object_first_child(test_named("sheared"))));
    cr_assert(lam_object_material(pin)->metallic == 1 && lam_object_color(pin).a == 0.75F);
    cr_assert(!lam_object_shape(test_named("spare")));
    const lam_material *m = lam_object_material(test_named("decal"));
    cr_assert(m->color_map && m->wrap_u == LAM_WRAP_MIRROR && m->alpha_mode == LAM_ALPHA_MASK);
    cr_near(m->emissive.r, 2, 1e-5);
    cr_assert(
        memcmp(lam_array_get_data(lam_shape_mesh(lam_object_shape(test_named("decal"))))->colors +
                   8,
               "\1\2\3\xFF\x09\x09\x09\x80", 8) == 0);
}

Test(saving, hiding_is_saved_as_it_now_is) {
    const test_stage stage = test_stage_open();
    lam_object *root, *group;
    cr_ok(lam_object_create_group(&root));
    cr_ok(lam_object_create_group(&group));
    cr_ok(lam_object_add_child(root, group));
    lam_object *kept = add_cube(group, "kept"), *brought_back = add_cube(root, "brought back");
    lam_object *in_view = add_cube(root, "hidden in the view");
    add_cube(group, "left");
    cr_ok(lam_object_start_erased(brought_back));
    cr_ok(lam_context_display(stage.context, root));
    cr_ok(lam_context_display(stage.context, brought_back));
    cr_ok(lam_context_erase(stage.context, group));
    cr_ok(lam_context_display(stage.context, kept));
    cr_ok(lam_object_set_hidden_in(in_view, stage.view, true));
    test_read(test_save_tree(root, LAM_DESC(lam_save_desc, .view = stage.view)), NULL);
    cr_assert(lam_object_starts_erased(test_named("left")) &&
              lam_object_starts_erased(test_named("hidden in the view")));
    cr_assert(!lam_object_starts_erased(test_named("brought back")) &&
              !lam_object_starts_erased(test_named("kept")) &&
              !lam_object_starts_erased(lam_object_parent(test_named("kept"))));

    cr_ok(lam_context_erase(stage.context, root));
    const lam_model_info *info = test_read(test_save_tree(root, NULL), NULL);
    cr_assert(info->objects == 4 && lam_box_is_empty(info->box));
    lam_object_unref(group);
    lam_object_unref(root);
    test_stage_close(stage);
}

Test(saving, a_branch_keeps_the_place_and_the_colour_that_it_inherits) {
    lam_object *root;
    cr_ok(lam_object_create_group(&root));
    cr_ok(lam_object_set_color(root, lam_rgb(0x123456)));
    cr_ok(lam_object_set_transform(root, lam_transform_translation((lam_vec3){5, 0, 0})));
    cr_near(test_read(test_save_tree(add_cube(root, "a"), NULL), NULL)->box.min.x, 5, 0);
    cr_assert_eq(test_hex(lam_object_color(test_part(0))), 0x123456FF);
    cr_near(lam_object_transform(lam_model_root(test_model())).m[0][3], 0, 0);
    lam_object_unref(root);
}

Test(saving, only_the_parts_of_the_state_that_are_asked_for_are_saved_and_restored) {
    const test_stage stage = test_stage_open(), other = test_stage_open();
    const lam_save_desc desc = {sizeof desc, .view = stage.view,
                                .omitted = LAM_STATE_STYLE | LAM_STATE_MEASUREMENTS};
    test_read(test_save_tree(test_scene_display(stage), &desc), NULL);
    cr_assert_eq(lam_model_saved_state(test_model()), LAM_STATE_CAMERA | LAM_STATE_SECTION);
    cr_ok(lam_object_set_transform(lam_model_root(test_model()),
                                   lam_transform_scaling((lam_vec3){2, 2, 2})));
    cr_ok(lam_model_restore(test_model(), other.view, LAM_STATE_CAMERA));
    const lam_clip_plane *planes;
    cr_assert_eq(lam_view_clip_planes(other.view, &planes), 0);
    cr_near_vec3(lam_camera_eye(lam_view_camera(other.view)), ((lam_vec3){180, -200, 180}), 1e-9);
    cr_fails(lam_model_restore(test_model(), stage.view, LAM_STATE_ALL), LAM_ERROR_STATE);
    cr_fails(lam_model_restore(test_model(), NULL, LAM_STATE_ALL), LAM_ERROR_ARGUMENT);
    test_stage_close(stage);
    test_stage_close(other);
}

Test(saving, what_cannot_be_saved_is_reported_or_refused_and_the_old_file_stays) {
    lam_object *cube = create_cube(1), *axis;
    cr_ok(lam_axis_create(LAM_DESC(lam_axis_desc, .direction = {0, 0, 1}), &axis));
    cr_ok(lam_object_set_name(axis, "spindle"));
    cr_ok(lam_object_add_child(cube, axis));
    add_cube(axis, "not \xFF UTF-8");
    const char *path = test_save(test_text("old.glb", "old"));
    cr_fails(lam_object_save(cube, path, NULL), LAM_ERROR_UNSUPPORTED);
    cr_assert_eq(test_load(path).size, 3);
    cr_ok(lam_object_save(cube, path, LAM_DESC(lam_save_desc, .warn = note_warning)));
    cr_assert(strstr(warnings, "the axis \"spindle\" is left out") && strstr(warnings, "UTF-8"));
    cr_assert_eq(test_read_path(path, NULL)->objects, 2);
    cr_assert(lam_object_parent(test_named("not ? UTF-8")) == test_named("spindle"));

    cr_fails(lam_object_save(cube, test_temporary_path("a.obj"), NULL), LAM_ERROR_UNSUPPORTED);
    cr_fails(lam_object_save(test_part(1), test_temporary_path("no/a.glb"), NULL), LAM_ERROR_IO);
    cr_fails(lam_object_save(NULL, path, NULL), LAM_ERROR_ARGUMENT);
    cr_fails(lam_object_save(cube, path, LAM_DESC(lam_save_desc, .view_count = 1)),
             LAM_ERROR_ARGUMENT);
    cr_ok(lam_object_detach(lam_object_first_child(axis)));
    cr_fails(lam_object_save(axis, path, NULL), LAM_ERROR_STATE);
    lam_object_unref(axis);
    lam_object_unref(cube);
}

Test(saving, stl_is_in_millimetres_with_z_up_and_faces_outwards_in_a_mirror) {
    lam_object *cube = create_cube(0.25);
    cr_ok(lam_object_set_name(cube, "solid COLOR=\n"));
    cr_ok(lam_object_set_transform(cube, lam_transform_scaling((lam_vec3){1, 1, -1})));
    cr_ok(lam_object_start_erased(add_cube(cube, "hidden")));
    lam_save_desc desc = {sizeof desc, "STL",
                          .info = LAM_DESC(lam_model_info, .unit = 1, .up = LAM_UP_Y)};
    const test_file file = test_save_tree(cube, &desc);
    cr_assert_eq(file.size, 84 + 12 * 50);
    test_read(file, NULL);
    test_is_cube(250);

    cr_ok(lam_object_set_element_hidden(cube, LAM_OWNER_FACE, 0, true));
    cr_ok(lam_object_set_transform(cube, lam_transform_translation((lam_vec3){1e6 + 0.1, 0, 0})));
    desc.warn = note_warning;
    cr_assert_eq(test_save_tree(cube, &desc).size, 84 + 10 * 50);
    cr_assert(strstr(warnings, "too far from the origin"));
    lam_object_unref(cube);
}

Test(saving, each_failed_allocation_is_an_error_and_leaks_nothing) {
    test_watch_allocations();
    const test_stage stage = test_stage_open();
    lam_object *root = test_scene_display(stage);
    const test_file whole = test_scene_file();
    const size_t live = test_live_blocks();
    size_t count = 1;
    for (bool failed = true; failed; count++) {
        void *bytes = NULL;
        size_t size = 0;
        test_fail_allocation(count);
        const lam_status status = test_scene_save(stage, root, &bytes, &size);
        failed = test_allocation_failed();
        test_fail_allocation(0);
        cr_assert(status == LAM_OK ? size == whole.size && memcmp(bytes, whole.bytes, size) == 0
                                   : status == LAM_ERROR_MEMORY && !bytes);
        lam_free(bytes);
        cr_assert_eq(test_live_blocks(), live);
    }
    cr_assert(count > 50);
    test_stage_close(stage);
    test_sweep_allocations(whole, NULL);
}

Test(saving, a_restore_that_fails_changes_nothing) {
    test_read(test_edit_glb(test_scene_file(), "\"measurements\":[",
                            "\"measurements\":[{\"first\":{\"kind\":\"point\"}},{\"first\":{"
                            "\"kind\":\"face\",\"object\":1,\"index\":6}},"),
              NULL);
    const test_stage stage = test_stage_open();
    cr_fails(lam_model_restore(test_model(), stage.view, LAM_STATE_ALL), LAM_ERROR_ARGUMENT);
    cr_assert(strstr(lam_error_message(), "saved measurement 1"), "%s", lam_error_message());
    cr_assert_eq(lam_context_object_count(stage.context), 0);
    cr_ok(lam_model_restore(test_model(), stage.view, LAM_STATE_CAMERA));
    test_stage_close(stage);
}

Test(saving, a_restore_that_lacks_memory_adds_nothing_and_leaks_nothing) {
    test_watch_allocations();
    test_read(test_scene_file(), NULL);
    size_t live = 0;
    /* The first round fails nowhere, and fills the caches of the model's shapes. */
    for (size_t count = 0, failed = 1; failed; count++) {
        const test_stage stage = test_stage_open();
        cr_ok(lam_context_display(stage.context, lam_model_root(test_model())));
        const size_t objects = lam_context_object_count(stage.context);
        test_fail_allocation(count);
        const lam_status status = lam_model_restore(test_model(), stage.view, LAM_STATE_ALL);
        failed = count == 0 || test_allocation_failed();
        test_fail_allocation(0);
        cr_assert(status == LAM_OK || (failed && status == LAM_ERROR_MEMORY), "%zu", count);
        cr_assert_eq(lam_context_object_count(stage.context) > objects, status == LAM_OK, "%zu",
                     count);
        test_stage_close(stage);
        live = count == 0 ? test_live_blocks() : live;
        cr_assert_eq(test_live_blocks(), live, "%zu", count);
    }
}

Test(saving, a_contexts_defaults_save_all_its_trees) {
    const test_stage stage = test_stage_open();
    for (int size = 1; size <= 3; size++) {
        lam_object *cube = create_cube(size);
        cr_ok(lam_context_display(stage.context, cube));
        lam_object_unref(cube);
    }
    const test_file glb = test_save_tree(lam_context_defaults(stage.context), NULL);
    const lam_model_info *info = test_read(glb, NULL);
    cr_expect_eq(info->triangles, 3 * 12);
    cr_expect_float_eq(info->box.max.x, 3, 1e-6);
    test_stage_close(stage);
}
