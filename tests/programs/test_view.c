/* The real viewer in a user's hands. What it reports and shows is held against the model's
 * geometry. */
#define _POSIX_C_SOURCE 200809L
#include "blocks.h"
#include "exchange/occt/protocol.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

TestSuite(view, .fini = desktop_close);

static void hover_and_select_a_face(void) {
    const pixel top = project(5, 5, 10);
    const pixel side = project(5, 0, 5);
    xdotool("mousemove %d %d key w mousemove %d %d", top.x, top.y + 1, top.x, top.y);
    await_box("\"name\":\"cube\",\"kind\":\"face\"", lami_vec3(0, 0, 10), lami_vec3(10, 10, 10));
    await_color(side, GREY);
    await_pixel(top.x, top.y, GREY, false);
    click(side);
    await_box(EVENT("select"), lami_vec3(0, 0, 0), lami_vec3(10, 0, 10));
    await_color(top, GREY);
    await_pixel(side.x, side.y, GREY, false);
}

static void lift_the_cube(void) {
    enum { ARROW = 95, LIFT = 60 };
    const pixel center = project(5, 5, 5);
    const int head = center.y - (int)(ARROW * sight.up.z);
    xdotool("key g mousemove %d %d", center.x, head);
    await_line("\"kind\":\"handle\"");
    xdotool("mousedown 1 mousemove %d %d mouseup 1", center.x, head - LIFT);
    const double height = LIFT / (sight.scale * sight.up.z);
    const cJSON *line = await_line(EVENT("move"));
    cr_near_vec3(
        lami_vec3(number(line, "values", 3), number(line, "values", 7), number(line, "values", 11)),
        lami_vec3(0, 0, height), 1e-6);

    /* Undo takes back only the second drag: a click on a handle is no move. */
    xdotool("mousedown 1 mousemove %d %d mouseup 1", center.x, head - LIFT - 30);
    await_line(EVENT("move"));
    xdotool("click 1 key ctrl+z key Escape q");
    click(project(5, 0, height + 5));
    await_box(EVENT("select"), lami_vec3(0, 0, height), lami_vec3(10, 10, height + 10));
    click(project(9, 0, 1));
    await_line(EVENT("select") ",\"count\":0");
    await_color(project(9, 0, 1), WHITE);

    xdotool("key F5");
    await_line(EVENT("question") ",\"text\":\"reload\"");
    xdotool("key Escape");
}

static void cut(void) {
    await_color(project(29, 0, 1.5), GREY);
    xdotool("key c");
    const cJSON *line = await_line(EVENT("section"));
    cr_near_vec3(point(line, "values"), lami_vec3(0, 1, 0), 1e-9);
    cr_near(number(line, "values", 3), -5, 1e-9);
    xdotool("key Escape");
    await_color(project(29, 0, 1.5), WHITE);
    await_color(project(30, 7.5, 10), GREY);
}

static double await_measure(void) {
    return number(await_line(EVENT("measure")), "values", 0);
}

static void measure(void) {
    const pixel nothing = {780, 200};
    /* These two miss the corners by a little, and snap to them. */
    xdotool("key m");
    click(project(20.2, 9.8, 20));
    click(project(30, 9.8, 0.2));
    cr_near(await_measure(), hypot(10, 20), 1e-9);
    click(project(30, 10, 12));
    click(nothing);
    cr_near(await_measure(), 20, 1e-9);
    click(project(25, 7.5, 20));
    click(project(30, 7.5, 10));
    cr_near(await_measure(), 90, 1e-4);
}

static void work(void) {
    hover_and_select_a_face();
    lift_the_cube();
    cut();
    measure();
    desktop_quit_unsaved();
}

Test(view, opens_hovers_selects_drags_cuts_and_measures_on_software) {
    cr_assert(open_blocks(1, OPTIONS "--driver software"));
    work();
}

Test(view, opens_hovers_selects_drags_cuts_and_measures_on_opengl) {
    /* SDL unloads Mesa as it quits, and all that Mesa keeps then looks leaked. */
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1);
    if (!open_blocks(1, OPTIONS "--driver opengl --aa none"))
        cr_skip_test("Xvfb has no OpenGL 3.3 here");
    work();
}

