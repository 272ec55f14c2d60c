#define _POSIX_C_SOURCE 200809L
#include "run.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static cJSON *json;

static void drop_report(void) {
    cJSON_Delete(json);
}

TestSuite(report, .init = write_cube, .fini = drop_report);

static void ask(const char *arguments) {
    const outcome *result = render_ok(arguments);
    drop_report();
    json = cJSON_Parse(result->out);
    cr_assert(json, "%s", result->out);
}

static double number(const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(json, key));
}

static void check_point(const char *key, double x, double y, double z) {
    const double expected[] = {x, y, z};
    for (int i = 0; i < 3; i++)
        cr_near(cJSON_GetNumberValue(cJSON_GetArrayItem(cJSON_GetObjectItem(json, key), i)),
                expected[i], 1e-4);
}

Test(report, info_counts_and_bounds_a_model) {
    ask("cube.obj --info");
    cr_near(number("objects"), 1, 0);
    cr_near(number("triangles"), 12, 0);
    check_point("min", 0, 0, 0);
    check_point("max", 10, 10, 10);
    ask("--info");
    cr_assert(number("objects") > number("shapes") && number("faces") > number("objects"));
}

Test(report, info_gives_the_parts_of_a_step_assembly) {
    cr_assert(symlink(test_data_path("models/step/as1-oc-214.stp"), test_temporary_path("a.stp")) ==
              0);
    if (strstr(run_render("a.stp --info")->err, "helper"))
        cr_skip_test("built without OCCT");
    ask("a.stp --info");
    cr_near(number("objects"), 18, 0);
    cr_near(number("shapes"), 5, 0);
    cr_near(number("faces"), 160, 0);
}

Test(report, properties_of_a_mesh_are_marked_as_not_exact) {
    ask("cube.obj --properties");
    const cJSON *tree = cJSON_GetObjectItem(json, "tree");
    cr_near(cJSON_GetNumberValue(cJSON_GetObjectItem(tree, "volume")), 1000, 1e-9);
    cr_near(cJSON_GetNumberValue(cJSON_GetObjectItem(tree, "area")), 600, 1e-9);
    cr_assert(cJSON_IsFalse(cJSON_GetObjectItem(tree, "exact")) && number("pmi") == 0);
    cr_assert(strstr(run_render("cube.obj --view MBD_A -o a.png")->err, "no view \"MBD_A\""));
    cr_assert(strstr(run_render("cube.obj --hide-layer 7 -o a.png")->err, "no layer \"7\""));
}

Test(report, a_step_files_views_and_layers_are_listed_and_taken_by_name) {
    cr_assert(symlink(test_data_path("models/step/nist_ctc_05_asme1_ap242-e1.stp"),
                      test_temporary_path("a.stp")) == 0);
    const outcome *result = run_render("a.stp --info --view MBD_B --size 100x75 --pick 48,12");
    if (strstr(result->err, "helper"))
        cr_skip_test("built without OCCT");
    cr_assert(
        strstr(result->out, "\"pmi\":22,\"views\":[\"MBD_A\",\"MBD_B\"],\"layers\":[\"001\","));
    cr_assert(strstr(result->out, "\"normal\":[0,0,-1]"), "this view looks at the base");
    ask("a.stp --view MBD_B --size 100x75 --pick 48,12 --hide-layer 001");
    cr_assert(cJSON_IsFalse(cJSON_GetObjectItem(json, "hit")));
}

Test(report, later_files_take_the_up_axis_of_the_first) {
    /* One triangle: (0, 0, 0), (1, 0, 0) and (0, 32, 0), with Y up. */
    write_text("tall.gltf",
               "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],"
               "\"nodes\":[{\"mesh\":0}],\"meshes\":[{\"primitives\":[{\"attributes\":"
               "{\"POSITION\":0}}]}],\"accessors\":[{\"bufferView\":0,\"componentType\":5126,"
               "\"count\":3,\"type\":\"VEC3\"}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
               "\"buffers\":[{\"byteLength\":36,\"uri\":\"data:application/octet-stream;base64,"
               "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAEIAAAAA\"}]}");
    ask("cube.obj tall.gltf --info");
    cr_near(number("objects"), 2, 0);
    check_point("max", 10, 10, 32);
    ask("tall.gltf cube.obj --info");
    check_point("min", 0, 0, -10);
    check_point("max", 10, 32, 0);
    cr_assert(strstr(render_ok("tall.gltf cube.obj --info")->err, "cube.obj: it states no unit"));
}

