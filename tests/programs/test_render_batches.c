/* lamina-render on many files, on a turntable, and saving models. */
#include "run.h"

#include <stdio.h>
#include <string.h>

TestSuite(batch, .init = write_cube);

static bool exists(const char *name) {
    FILE *file = fopen(test_temporary_path(name), "rb");
    if (file)
        fclose(file);
    return file != NULL;
}

static lam_image *load(const char *name) {
    lam_image *image;
    cr_ok(lam_image_load(test_temporary_path(name), &image));
    return image;
}

static bool are_same_picture(const char *first, const char *second) {
    lam_image *a = load(first), *b = load(second);
    const bool are_same = test_images_equal(a, b);
    lam_image_unref(a);
    lam_image_unref(b);
    return are_same;
}

/* Makes the folder "in", with cube.stl and wedge.stl. */
static void fill_folder(void) {
    write_text("wedge.obj", "v 0 0 0\nv 40 0 0\nv 0 5 9\nf 1 2 3\n");
    render_ok("cube.obj wedge.obj -o in/{name}.stl");
}

Test(batch, a_folder_gives_a_picture_of_each_model_and_goes_on_past_a_bad_one) {
    fill_folder();
    write_text("in/damaged.stl", "solid\nfacet");
    write_text("in/notes.txt", "no model");
    const outcome *result = run_render("in -o new/small/{name}.png --size 40x30");
    cr_assert_eq(result->status, 1);
    cr_assert(strstr(result->err, "in/damaged.stl: ") &&
                  strstr(result->err, "1 of 3 inputs failed"),
              "%s", result->err);
    render_ok("in/wedge.stl -o alone.png --size 40x30");
    cr_assert(are_same_picture("alone.png", "new/small/wedge.png"));
    cr_assert(exists("new/small/cube.png") && !exists("new/small/damaged.png"));
    result = run_render("in --info");
    cr_assert(strstr(result->out, "cube.stl") < strchr(result->out, '\n') &&
              strstr(result->out, "wedge.stl") > strchr(result->out, '\n'));
}

Test(batch, no_output_replaces_another_or_an_input) {
    fill_folder();
    write_text("CUBE.STL", "solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n"
                           "vertex 0 1 0\nendloop\nendfacet\nendsolid\n");
    render_ok("cube.obj in CUBE.STL -o {name}.png --size 40x30");
    cr_assert(exists("cube.obj.png") && exists("cube.stl.png") && exists("CUBE.STL-2.png") &&
              exists("wedge.png"));
    const outcome *result = run_render("in -o ./in/{name}.stl");
    cr_assert(result->status == 1 && strstr(result->err, "would replace the input"));
}

Test(batch, patterns_that_cannot_work_are_refused) {
    fill_folder();
    cr_assert(strstr(run_render("in -o a.png")->err, "{name}"));
    cr_assert_eq(run_render("-o {name}.png")->status, 2);
    cr_assert_eq(run_render("cube.obj --turntable 4 -o a.png")->status, 2);
    cr_assert_eq(run_render("cube.obj --turntable 4 -o {frame}.svg")->status, 2);
    cr_assert_eq(run_render("cube.obj -o {frame}.png")->status, 2);
}

/* The picture's middle column cuts through the model, and its rim does not. */
static void check_framing(const char *name) {
    lam_image *image = load(name);
    int inside = 0, on_rim = 0;
    for (int i = 0; i < 60; i++) {
        inside += test_pixel(image, 30, i) != 0xFFFFFFFF;
        on_rim += (test_pixel(image, 0, i) & test_pixel(image, 59, i) & test_pixel(image, i, 0) &
                   test_pixel(image, i, 59)) != 0xFFFFFFFF;
    }
    cr_assert(inside > 0 && on_rim == 0, "%s", name);
    lam_image_unref(image);
}

Test(batch, a_turntable_goes_once_round_and_keeps_the_model_whole) {
    fill_folder();
    render_ok("in -o {name}/{frame}.png --turntable 8 --size 60x60 --fov 50 --background #FFFFFF");
    for (char name[] = "wedge/000.png"; name[8] < '8'; name[8]++)
        check_framing(name);
    cr_assert(!exists("wedge/008.png") && !are_same_picture("cube/000.png", "cube/001.png"));
    render_ok("wedge.obj -o t{frame}.png --turntable 4 --size 60x60 --view front --ortho 50");
    render_ok("wedge.obj -o left.png --size 60x60 --view left --ortho 50");
    lam_image *turned = load("t001.png"), *left = load("left.png");
    cr_assert(test_image_agreement(turned, left, 0, 8) > 0.99);
    lam_image_unref(turned);
    lam_image_unref(left);
}

Test(batch, a_saved_model_reopens_with_its_view_under_the_options) {
    static char before[1 << 16];
    const char *view = "--view left --section 0,0,-1,5 --mode ghost --color #AA2200";
    char arguments[200];
    snprintf(arguments, sizeof arguments, "cube.obj %s -o a.glb --info --size 80x60", view);
    snprintf(before, sizeof before, "%s", render_ok(arguments)->out);
    cr_assert_str_eq(render_ok("a.glb --info -o reopened.png --size 80x60")->out, before);
    snprintf(arguments, sizeof arguments, "cube.obj %s -o source.png --size 80x60", view);
    render_ok(arguments);
    cr_assert(are_same_picture("source.png", "reopened.png"));

    const char *other = "--view top --section 1,0,0,-3 --mode shaded-edges --color #0000FF";
    snprintf(arguments, sizeof arguments, "cube.obj %s -o source.png --size 50x60", other);
    render_ok(arguments);
    snprintf(arguments, sizeof arguments, "a.glb %s -o reopened.png --size 50x60", other);
    render_ok(arguments);
    cr_assert(are_same_picture("source.png", "reopened.png"));
}