Test(view, hides_isolates_splits_and_saves_on_a_desktop_of_twice_the_scale) {
    cr_assert(open_blocks(2, OPTIONS "--driver software"));
    const pixel cube = project(5, 0, 5);
    const pixel tower = project(25, 5, 20);
    xdotool("mousemove %d %d click 1 keydown ctrl mousemove %d %d click 1 keyup ctrl", cube.x,
            cube.y, tower.x, tower.y);
    await_box(EVENT("select") ",\"count\":2", lami_vec3(0, 0, 0), lami_vec3(30, 10, 20));
    xdotool("key h");
    await_color(cube, WHITE);
    await_color(tower, WHITE);

    /* The tree's third row is the tower's. */
    xdotool("key a");
    await_color(cube, GREY);
    click((pixel){2 * 80, 2 * (TREE_TOP + 2 * TREE_ROW + 12)});
    await_box(EVENT("select") ",\"count\":1", lami_vec3(20, 0, 0), lami_vec3(30, 10, 20));
    xdotool("mousemove 2 2 key i");
    await_color(cube, WHITE);
    await_color(tower, GREY);
    click((pixel){2 * 146, 2 * (TREE_TOP + TREE_ROW + 12)}); /* The cube's eye. */
    xdotool("mousemove 2 2");
    await_color(cube, GREY);

    const double width = 2 * (800 - sight.x);
    xdotool("key v");
    await_view();
    cr_near(sight.x, 800 - width / 4, 1);
    xdotool("key s");
    await_line("Saved lamina-001.png");
    lam_image *image;
    cr_ok(lam_image_load("lamina-001.png", &image));
    cr_assert_eq(lam_image_width(image), width);
    cr_assert_gt(test_count_pixels(image, (uint32_t)GREY << 8 | 0xFF, 2), 1000);
    lam_image_unref(image);
    desktop_quit();
}

static void write_record(FILE *file, uint64_t kind, const void *head, size_t head_size,
                         const void *rest, size_t rest_size) {
    fwrite(&(struct lami_record){kind, head_size + rest_size}, sizeof(struct lami_record), 1, file);
    fwrite(head, 1, head_size, file);
    fwrite(rest, 1, rest_size, file);
}

/* Stands in for the STEP helper. It sends a grey triangle, and ends once there is a file "go". */
static void open_slow_model(void) {
    FILE *file = fopen(test_temporary_path("records"), "w");
    cr_assert(file);
    struct lami_node_record node = {lami_identity(), .definition = LAM_NONE};
    write_record(file, LAMI_RECORD_NODE, &node, sizeof node, "", 0);
    node.child_count = 1;
    write_record(file, LAMI_RECORD_ROOT, &node, sizeof node, &(uint32_t){0}, 4);
    const struct {
        double positions[9];
        float normals[9];
        uint32_t indices[3];
    } mesh = {{0, 0, 9, 0, -9, 0, 9, 0, 0}, {1, -1, 1, 1, -1, 1, 1, -1, 1}, {0, 1, 2}};
    const struct lami_part_record part = {.vertices = 3, .indices = 3};
    write_record(file, LAMI_RECORD_PART, &part, sizeof part, &mesh, sizeof mesh);
    write_record(file, LAMI_RECORD_END, "", 0, "", 0);
    fclose(file);
    write_text("slow.step", "ISO-10303-21;END-ISO-10303-21;");
    write_text("helper", "#!/bin/sh\nhead -c -16 records >&3\n"
                         "while [ -f records ] && [ ! -f go ]; do sleep 0.05; done\n"
                         "tail -c 16 records >&3\n");
    cr_assert_eq(chmod(test_temporary_path("helper"), 0700), 0);
    setenv("LAMINA_OCCT_HELPER", test_temporary_path("helper"), 1);
    cr_assert(desktop_open(1, "slow.step --driver software --background #FFFFFF --color #808080 "
                              "--shading unlit"));
    await_line(EVENT("preview"));
    await_pixel(500, 330, GREY, true);
}

Test(view, parts_show_before_their_model_is_whole_and_the_camera_carries_on) {
    open_slow_model();
    xdotool("mousemove 500 330 click --repeat 8 4");
    await_pixel(780, 330, GREY, true);
    write_text("go", "");
    await_line(EVENT("open"));
    const cJSON *view = await_line(EVENT("view") ",\"text\":\"slow.step\"");
    cr_assert_lt(cJSON_GetNumberValue(cJSON_GetObjectItem(view, "height")), 9);
    desktop_quit();
}

Test(view, cancelling_takes_the_preview_away) {
    open_slow_model();
    await_pixel(500, 250, GREY, true);
    xdotool("key Escape");
    await_line("Opening was cancelled");
    await_pixel(500, 250, GREY, false);
    desktop_quit();
}

