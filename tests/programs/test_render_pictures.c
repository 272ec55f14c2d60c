#include "run.h"

#include <stdio.h>
#include <string.h>

#define WHITE 0xFFFFFFFFU
#define RED 0xFF0000FFU

/* A red cube on white, whose pixels can be counted. */
#define PLAIN "cube.obj --mode shaded --shading unlit --aa none --color #F00 --background #FFFFFF "

static lam_image *picture;

static void drop_picture(void) {
    lam_image_unref(picture);
}

TestSuite(picture, .init = write_cube, .fini = drop_picture);

static const lam_image *draw(const char *arguments) {
    char line[1024];
    snprintf(line, sizeof line, "-o a.png --size 120x80 %s", arguments);
    const outcome *result = render_ok(line);
    cr_assert_str_empty(result->out);
    drop_picture();
    cr_ok(lam_image_load("a.png", &picture));
    return picture;
}

static double red_pixels(const char *arguments) {
    return (double)test_count_pixels(draw(arguments), RED, 0);
}

Test(picture, ortho_and_fov_span_the_height) {
    cr_near(red_pixels(PLAIN "--view front --ortho 20"), 40 * 40, 0);
    cr_near(red_pixels(PLAIN "--eye 5,-20,5 --target 5,5,5 --fov 90"), 20 * 20, 0);
}

Test(picture, a_standard_view_is_fitted_with_its_margin) {
    cr_near(red_pixels(PLAIN "--view top --margin 0.5"), 40 * 40, 0);
    cr_near(red_pixels(PLAIN "--view left --margin 0"), 80 * 80, 0);
}

Test(picture, an_eye_straight_above_needs_no_up_and_up_turns_the_picture) {
    draw(PLAIN "--eye 0,0,50 --target 0,0,0 --ortho 20");
    cr_assert_eq(test_pixel(picture, 80, 20), RED);
    draw(PLAIN "--eye 0,0,50 --target 0,0,0 --ortho 20 --up 0,-1,0");
    cr_assert_eq(test_pixel(picture, 80, 20), WHITE);
    cr_assert_eq(test_pixel(picture, 40, 60), RED);
}

Test(picture, each_section_cuts_away_its_negative_side) {
    draw(PLAIN "--view front --target 5,5,5 --ortho 20 --section 1,0,0,-5 --section 0,0,-1,5");
    cr_assert_eq(test_pixel(picture, 70, 50), RED);
    cr_assert_eq(test_pixel(picture, 50, 50), WHITE);
    cr_assert_eq(test_pixel(picture, 70, 30), WHITE);
}

Test(picture, the_background_is_a_colour_a_gradient_an_image_or_none) {
    cr_assert_eq(test_pixel(draw("cube.obj --background none"), 0, 0) & 0xFFU, 0);
    cr_assert_eq(test_pixel(picture, 60, 40) & 0xFFU, 0xFF);
    draw("cube.obj --background #FF0000,#0000FF");
    cr_assert_leq(test_color_distance(test_pixel(picture, 0, 0), RED), 4);
    cr_assert_leq(test_color_distance(test_pixel(picture, 0, 79), 0x0000FFFF), 4);
    cr_assert_eq(test_pixel(draw("cube.obj --background #123456"), 0, 0), 0x123456FF);
    cr_ok(lam_image_save(picture, "back.png"));
    cr_assert_eq(test_pixel(draw("cube.obj --background back.png"), 0, 0), 0x123456FF);
}

Test(picture, a_size_past_any_drivers_limit_is_tiled) {
    render_ok(PLAIN "-o a.png --size 17000x20 --view front --ortho 20");
    render_ok(PLAIN "-o a.jpg --size 33x17");
    cr_ok(lam_image_load("a.jpg", &picture));
    cr_assert_eq(lam_image_width(picture), 33);
    cr_fails(lam_image_load("a.png", &(lam_image *){NULL}), LAM_ERROR_LIMIT);
    cr_assert(strstr(lam_error_message(), "17000 by 20"));
}

