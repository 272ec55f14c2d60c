/* Arrays, groups, styles and connections. */
#include "tests/graphic3d/recorder.h"

#include <lamina/text.h>
#include <lamina/volume.h>

TestSuite(structure, .init = rig_open, .fini = rig_close);

Test(structure, equal_materials_and_arrays_are_shared) {
    for (int i = 0; i < 30; i++) {
        const lam_material material = {sizeof material, .color = lam_rgb((uint32_t)i % 3 * 80)};
        cr_ok(lam_structure_set_aspect(rig_add_cube((lam_vec3){0}), 0,
                                       LAM_DESC(lam_aspect, .material = &material)));
    }
    rig_draw(rig.view);
    cr_assert(rig.styles_in_use == 3 && rig.geometries.count == 1);
}

Test(structure, an_aspect_reads_back_and_a_bad_one_changes_nothing) {
    lam_structure *cube = rig_add_cube((lam_vec3){0});
    const lam_material *glass = lam_material_named("glass");
    cr_ok(lam_structure_set_aspect(cube, 0, LAM_DESC(lam_aspect, .material = glass, .width = 3)));
    cr_fails(lam_structure_set_aspect(cube, 0, LAM_DESC(lam_aspect, .width = NAN)),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_structure_set_aspect(cube, 1, NULL), LAM_ERROR_ARGUMENT);
    lam_aspect aspect = LAM_INIT(lam_aspect);
    cr_ok(lam_structure_get_aspect(cube, 0, &aspect));
    cr_assert(aspect.width == 3 && aspect.material->shininess == glass->shininess);
    rig_draw(rig.view);
    cr_assert_eq(rig.items.data[0].item.flags, LAM_ITEM_TRANSLUCENT);
}

Test(structure, arrays_refuse_what_cannot_be_drawn) {
    const float good[9] = {0};
    const lam_array_desc *bad[] = {
        LAM_DESC(lam_array_desc, .vertex_count = 3, .positions = (float[9]){[4] = NAN}),
        LAM_DESC(lam_array_desc, .vertex_count = 3, .double_positions = (double[9]){INFINITY}),
        LAM_DESC(lam_array_desc, .vertex_count = 3, .positions = good, .origin = {0, 0, 1e300}),
        LAM_DESC(lam_array_desc, .vertex_count = 3, .positions = good, .normals = (float[9]){NAN}),
        LAM_DESC(lam_array_desc, .vertex_count = 2, .positions = good),
        LAM_DESC(lam_array_desc, .vertex_count = 3),
        LAM_DESC(lam_array_desc, .vertex_count = 3, .positions = good, .index_count = 3,
                 .indices = (uint32_t[]){0, 1, 3}),
    };
    for (size_t i = 0; i < LAMI_COUNT(bad); i++) {
        lam_array *array = rig.cube;
        cr_fails(lam_array_create(bad[i], &array), LAM_ERROR_ARGUMENT);
        cr_assert_null(array);
    }
}

Test(structure, arrays_keep_far_positions_and_any_normal) {
    enum { COUNT = 999 };
    static double positions[3 * COUNT];
    static float normals[3 * COUNT];
    test_random random = {3};
    for (size_t i = 0; i < LAMI_COUNT(positions); i++) {
        positions[i] = 1e9 + test_random_between(&random, 0, 20);
        normals[i] = (float)test_random_between(&random, -5, 5);
    }
    lam_array *array;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = COUNT,
                                    .double_positions = positions, .normals = normals),
                           &array));
    const lam_array_data *data = lam_array_get_data(array);
    for (size_t i = 0; i < COUNT; i++) {
        float normal[3];
        lam_unpack_normal(data->normals[i], normal);
        cr_near_vec3(lami_normalize(lami_vec3_from_floats(normal)),
                     lami_normalize(lami_vec3_from_floats(&normals[3 * i])), 1e-4);
        cr_near_vec3(lami_add(data->origin, lami_vec3_from_floats(&data->positions[3 * i])),
                     lami_vec3(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]), 1e-5);
    }
    lam_array_unref(array);
}

