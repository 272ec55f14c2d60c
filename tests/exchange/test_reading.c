/* What holds for every format: options, progress, the folder rule, locales and threads. */
#include "tests/exchange/fixtures.h"
#include "tests/exchange/fuzz/case.h"
#include "tests/exchange/saved_scene.h"

#include "exchange/core/text.h"

#include <glob.h>
#include <locale.h>
#include <math.h>
#include <pthread.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define TRIANGLE "v 0 0 0\nv 1.5 0 0\nv 0 0.12345678901234567890123 0\nf 1 2 3\n"

static test_file many_triangles(void) {
    test_file file = test_text("many.obj", TRIANGLE);
    for (int i = 1; i < 20000; i++)
        test_append(&file, "f 1 2 3\n", 8);
    return file;
}

Test(reading, bad_arguments_are_refused_and_getters_accept_null) {
    lam_model *model;
    cr_fails(lam_model_read(NULL, NULL, &model), LAM_ERROR_ARGUMENT);
    cr_fails(lam_model_read("a.stl", NULL, NULL), LAM_ERROR_ARGUMENT);
    cr_fails(lam_model_read_memory(NULL, 1, "a.stl", NULL, &model), LAM_ERROR_ARGUMENT);
    cr_fails(lam_model_read("a.stl", LAM_DESC(lam_read_desc, .quality = NAN), &model),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_model_read("a.stl", LAM_DESC(lam_read_desc, .files = 9), &model),
             LAM_ERROR_ARGUMENT);
    cr_assert(!lam_model_root(NULL) && !lam_model_get_info(NULL) && !lam_model_warning(NULL, 0));
    lam_model_destroy(NULL);
}

Test(reading, a_missing_empty_or_unknown_file_is_named_with_the_cause) {
    lam_model *model;
    cr_fails(lam_model_read(test_temporary_path("gone\x1B.stl"), NULL, &model), LAM_ERROR_IO);
    cr_assert(strstr(lam_error_message(), "gone?.stl: No such file"), "%s", lam_error_message());
    cr_assert_eq(mkdir(test_temporary_path("folder.stl"), 0700), 0);
    cr_fails(lam_model_read(test_temporary_path("folder.stl"), NULL, &model), LAM_ERROR_IO);
    static const char *const names[] = {"a.stl", "a.obj",  "a.ply", "a.glb",
                                        "a.3mf", "a.STEP", "a.igs", "a.brep"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        test_refused(test_text(names[i], ""), NULL, LAM_ERROR_FORMAT, "the file is empty");
        test_refused(test_text(names[i], "<html>404</html>\n"), NULL, LAM_ERROR_FORMAT, "");
    }
    test_refused(test_text("a.fbx", TRIANGLE), NULL, LAM_ERROR_UNSUPPORTED,
                 "\"fbx\" is not supported");
    test_refused(test_text("download", TRIANGLE), NULL, LAM_ERROR_UNSUPPORTED, "no extension");
    cr_assert_str_eq(
        test_read(test_text("download", TRIANGLE), LAM_DESC(lam_read_desc, .format = "OBJ"))
            ->format,
        "OBJ");
}

Test(reading, objects_outlive_their_model) {
    lam_model *model;
    cr_ok(lam_model_read_memory(TRIANGLE, strlen(TRIANGLE), "a.obj", NULL, &model));
    lam_object *root = lam_object_ref(lam_model_root(model));
    lam_model_destroy(model);
    cr_near(lam_shape_box(lam_object_shape(lam_object_first_child(root))).max.x, 1.5, 0);
    lam_object_unref(root);
}

Test(reading, limits_allow_exactly_what_they_say) {
    const test_file file = many_triangles();
    test_read(file, LAM_DESC(lam_read_desc, .max_bytes = file.size, .max_primitives = 20000));
    test_refused(file, LAM_DESC(lam_read_desc, .max_bytes = file.size - 1), LAM_ERROR_LIMIT,
                 "bytes");
    test_refused(file, LAM_DESC(lam_read_desc, .max_primitives = 19999), LAM_ERROR_LIMIT,
                 "19999 triangles");

    const char *path = test_save(file);
    cr_assert_eq(truncate(path, 5LL << 30U), 0); /* Sparse, so it takes no room. */
    lam_model *model;
    cr_fails(lam_model_read(path, NULL, &model), LAM_ERROR_LIMIT);
}

typedef struct watcher {
    int calls, stop_at, falls;
    double fraction;
} watcher;

