#include "ais/context/context.h"
#include "tests/drivers/fixture.h"

#include <lamina/lamina.h>

/* A red cube 80 wide, whose inside shows as blue wherever its bottom face can be seen. */
static lam_context *open_cube(lam_object **cube) {
    lam_context *context = NULL;
    lam_shape *shape = NULL;
    const lam_topology *topology = NULL;
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_shape_create_box((lam_vec3){-40, -40, -40}, (lam_vec3){40, 40, 40}, &shape));
    cr_ok(lam_context_display_shape(context, shape, cube));
    cr_ok(lam_object_set_color(*cube, lam_rgb(0xFF0000)));
    cr_ok(lam_object_set_shading(*cube, LAM_SHADING_UNLIT));
    cr_ok(lam_shape_get_topology(shape, &topology));
    for (uint32_t i = 0; i < topology->face_count; i++)
        if (topology->faces[i].direction.z < 0)
            cr_ok(lam_object_set_element_color(*cube, LAM_OWNER_FACE, topology->faces[i].id,
                                               lam_rgb(0x0000FF)));
    cr_ok(lam_context_set_section_style(
        context, LAM_DESC(lam_section_style, .cap_color = lam_rgb(0x00FF00), .no_hatching = true)));
    lam_shape_unref(shape);
    return context;
}

TestEachDriver(sections, a_corner_cut_of_a_mirrored_part_is_capped_only_in_the_corner) {
    lam_object *cube = NULL;
    lam_context *context = open_cube(&cube);
    fixture f = fixture_open_on(lam_context_scene(context), driver, 100, 100);
    const lam_clip_plane corner[] = {{{0, 0, -1, 0}, false}, {{-1, 0, 0, 0}, true}};
    cr_ok(lam_object_set_transform(cube, lam_transform_scaling((lam_vec3){-1, 1, 1})));
    cr_ok(lam_view_set_clip_planes(f.view, corner, 2));
    fixture_draw(&f);
    cr_shows(&f, 20, 0, 0, BLUE, 1);
    cr_ok(lam_context_set_section(context, f.view, corner, 2));
    fixture_draw(&f);
    cr_shows(&f, 20, 0, 0, GREEN, 1);
    cr_shows(&f, -20, 0, 0, RED, 1);
    cr_ok(lam_object_set_unclipped(cube, true));
    fixture_draw(&f);
    cr_shows(&f, 20, 0, 0, RED, 1);
    cr_ok(lam_object_set_clip_planes(cube, corner, 1));
    fixture_draw(&f);
    cr_shows(&f, -20, 0, 0, GREEN, 1);
    cr_ok(lam_context_remove(context, cube));
    fixture_draw(&f);
    cr_shows(&f, -20, 0, 0, WHITE, 1);
    cr_ok(lami_context_check(context));
    lam_context_destroy(context);
    fixture_close(&f);
}

TestEachDriver(modes, one_view_shows_hidden_lines_while_another_is_shaded) {
    lam_object *cube = NULL;
    lam_context *context = open_cube(&cube);
    fixture f = fixture_open_on(lam_context_scene(context), driver, 100, 100);
    cr_ok(lam_object_set_line_width(cube, 4));
    cr_ok(lam_context_set_display_mode(context, f.view, LAM_DISPLAY_HIDDEN_LINE));
    fixture later = fixture_open_on(lam_context_scene(context), driver, 100, 100);
    for (int moving = 0; moving < 2; moving++) {
        lam_view_set_moving(f.view, moving);
        cr_ok(lam_camera_set_height(f.camera, 100 + moving));
        fixture_draw(&f);
        cr_shows(&f, 0, 0, 0, WHITE, 1);
        cr_shows(&f, 40, 0, 0, BLACK, 40);
        cr_ok(lami_context_check(context));
    }
    fixture_draw(&later);
    cr_shows(&later, 0, 0, 0, RED, 1);
    fixture_close(&f);
    fixture_close(&later);
    cr_ok(lami_context_check(context));
    lam_context_destroy(context);
}

Test(drawing, a_cube_has_nine_visible_and_three_hidden_edges_tagged_with_its_object) {
    lam_object *cube = NULL;
    lam_context *context = open_cube(&cube);
    lam_camera *camera = NULL;
    lam_drawing *drawing = NULL;
    cr_ok(lam_camera_create(&camera));
    cr_ok(lam_context_create_drawing(context, LAM_DESC(lam_drawing_desc, .camera = camera),
                                     &drawing));
    size_t visible = 0;
    for (size_t i = 0; i < drawing->line_count; i++) {
        visible += drawing->lines[i].visible;
        cr_assert_eq(lam_context_drawing_object(context, drawing->lines[i].part), cube);
    }
    cr_assert(visible == 9 && drawing->line_count == 12);
    lam_drawing_destroy(drawing);
    lam_camera_destroy(camera);
    lam_context_destroy(context);
}