Test(structure, the_box_of_a_turned_structure_follows_its_dynamic_array) {
    lam_array *array;
    lam_structure *structure;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .dynamic = true, .vertex_count = 3,
                                    .positions = (float[]){0, 0, 0, 10, 0, 0, 0, 0, 1}),
                           &array));
    cr_ok(lam_structure_create(rig.scene, &structure));
    cr_ok(lam_structure_add_group(structure, array, NULL));
    cr_ok(lam_structure_set_transform(structure,
                                      lam_transform_rotation(lami_vec3(0, 0, 1), LAMI_PI / 4)));
    lam_structure_display(structure);
    rig_draw(rig.view);
    cr_near(lam_structure_box(structure).max.y, 10 / sqrt(2), 1e-9);

    cr_ok(lam_array_update(
        array, 1, LAM_DESC(lam_array_desc, .vertex_count = 1, .positions = (float[]){2, 0, 0})));
    cr_assert(lam_view_is_stale(rig.view));
    lam_box box;
    cr_ok(lam_view_get_box(rig.view, &box));
    cr_near(box.max.y, 2 / sqrt(2), 1e-9);
    rig_draw(rig.view);
    cr_assert_eq(rig.geometries.changed_count, 1);

    cr_ok(lam_array_replace(
        array, LAM_DESC(lam_array_desc, .vertex_count = 6, .positions = (float[18]){1})));
    cr_assert_eq(rig_draw(rig.view).triangles, 2);
    cr_fails(lam_array_update(array, 6, LAM_DESC(lam_array_desc, .vertex_count = 1)),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_array_replace(rig.cube, LAM_DESC(lam_array_desc, .vertex_count = 0)),
             LAM_ERROR_STATE);
    lam_structure_unref(structure);
    lam_array_unref(array);
}

Test(structure, an_ancestor_draws_its_descendants_as_they_change_and_cycles_are_refused) {
    lam_structure *top = rig_add_cube(lami_vec3(5, 0, 0));
    lam_structure *middle;
    lam_structure *bottom;
    cr_ok(lam_structure_create(rig.scene, &middle));
    cr_ok(lam_structure_create(rig.scene, &bottom));
    cr_ok(lam_structure_connect(top, middle));
    cr_ok(lam_structure_connect(middle, bottom));
    cr_fails(lam_structure_connect(bottom, top), LAM_ERROR_STATE);
    cr_fails(lam_structure_connect(top, top), LAM_ERROR_STATE);
    cr_assert_eq(rig_draw(rig.view).triangles, 12);

    cr_ok(lam_structure_add_group(bottom, rig.cube, NULL));
    cr_assert(lam_view_is_stale(rig.view));
    cr_near(lam_structure_box(middle).max.x, 1, 0);
    cr_ok(lam_view_redraw(rig.view));
    cr_assert(rig.items.count == 2 && rig.items.data[1].item.instance == rig_slot(top));

    lam_structure_unref(bottom);
    lam_structure_disconnect(middle, bottom);
    lam_structure_unref(middle);
    cr_assert_eq(rig_draw(rig.view).triangles, 12);
}

Test(structure, a_chain_of_a_hundred_thousand_is_drawn_and_freed) {
    lam_structure *top = rig_add_cube((lam_vec3){0});
    lam_structure *last = top;
    for (int i = 0; i < 100000; i++) {
        lam_structure *next;
        cr_ok(lam_structure_create(rig.scene, &next));
        cr_ok(lam_structure_connect(last, next));
        lam_structure_unref(next);
        last = next;
    }
    cr_ok(lam_structure_add_group(last, rig.cube, NULL));
    cr_assert_eq(rig_draw(rig.view).triangles, 24);
    lam_structure_erase(top);
    rig_draw(rig.view);
    cr_assert_eq(rig.styles_in_use, 0);
}