enum { PLATE_ROW = 2 };

/* The viewer on a STEP assembly of known sizes, in place of any that runs. */
static void open_fixture(const char *look) {
    static bool is_open;
    char arguments[512];
    snprintf(arguments, sizeof arguments, "%s --driver software %s",
             test_data_path("models/fixture/rev-a.step"), look);
    if (is_open) {
        desktop_quit_unsaved();
        desktop_close();
    }
    cr_assert(desktop_open(1, arguments));
    is_open = true;
    if (!await_open_unless("helper"))
        cr_skip_test("built without OCCT");
    await_view_of("rev-a.step");
}

static void expect_measure(pixel first, pixel second, const char *text) {
    click(first);
    click(second);
    cr_assert_str_eq(
        cJSON_GetStringValue(cJSON_GetObjectItem(await_line(EVENT("measure")), "text")), text);
}

/* The same, and then deletes it, so that its text is in nobody's way. */
static void expect_passing_measure(pixel first, pixel second, const char *text) {
    const pixel undo_button = {443, BAR_MIDDLE};
    expect_measure(first, second, text);
    click(undo_button);
    cr_near(number(await_line(EVENT("measurements")), "values", 0), 0, 0);
}

Test(view, measurements_are_dragged_and_deleted_one_by_one) {
    cr_assert(open_blocks(1, OPTIONS "--driver software"));
    const pixel face = project(25, 0, 6);
    const pixel text = {face.x + 32, face.y - 29}; /* The margin at its start. */
    const pixel lower = {text.x, text.y + 30};
    xdotool("key m");
    expect_measure(project(5, 0, 5), project(5, 0, 5), "≈100.000");
    expect_measure(face, face, "≈200.000");
    await_color(text, WHITE);
    xdotool(
        "mousemove %d %d mousedown 1 mousemove %d %d mousemove %d %d mouseup 1 mousemove 790 120",
        text.x, text.y, text.x, text.y + 15, lower.x, lower.y);
    await_color(lower, WHITE);
    await_color(text, GREY);
    click(lower);
    xdotool("key Delete");
    cr_near(number(await_line(EVENT("measurements")), "values", 0), 1, 0);
    await_color(lower, GREY);
}

Test(view, measures_holes_edges_and_walls_truly) {
    open_fixture("--target 45,15,12 --ortho 55");
    xdotool("key m");
    expect_passing_measure(project(15, 15, 12), project(45, 0, 6), "15 mm");
    expect_passing_measure(project(15, 11.7, 12), project(71.7, 15, 12), "60 mm");
    expect_measure(project(11.7, 15, 10.2), project(75, 18.3, 10.2), "60 mm");
    open_fixture("--target 80,50,30 --ortho 85");
    xdotool("key m");
    expect_passing_measure(project(106, 40, 32.5), project(123, 70, 32.5), "30 mm");
    expect_measure(project(40, 30, 40), project(40, 32.5, 40), "2.5 mm");
}

Test(view, measures_cuts_ellipses_and_bores_truly) {
    open_fixture("--view front --section 0,1,0,-50 --target 58,50,30 --ortho 10");
    xdotool("key m");
    expect_measure(project(57.56, 50, 29), project(60, 50, 32), "2.5 mm");
    open_fixture("--view front --target 135,0,6 --ortho 30");
    xdotool("key m");
    expect_measure(project(135, 0, 9), project(135, 0, 3), "22.921 mm");
    open_fixture("--view bottom --target 40,70,0 --ortho 0.4");
    xdotool("key m");
    expect_measure(project(40, 70.0125, 0), project(40.05, 70.0125, 0), "Ø40.025 mm");
}

/* Selects a row of the tree, and gives a point near a corner of that part's top. */
static pixel top_of_row(int row) {
    click((pixel){100, TREE_TOP + row * TREE_ROW + TREE_ROW / 2});
    const cJSON *line = await_line(EVENT("select") ",\"count\":1");
    return project(point(line, "min").x + 7, point(line, "min").y + 7, point(line, "max").z);
}

Test(view, measures_the_assembled_model_while_it_is_exploded) {
    open_fixture("--view top --explode 1");
    const pixel plate = top_of_row(PLATE_ROW);
    const pixel block = top_of_row(PLATE_ROW + 3);
    xdotool("key m");
    expect_measure(plate, block, "20.5 mm");
}