#define FRONT "cube.obj --size 100x100 --view front --ortho 20 "

Test(report, a_pick_gives_the_part_and_the_point_under_a_pixel) {
    ask(FRONT "--pick 50,50");
    cr_assert(cJSON_IsTrue(cJSON_GetObjectItem(json, "hit")));
    cr_assert_str_eq(cJSON_GetStringValue(cJSON_GetObjectItem(json, "name")), "block");
    check_point("point", 5.1, 0, 4.9);
    check_point("normal", 0, -1, 0);
    ask(FRONT "--pick 5,5");
    cr_assert(cJSON_IsFalse(cJSON_GetObjectItem(json, "hit")));
}

Test(report, a_pick_finds_faces_edges_vertices_and_caps) {
    ask(FRONT "--pick 50,50 --pick-mode face");
    cr_assert(number("index") >= 0 && number("index") < 6);
    ask(FRONT "--pick 50,26 --pick-mode edge");
    check_point("point", 5.1, 0, 10);
    ask(FRONT "--pick 73,26 --pick-mode vertex");
    check_point("point", 10, 0, 10);
    ask(FRONT "--pick 50,50 --section 0,1,0,-3");
    check_point("point", 5.1, 3, 4.9);
}

Test(report, a_section_names_the_parts_that_get_no_cap) {
    write_text("sheet.obj", "o awning\nv 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n");
    const char *said = render_ok("cube.obj sheet.obj --pick 1,1 --section 0,1,0,-3")->err;
    cr_assert(strstr(said, "No cap") && strstr(said, "awning") && !strstr(said, "block"), "%s",
              said);
    cr_assert_str_eq(render_ok("cube.obj --pick 1,1 --section 0,1,0,-3")->err, "");
}

Test(report, names_stay_text_in_json_and_in_messages) {
#ifdef _WIN32
    cr_skip_test("Windows allows no such names");
#endif
    write_text("\"é\\\033[2J\xFF.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    ask("\"é\\\033[2J\xFF.obj --info");
    const char *name =
        cJSON_GetStringValue(cJSON_GetObjectItem(cJSON_GetObjectItem(json, "tree"), "name"));
    cr_assert(strstr(name, "\"é\\") && !strchr(name, '\xFF'), "%s", name);
    const outcome *result = run_render("é\033[2J\xC2\x9B.stl --info");
    cr_assert(strstr(result->err, "é?[2J??.stl"), "%s", result->err);
}