static bool watch(const lam_read_event *event, void *user) {
    watcher *seen = user;
    seen->falls += event->fraction < seen->fraction || !event->stage[0];
    seen->fraction = event->fraction;
    return ++seen->calls != seen->stop_at;
}

Test(reading, progress_rises_to_one_and_any_report_can_cancel) {
    test_watch_allocations();
    const test_file file = many_triangles();
    watcher seen = {0};
    const lam_read_desc *desc = LAM_DESC(lam_read_desc, .progress = watch, .user = &seen);
    test_read(file, desc);
    cr_assert(seen.calls >= 10 && seen.falls == 0 && seen.fraction == 1);
    const size_t live = test_live_blocks();
    for (int stop = 1; stop <= 10; stop++) {
        seen = (watcher){.stop_at = stop};
        test_refused(file, desc, LAM_ERROR_CANCELLED, "cancelled");
        cr_assert(seen.calls == stop && test_live_blocks() == live);
    }
}

/* Reads inner/a.obj, and says whether it got its material from `library`. */
static bool reaches(const char *library, lam_file_access files) {
    test_file file = {"inner/a.obj"};
    test_print(&file, "mtllib %s\nusemtl red\n" TRIANGLE, library);
    test_read_path(test_save(file), LAM_DESC(lam_read_desc, .files = files));
    return test_hex(lam_object_color(test_part(0))) == 0xFF0000FF;
}

/* Gives the path of a library that lies outside. */
static const char *write_libraries(void) {
    cr_assert(!mkdir(test_temporary_path("inner"), 0700) &&
              !mkdir(test_temporary_path("inner2"), 0700));
    test_save(test_text("inner/a.mtl", "newmtl red\nKd 1 0 0\n"));
    return test_save(test_text("inner2/b.mtl", "newmtl red\nKd 1 0 0\n"));
}

static void assert_lies_outside(const char *library) {
    cr_assert(!reaches(library, LAM_FILES_IN_FOLDER) && test_warned("outside the model's folder"));
    cr_assert(reaches(library, LAM_FILES_ANYWHERE));
}

Test(reading, a_link_leads_no_further_than_a_path_and_a_pipe_is_not_read) {
    cr_assert_eq(symlink(write_libraries(), test_temporary_path("inner/link.mtl")), 0);
    cr_assert_eq(mkfifo(test_temporary_path("inner/pipe.mtl"), 0600), 0);
    assert_lies_outside("link.mtl");
    cr_assert(!reaches("pipe.mtl", LAM_FILES_ANYWHERE) && test_warned("not a regular file"));
}

Test(reading, a_library_from_another_machine_finds_its_texture_beside_the_model) {
    test_save(test_png("red.png", 0xFF0000FF));
    test_save(test_text("a.mtl", "newmtl red\nmap_Kd red.png\n"));
    test_read_path(
        test_save(test_text("a.obj", "mtllib /Users/me/no such folder/a.mtl\nusemtl red\n"
                                     "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n")),
        NULL);
    cr_assert_eq(lam_model_warning_count(test_model()), 0, "%s",
                 lam_model_warning(test_model(), 0));
}

Test(reading, a_model_reaches_only_files_in_its_folder_unless_allowed) {
    const char *outside = write_libraries();
    cr_assert(reaches("a.mtl", LAM_FILES_IN_FOLDER) &&
              reaches("..\\inner\\a.mtl", LAM_FILES_IN_FOLDER));
    cr_assert(reaches("C:\\Users\\me\\a.mtl", LAM_FILES_IN_FOLDER));
    cr_assert(reaches("/Users/me/no such folder/a.mtl", LAM_FILES_IN_FOLDER) &&
              reaches("\\\\server\\share\\a.mtl", LAM_FILES_IN_FOLDER) &&
              reaches("..\\INNER\\A.MTL", LAM_FILES_IN_FOLDER));
    test_save(test_text("inner/#8 gr\xC3\xBCn.mtl", "newmtl red\nKd 1 0 0\n"));
    cr_assert(reaches("#8 gr\xFCn.mtl # Latin-1", LAM_FILES_IN_FOLDER));
    assert_lies_outside("../inner2/b.mtl");
    assert_lies_outside(outside);
    cr_assert(!reaches("a.mtl", LAM_FILES_NONE) && test_warned("turned off"));
    cr_assert(!reaches("made-up:a.mtl", LAM_FILES_ANYWHERE) && test_warned("only local files"));
    test_read(test_text("a.obj", "mtllib a.mtl\n" TRIANGLE), NULL);
    cr_assert(test_warned("no folder is given"));
}