Test(picture, each_option_of_style_changes_the_built_in_assembly) {
    write_text("sky.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n"
                          "\x80\x10\x10\x82\x10\x80\x10\x82");
    static const char *const styles[] = {
        "--mode shaded",
        "--mode wireframe",
        "--mode hidden-line",
        "--mode ghost",
        "--mode box",
        "--shading flat",
        "--shading gouraud",
        "--shading pbr",
        "--environment sky.hdr",
        "--aa none",
        "--aa fxaa",
        "--opacity 0.5",
        "--explode 1",
        "--ssao",
        "--shadows",
        "--ground",
        "--exposure 2",
        "--up-axis y",
        "--pixel-ratio 2",
        "--stereo anaglyph",
        "--target 0,0,500",
        "--grid",
        "--axes",
    };
    draw("");
    lam_image *plain = lam_image_ref(picture);
    cr_assert(test_images_equal(plain, draw("--threads 3")));
    for (size_t i = 0; i < sizeof styles / sizeof *styles; i++)
        cr_expect_not(test_images_equal(plain, draw(styles[i])), "%s", styles[i]);
    lam_image_unref(plain);
}

Test(picture, metal_gets_pbr_shading_unless_another_is_named) {
    write_text("gold.gltf",
               "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],"
               "\"nodes\":[{\"mesh\":0}],\"meshes\":[{\"primitives\":[{\"attributes\":"
               "{\"POSITION\":0},\"material\":0}]}],\"materials\":[{\"pbrMetallicRoughness\":"
               "{\"baseColorFactor\":[1,0.8,0.3,1]}}],"
               "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,"
               "\"count\":3,\"type\":\"VEC3\"}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
               "\"buffers\":[{\"byteLength\":36,\"uri\":\"data:application/octet-stream;base64,"
               "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}");
    draw("gold.gltf");
    lam_image *plain = lam_image_ref(picture);
    cr_assert(test_images_equal(plain, draw("gold.gltf --shading pbr")));
    cr_assert_not(test_images_equal(plain, draw("gold.gltf --shading phong")));
    render_ok("gold.gltf -o a.svg");
    lam_image_unref(plain);
}

Test(picture, a_cloud_without_colours_is_shaded_unless_told_otherwise) {
    write_text("scan.ply",
               "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\n"
               "property float y\nproperty float z\nend_header\n0 0 0\n-2 0 30\n9 9 0\n");
#define SCAN "scan.ply --view top --ortho 80 --aa none --color #F00 --background #FFF "
    cr_assert_eq(test_count_pixels(draw(SCAN "--eye-dome 0"), RED, 0), 9 + 6 + 9);
    cr_assert_eq(test_count_pixels(draw(SCAN), RED, 0), 9 + 9);
    render_ok("scan.ply -o a.svg");
}

Test(picture, an_eye_without_a_target_looks_at_the_middle) {
    draw(PLAIN "--eye 30,-20,14 --target 5,5,5");
    lam_image *aimed = lam_image_ref(picture);
    cr_assert(test_images_equal(aimed, draw(PLAIN "--eye 30,-20,14")));
    lam_image_unref(aimed);
    cr_near(red_pixels(PLAIN "--eye 5,5,30 --fov 90"), 20 * 20, 0);
}

/* The face spans columns 39.5 to 80.5. Half of white's light is 188 in sRGB. */
Test(picture, by_default_a_half_covered_pixel_has_half_the_light_or_half_the_alpha) {
#define HALF "cube.obj --mode shaded --shading unlit --color #F00 --view top --ortho 19.512195 "
    draw(HALF "--background #FFF");
    cr_assert_eq(test_pixel(picture, 39, 40), 0xFFBCBCFF);
    cr_assert_eq(test_pixel(picture, 40, 40), RED);
    draw(HALF "--background none");
    cr_assert_eq(test_pixel(picture, 39, 40), 0xFF000080);
}

Test(picture, both_drivers_draw_the_same_by_default) {
    if (run_render("-o a.png --size 8x8 --driver opengl")->status != 0)
        cr_skip_test("there is no OpenGL");
    draw("--driver software --size 240x180 --background #FFF");
    lam_image *software = lam_image_ref(picture);
    draw("--driver opengl --size 240x180 --background #FFF");
    const double agreement = test_image_agreement(software, picture, WHITE, 8);
    cr_assert_geq(agreement, 0.99, "%g", agreement);
    if (run_render("-o a.png --size 8x8 --driver opengl-es")->status == 0) {
        draw("--driver opengl-es --size 240x180 --background #FFF");
        cr_assert_geq(test_image_agreement(software, picture, WHITE, 8), 0.99);
    }
    lam_image_unref(software);
}