Test(structure, element_styles_stay_sorted_and_read_back) {
    lam_structure *cube = rig_add_cube((lam_vec3){0});
    for (uint32_t i = 0; i < 50; i++)
        cr_ok(lam_structure_set_element_style(
            cube, i * 37 % 50, LAM_DESC(lam_element_style, .color = lam_rgb(i * 37 % 50))));
    cr_ok(lam_structure_set_element_style(cube, 20, NULL));
    cr_ok(lami_scene_check(rig.scene));
    for (uint32_t i = 0; i < 51; i++) {
        lam_element_style style = LAM_INIT(lam_element_style);
        const bool styled = i != 20 && i < 50;
        cr_assert_eq(lam_structure_get_element_style(cube, i, &style), styled);
        cr_near(style.color.b, styled ? i / 255.0 : 0, 1e-6);
    }
}

Test(structure, may_outlive_its_scene) {
    lam_structure *cube = lam_structure_ref(rig_add_cube((lam_vec3){0}));
    lam_scene_destroy(rig.scene);
    rig.scene = NULL;
    lam_structure_display(cube);
    cr_assert(!lam_structure_is_displayed(cube));
    cr_assert_null(lam_view_scene(rig.view));
    lam_structure_unref(cube);
}

Test(structure, a_volume_spans_its_voxel_centres_and_refuses_bad_input) {
    lam_array *volume;
    lam_array *variant;
    const int16_t voxels[12] = {-100, 300};
    cr_ok(lam_volume_create(LAM_DESC(lam_volume_desc, .size = {2, 2, 3}, .format = LAM_VOXEL_INT16,
                                     .voxels = voxels, .origin = {5, 0, 0}, .spacing = {1, 2, 3}),
                            &volume));
    cr_near_vec3(lam_array_box(volume).max, lami_vec3(6, 2, 6), 0);
    const lam_opacity_stop backward[] = {{1, 0}, {0, 1}};
    cr_fails(
        lam_volume_create_variant(
            volume, LAM_DESC(lam_transfer, .opacities = backward, .opacity_count = 2), &variant),
        LAM_ERROR_ARGUMENT);
    cr_fails(lam_volume_create_variant(rig.cube, NULL, &variant), LAM_ERROR_ARGUMENT);
    cr_ok(lam_volume_create_variant(volume, NULL, &variant));
    lam_array_unref(volume);
    cr_ok(lam_structure_add_group(rig_add_cube((lam_vec3){0}), variant, NULL));
    lam_array_unref(variant);
    rig_draw(rig.view);
    cr_assert_eq(rig.items.data[1].item.flags, LAM_ITEM_VOLUME);
}

static void show_text_in_plane(void) {
    lam_array *text = NULL;
    lam_structure *structure = rig_add_cube(lami_vec3(0, 0, 0));
    cr_ok(lam_text_create(LAM_DESC(lam_text_desc, .text = "O", .right = {1}, .up = {0, 1}), &text));
    lam_structure_clear(structure);
    cr_ok(lam_structure_add_group(structure, text, NULL));
    lam_array_unref(text);
}

Test(texts, reach_a_driver_without_glyphs_as_triangles_whenever_they_were_added) {
    rig_open_with(LAM_CAN_TRIANGLES | LAM_CAN_SPRITES);
    cr_ok(lam_view_set_target(rig.view, NULL));
    show_text_in_plane();
    cr_ok(lam_view_set_target(rig.view, rig.target));
    show_text_in_plane();
    cr_ok(lam_view_fit(rig.view, 0.1));
    rig_draw(rig.view);
    cr_assert_eq(rig.items.count, 2);
    for (size_t i = 0; i < 2; i++) {
        cr_assert_eq(rig.items.data[i].item.flags, LAM_ITEM_OPAQUE | LAM_ITEM_TEXT);
        cr_assert_gt(rig.items.data[i].primitive_count, 50);
    }
    rig_close();
}