Test(report, a_failure_gives_status_1_and_names_the_file_or_option) {
    write_text("bad.stl", "this is no mesh\n");
    static const char *const cases[][2] = {
        {"missing.stl -o a.png", "missing.stl"},
        {"cube.obj bad.stl -o a.png", "bad.stl"},
        {"cube.obj --size 8x8 -o nowhere/a.png", "nowhere/a.png"},
        {"cube.obj -o a.png --background sky.png", "sky.png"},
        {"cube.obj -o a.png --environment bad.stl", "bad.stl"},
        {"cube.obj -o a.svg --shadows", "a.svg"},
        {"cube.obj -o a.png --eye 5,5,5", "--eye"},
        {"cube.obj -o a.png --eye 5,5,50 --up 0,0,1", "--up"},
        {"cube.obj -o a.png --view top --up 0,0,1", "--up"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const outcome *result = run_render(cases[i][0]);
        cr_expect(result->status == 1 && strstr(result->err, cases[i][1]), "%s", result->err);
        cr_expect(access("a.png", F_OK) != 0);
    }
}

/* The first word is the option that the message must name. */
static void check_misuse(const char *arguments) {
    char line[100];
    snprintf(line, sizeof line, "--info %s", arguments);
    const outcome *result = run_render(line);
    snprintf(line, sizeof line, "%.*s", (int)strcspn(arguments, " "), arguments);
    cr_expect(result->status == 2 && strstr(result->err, line), "%s: %s", arguments, result->err);
    cr_expect_str_empty(result->out);
}

Test(report, wrong_usage_gives_status_2_and_names_the_option) {
    static const char *const cases[] = {
        "--frobnicate",     "--size",           "--size 0x10",        "--size 10",
        "--size 9x9x9",     "--fov nan",        "--fov 180",          "--eye 1,2",
        "--eye 1,2,3,4",    "--up 0,0,0",       "--view side",        "--driver vulkan",
        "--output a.gif",   "--pick 1280,0",    "--pick -1,0",        "--section 0,0,0,1",
        "--background red", "--background #12", "--fov 30 --ortho 5", "--threads 1.5",
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        check_misuse(cases[i]);
    check_misuse("--ortho 1e20");
    check_misuse("--up 0,-2,2 --eye 1,1,1 --target 1,6,-4");
    check_misuse("--size 100000x100000 -o a.png");
    check_misuse("--size 70000x10 -o a.jpg");
    cr_assert_eq(run_render("cube.obj")->status, 2);
}

Test(report, help_version_and_stats_say_what_they_should) {
    cr_assert(strstr(render_ok("--help")->out, "--pick X,Y"));
    cr_assert(strstr(render_ok("--version")->out, lam_version()));
    const outcome *result = render_ok("cube.obj -o a.png --size 64x64 --mode shaded --stats");
    cr_assert(strstr(result->err, "driver: ") && strstr(result->err, "triangles: 12"), "%s",
              result->err);
}

#ifdef LAMINA_VIEW
Test(report, the_viewer_gives_the_same_without_a_window) {
    const char *arguments = "cube.obj --size 64x64 --info --pick 20,30";
    static outcome expected;
    expected = *render_ok(arguments);
    const outcome *result = run_program(LAMINA_VIEW, arguments);
    cr_assert_eq(result->status, 0, "%s", result->err);
    cr_assert_str_eq(result->out, expected.out);
}
#endif

static void compare_fixtures(const char *arguments, int change_count) {
    ask(arguments);
    cr_assert_eq(cJSON_GetArraySize(cJSON_GetObjectItem(json, "changes")), change_count);
}

/* A hole has moved, and a block has grown. */
Test(report, compare_lists_the_changed_parts_and_faces) {
    cr_assert(symlink(test_data_path("models/fixture/rev-a.step"), test_temporary_path("a.step")) ==
              0);
    cr_assert(symlink(test_data_path("models/fixture/rev-b.step"), test_temporary_path("b.step")) ==
              0);
    if (strstr(run_render("a.step --info")->err, "helper"))
        cr_skip_test("built without OCCT");
    compare_fixtures("a.step --compare a.step --info", 0);
    compare_fixtures("b.step --compare a.step --info", 2);
    const int face_counts[] = {3, 5};
    for (int i = 0; i < 2; i++) {
        const cJSON *change = cJSON_GetArrayItem(cJSON_GetObjectItem(json, "changes"), i);
        cr_expect_str_eq(cJSON_GetStringValue(cJSON_GetObjectItem(change, "change")), "changed");
        cr_expect_eq(cJSON_GetArraySize(cJSON_GetObjectItem(change, "faces")), face_counts[i]);
    }
}

Test(report, clearance_lists_the_parts_that_overlap_or_are_near) {
    char text[1024] = "";
    const double starts[] = {0, 10, 15, 25.25};
    for (int block = 0; block < 4; block++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "o %c\n", 'p' + block);
        for (int i = 0; i < 8; i++)
            snprintf(text + strlen(text), sizeof text - strlen(text), "v %g %d %d\n",
                     starts[block] + i % 2 * 10, i / 2 % 2 * 10, i / 4 * 10);
        snprintf(text + strlen(text), sizeof text - strlen(text),
                 "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\n"
                 "f -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n");
    }
    write_text("row.obj", text);
    ask("row.obj --clearance 1 --explode 2");
    const cJSON *pairs = cJSON_GetObjectItem(json, "pairs");
    cr_assert_eq(cJSON_GetArraySize(pairs), 3);
    const char *const names[][2] = {{"q", "r"}, {"p", "q"}, {"r", "s"}};
    for (int i = 0; i < 3; i++) {
        const cJSON *pair = cJSON_GetArrayItem(pairs, i);
        cr_assert_str_eq(cJSON_GetStringValue(cJSON_GetObjectItem(pair, "a")), names[i][0]);
        cr_assert_str_eq(cJSON_GetStringValue(cJSON_GetObjectItem(pair, "b")), names[i][1]);
        cr_assert_eq(cJSON_IsTrue(cJSON_GetObjectItem(pair, "overlap")), i == 0);
        cr_near(cJSON_GetNumberValue(cJSON_GetObjectItem(pair, "distance")), i == 2 ? 0.25 : 0,
                1e-6);
    }
    ask("row.obj --clearance 0");
    cr_assert_eq(cJSON_GetArraySize(cJSON_GetObjectItem(json, "pairs")), 1);
    cr_assert_eq(run_render("row.obj --clearance -1")->status, 2);
}