Test(reading, numbers_equal_the_c_librarys) {
    test_random random = {7};
    size_t wrong = 0;
    for (int i = 0; i < 20000; i++) {
        char text[400];
        const double value =
            test_random_between(&random, -1, 1) * pow(10, test_random_between(&random, -30, 30));
        snprintf(text, sizeof text, i % 2 ? "%.*f" : "%+.*E", (int)test_random_below(&random, 20),
                 value);
        double parsed;
        wrong += !lami_parse_number(lami_word_of(text), &parsed) || parsed != strtod(text, NULL);
    }
    cr_assert_eq(wrong, 0);
}

static void switch_to_a_decimal_comma(void) {
    /* Few systems have such a locale ready, but the source of one is small. */
    const char *source =
        test_save(test_text("comma.txt", "LC_NUMERIC\ndecimal_point \",\"\n"
                                         "thousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n"));
    char command[] = "localedef -c -i \"$0\" \"$1\" 2>/dev/null", shell[] = "sh", flag[] = "-c";
    char *arguments[] = {shell, flag, command, strdup(source), strdup(test_temporary_path("comma")),
                         NULL};
    pid_t child;
    if (posix_spawnp(&child, shell, NULL, NULL, arguments, environ) == 0)
        waitpid(child, NULL, 0);
    free(arguments[3]);
    free(arguments[4]);
    setenv("LOCPATH", test_temporary_path("."), 1);
    if (!setlocale(LC_NUMERIC, "comma"))
        cr_skip_test("localedef cannot make a locale");
}

static bool note_the_decimal_point(const lam_read_event *event, void *user) {
    (void)event;
    *(char *)user = localeconv()->decimal_point[0];
    return true;
}

Test(reading, a_decimal_comma_changes_no_number_and_stays_the_hosts) {
    switch_to_a_decimal_comma();
    char point = 0;
    const lam_read_desc *desc =
        LAM_DESC(lam_read_desc, .progress = note_the_decimal_point, .user = &point);
    cr_near_vec3(test_read(test_text("a.obj", TRIANGLE), desc)->box.max,
                 ((lam_vec3){1.5, 0.123456789, 0}), 1e-7);
    const test_file json = test_text(
        "a.gltf",
        "{'asset':{'version':'2.0'},'nodes':[{'mesh':0,'translation':[0.5,0,0]}],'meshes':[{"
        "'primitives':[{'mode':0,'attributes':{'POSITION':0}}]}],'accessors':[{"
        "'componentType':5126,'count':1,'type':'VEC3'}]}");
    cr_near(test_read(test_replace(json, "'", "\""), desc)->box.max.x, 0.5, 0);
    cr_assert(point == ',' && localeconv()->decimal_point[0] == ',');
}

Test(reading, a_decimal_comma_changes_no_byte_of_a_saved_file) {
    const test_file with_point = test_scene_file();
    switch_to_a_decimal_comma();
    const test_file with_comma = test_scene_file();
    cr_assert(with_point.size == with_comma.size &&
              memcmp(with_point.bytes, with_comma.bytes, with_point.size) == 0);
}

static void *count_triangles(void *file) {
    lam_model *model;
    const test_file *own = file;
    const bool right =
        lam_model_read_memory(own->bytes, own->size, own->name, NULL, &model) == LAM_OK &&
        lam_model_get_info(model)->triangles == 20000;
    lam_model_destroy(model);
    return right ? file : NULL;
}

Test(reading, several_threads_read_at_once) {
    test_file file = many_triangles();
    pthread_t threads[4];
    for (int i = 0; i < 4; i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, count_triangles, &file), 0);
    for (int i = 0; i < 4; i++) {
        void *result;
        cr_assert(pthread_join(threads[i], &result) == 0 && result);
    }
}

Test(reading, the_kept_fuzz_cases_get_a_sound_answer) {
    glob_t cases;
    cr_assert_eq(glob(FUZZ_CASES "/*.*", 0, NULL, &cases), 0);
    for (size_t i = 0; i < cases.gl_pathc; i++) {
        const test_file file = test_load(cases.gl_pathv[i]);
        const char *fault = test_run_case(strrchr(file.name, '.') + 1, file.bytes, file.size,
                                          test_temporary_path("."));
        cr_assert_null(fault, "%s: %s", file.name, fault);
    }
    globfree(&cases);
}
