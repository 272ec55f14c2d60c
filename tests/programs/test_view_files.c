/* What the real viewer does with files. A script stands in for the desktop's dialog. */
#define _POSIX_C_SOURCE 200809L
#include "blocks.h"

#include <lamina/exchange.h>
#include <lamina/properties.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

TestSuite(view_files, .fini = desktop_close);

#define SOFTWARE "--driver software"
#define QUESTION(about) EVENT("question") ",\"text\":\"" about "\""

/* The dialog notes its arguments, and gives what the file "answer" holds. If that is empty, the
 * user has cancelled. */
static void install_dialog(void) {
    char path[8192];
    write_text("zenity", "#!/bin/sh\necho \"$@\" >asked\ncat answer\ntest -s answer\n");
    cr_assert_eq(chmod(test_temporary_path("zenity"), 0700), 0);
    snprintf(path, sizeof path, "%s:%s", test_temporary_path(""), getenv("PATH"));
    setenv("PATH", path, 1);
}

static void open_with_dialog(const char *arguments) {
    install_dialog();
    cr_assert(open_blocks(1, arguments));
}

static void choose(const char *keys, const char *answer) {
    write_text("answer", answer);
    xdotool("key %s", keys);
}

static bool file_holds(const char *name, const char *text) {
    char all[4096] = "";
    FILE *file = fopen(name, "rb");
    cr_assert(file && fread(all, 1, sizeof all - 1, file) > 0, "%s", name);
    fclose(file);
    return strstr(all, text) != NULL;
}

static void await_open(const char *name, int objects) {
    const cJSON *line = await_line(EVENT("open"));
    cr_assert_str_eq(cJSON_GetStringValue(cJSON_GetObjectItem(line, "text")), name);
    cr_assert_eq(cJSON_GetNumberValue(cJSON_GetObjectItem(line, "objects")), objects);
}

static void add_view(const char *name) {
    xdotool("key b");
    await_line("Name and keep this view");
    xdotool("type %s\r", name);
    await_line("Added the view");
}

static void measure_something(void) {
    xdotool("key m");
    click(project(20, 0, 20));
    click(project(30, 0, 0));
    await_line(EVENT("measure"));
    xdotool("key Escape");
}

static void hide_at(pixel at) {
    click(at);
    await_line(EVENT("select") ",\"count\":1");
    xdotool("key h");
    await_color(at, WHITE);
}

Test(view_files, opens_adds_and_remembers_files_and_asks_before_it_drops_a_view) {
    enum { FIRST_RECENT = 198 };
    open_with_dialog(OPTIONS SOFTWARE);
    write_text("плита 2.obj", "o slab\nv 0 -20 0\nv 30 -20 0\nv 30 -12 0\nf 1 2 3\n");
    write_blocks("other.obj", 30);
    hide_at(project(5, 0, 5));
    add_view("Mine");

    choose("ctrl+shift+o", "плита 2.obj\n");
    await_open("blocks.obj and 1 more", 3);
    cr_assert(file_holds("asked", "--multiple") && file_holds("asked", "*.[sS][tT][eE][pP]"));
    await_view_of("blocks.obj and 1 more");
    await_color(project(25, -18, 0), GREY);
    await_color(project(25, 0, 10), GREY);
    await_color(project(1, 0, 9), WHITE);

    choose("ctrl+o", "other.obj\n");
    await_line(QUESTION("open"));
    xdotool("key Escape ctrl+q");
    await_line(QUESTION("quit"));
    xdotool("key Escape ctrl+o");
    await_line(QUESTION("open"));
    xdotool("key ctrl+d");
    await_open("other.obj", 2);

    xdotool("mousemove 25 25 click 1 mousemove 60 %d click 1", FIRST_RECENT + TREE_ROW);
    await_open("плита 2.obj", 1);
    desktop_quit();
}

Test(view_files, a_changed_file_is_read_again_and_a_broken_one_loses_nothing) {
    open_with_dialog(OPTIONS SOFTWARE);
    const pixel cube = project(5, 0, 5);
    hide_at(cube);
    xdotool("mousemove %d %d click 5", cube.x, cube.y);
    await_view();
    add_view("Mine");
    const struct sight before = sight;
    const pixel above = project(25, 0, 28);
    await_color(above, WHITE);

    write_text("blocks.obj", "o cube\nv 0 0 0\nf 1 2 3\n");
    await_error("blocks.obj");
    await_color(project(25, 0, 18), GREY);
    write_blocks("blocks.obj", 30);
    await_open("blocks.obj", 2);
    await_color(above, GREY);
    await_color(project(5, 0, 5), WHITE);

    /* The view has come along too, and gives the same camera after a turn. */
    xdotool("key 5");
    await_view();
    click((pixel){80, TREE_TOP + 12});
    await_line(EVENT("recall") ",\"text\":\"Mine\"");
    await_view();
    cr_near(sight.scale, before.scale, 1e-6);
    cr_near_vec3(sight.target, before.target, 1e-6);
    cr_near_vec3(sight.up, before.up, 1e-6);

    write_blocks("blocks.obj", 20);
    await_open("blocks.obj", 2);
    measure_something();
    write_blocks("blocks.obj", 30);
    await_line(QUESTION("reload"));
    xdotool("key Escape");
    await_color(project(25, 0, 18), GREY);
    await_color(above, WHITE);
    desktop_quit_unsaved();
}

