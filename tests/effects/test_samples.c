/* The two samples, run as a user would. */
#define _POSIX_C_SOURCE 200809L
#include "tests/effects/props.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char **environ;

/* Returns its picture, or NULL if it failed. `scan` may be NULL. */
static lam_image *run_sample(const char *program, fixture_driver driver, const char *scan) {
    lam_driver_destroy(fixture_create_driver(driver)); /* Skips the test if there is none. */
    const char *path = test_temporary_path("sample.png");
    const char *words[] = {getenv("LAMINA_TEST_LAUNCHER"),
                           program,
                           path,
                           driver == FIXTURE_SOFTWARE ? "software" : "opengl",
                           scan,
                           NULL};
    char *arguments[6];
    memcpy(arguments, words, sizeof arguments);
    posix_spawn_file_actions_t actions;
    cr_assert_eq(posix_spawn_file_actions_init(&actions), 0);
    cr_assert_eq(posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0), 0);
    cr_assert_eq(posix_spawn_file_actions_adddup2(&actions, 1, 2), 0);
    pid_t child = 0;
    int status = 0;
    char **command = arguments[0] ? arguments : arguments + 1;
    cr_assert_eq(posix_spawn(&child, command[0], &actions, NULL, command, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    cr_assert(waitpid(child, &status, 0) == child && WIFEXITED(status));
    lam_image *image = NULL;
    if (WEXITSTATUS(status) == 0)
        cr_ok(lam_image_load(path, &image));
    return image;
}

TestBothDrivers(samples, passes_paint_behind_before_and_over_the_model) {
    lam_image *image = run_sample(PASSES_SAMPLE, driver, NULL);
    cr_assert(image);
    cr_assert_leq(test_color_distance(test_pixel(image, 180, 20), 0xB8C8E0FF), 1);
    cr_assert_lt(test_pixel(image, 180, 270) >> 8 & 0xFF, 0x80, "the red ring hides the stripe");
    cr_assert_leq(test_color_distance(test_pixel(image, 180, 238), 0xF0B020FF), 1);
    cr_assert_leq(test_color_distance(test_pixel(image, 3, 238), 0x203040FF), 1);
    lam_image_unref(image);
}

/* Bone and metal are bright, and the background is dark. */
static void check_scan(const char *scan) {
    lam_image *image = run_sample(VOLUME_SAMPLE, FIXTURE_SOFTWARE, scan);
    cr_assert(image);
    int bright[2] = {0};
    for (int y = 0; y < lam_image_height(image); y++)
        for (int x = 0; x < lam_image_width(image); x++)
            bright[2 * x / lam_image_width(image)] += test_pixel(image, x, y) >> 24 > 0xA0;
    cr_assert(bright[0] > 5000 && bright[1] > 5000, "%d and %d", bright[0], bright[1]);
    cr_assert_eq(test_pixel(image, 0, 0), 0x101418FF);
    lam_image_unref(image);
}

Test(samples, volume_makes_up_a_scan_and_refuses_a_missing_one) {
    check_scan(NULL);
    cr_assert_null(run_sample(VOLUME_SAMPLE, FIXTURE_SOFTWARE, test_temporary_path("no.nhdr")));
}

Test(samples, volume_shows_a_head) {
    check_scan(test_data_path("models/volume/headsq.nhdr"));
}