Test(view_files, what_is_saved_comes_back_and_no_foreign_file_is_replaced) {
    static const char foreign[] = "{\"asset\":{\"version\":\"2.0\"}}";
    open_with_dialog(OPTIONS SOFTWARE);
    write_text("theirs.glb", foreign);
    hide_at(project(5, 0, 5));
    choose_color(project(25, 0, 10));
    measure_something();
    xdotool("key c");
    await_line(EVENT("section"));
    xdotool("key Escape");
    add_view("Mine");
    const struct sight before = sight;

    choose("ctrl+s", "theirs.glb\n");
    await_error("theirs.glb");
    cr_assert(file_holds("theirs.glb", foreign));
    cr_assert(file_holds("asked", "--save") && file_holds("asked", "/blocks.glb"));
    xdotool("key ctrl+q");
    await_line(QUESTION("quit"));
    choose("Return", "blocks.obj\n");
    desktop_await_end();
    cr_assert(file_holds("blocks.obj", "o tower"));
    desktop_close();

    cr_assert(desktop_open(1, "blocks.obj.glb --background #FFFFFF --shading unlit " SOFTWARE));
    const cJSON *line = await_line(EVENT("open"));
    cr_assert_eq(cJSON_GetNumberValue(cJSON_GetObjectItem(line, "measurements")), 1);
    await_view_of("blocks.obj.glb");
    cr_near(sight.scale, before.scale, 1e-6);
    cr_near_vec3(sight.target, before.target, 1e-6);
    await_color(project(30, 8, 14), RED);
    await_color(project(29, 0, 1.5), WHITE);
    await_color(project(1, 5, 9), WHITE);
    xdotool("key a mousemove 80 %d click 1", TABS_MIDDLE);
    await_color(project(2, 8, 10), GREY);
    click((pixel){80, TREE_TOP + 12});
    await_line(EVENT("recall") ",\"text\":\"Mine\"");
    await_color(project(2, 8, 10), WHITE);

    /* Its own file it saves without a dialog. */
    add_view("Another");
    choose("ctrl+s", "");
    await_line("Saved blocks.obj.glb");
    desktop_quit();
}

/* Skips the test if STEP files cannot be read. */
static void open_screw(void) {
    cr_assert_eq(
        symlink("/usr/share/opencascade/data/step/screw.step", test_temporary_path("screw.step")),
        0);
    if (access(test_temporary_path("screw.step"), R_OK) != 0)
        cr_skip_test("Open CASCADE's sample files are not installed");
    install_dialog();
    cr_assert(desktop_open(1, "screw.step " SOFTWARE));
    if (!await_open_unless("helper"))
        cr_skip_test("built without OCCT");
    await_view_of("screw.step");
}

static bool are_sizes_exact(void) {
    const char *text =
        cJSON_GetStringValue(cJSON_GetObjectItem(await_line(EVENT("properties")), "text"));
    cr_assert(strstr(text, "Size in X: "), "%s", text);
    const bool is_exact = !strstr(text, "≈");
    cr_assert_eq(strstr(text, "Volume: ") != NULL, is_exact, "%s", text);
    return is_exact;
}

static lam_properties save_and_sum_up(void) {
    choose("ctrl+s", "saved.glb\n");
    await_line("Saved saved.glb");
    desktop_quit();
    lam_model *model;
    lam_properties sums = LAM_INIT(lam_properties);
    cr_ok(lam_model_read("saved.glb", NULL, &model));
    cr_ok(lam_object_get_properties(lam_model_root(model), &sums));
    lam_model_destroy(model);
    return sums;
}

Test(view_files, the_kernel_is_asked_for_its_sizes_once_a_part_is_described) {
    open_screw();
    xdotool("key F4");
    cr_assert(!are_sizes_exact());
    click((pixel){80, TREE_TOP + 12});
    await_line(EVENT("kernel") ",\"text\":\"\"");
    cr_assert(are_sizes_exact());
    desktop_quit();
}

Test(view_files, a_save_waits_for_the_properties_of_the_kernel) {
    open_screw();
    const lam_properties saved = save_and_sum_up();
    lam_model *model;
    lam_properties wanted = LAM_INIT(lam_properties);
    cr_ok(lam_model_read("screw.step", LAM_DESC(lam_read_desc, .properties = true), &model));
    cr_ok(lam_object_get_properties(lam_model_root(model), &wanted));
    lam_model_destroy(model);
    cr_assert(saved.exact);
    cr_near(saved.volume, wanted.volume, 1e-9);
    cr_near_vec3(saved.box.max, wanted.box.max, 1e-9);
}

Test(view_files, a_model_whose_file_has_gone_is_saved_with_a_warning) {
    open_screw();
    cr_assert_eq(unlink("screw.step"), 0);
    choose("ctrl+s", "saved.glb\n");
    await_line("Some sizes come from the triangles");
    await_line("Saved saved.glb");
    desktop_quit();
}
