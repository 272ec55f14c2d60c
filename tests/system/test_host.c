/* Lamina as a guest in unusual processes. A failure here is often a signal, or a child that hangs.
 */
#define _GNU_SOURCE
#include "tests/system/world.h"

#include <lamina/exchange.h>

#include <fcntl.h>
#include <fenv.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRAPS = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW };

/* A ring and a label, cut by a plane. */
static lam_view *open_scene(const char *driver) {
    cr_ok(lam_driver_open(LAM_DESC(lam_driver_choice, .name = driver), &world.drivers[0]));
    cr_ok(lam_target_create(world.drivers[0],
                            LAM_DESC(lam_target_desc, .width = 160, .height = 120),
                            &world.targets[0]));
    cr_ok(lam_context_create(NULL, &world.contexts[0]));
    lam_context *context = world.contexts[0];
    cr_ok(lam_view_create(lam_context_scene(context), world.targets[0], &world.views[0]));
    cr_ok(lam_shape_create_torus(10, 3, NULL, &world.shapes[0]));
    cr_ok(lam_context_display_shape(context, world.shapes[0], NULL));
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "Ring"), &world.objects[0]));
    cr_ok(lam_context_display(context, world.objects[0]));
    cr_ok(lam_context_set_section(context, world.views[0], &(lam_clip_plane){{0, 0, -1, 1}}, 1));
    cr_ok(lam_view_fit(world.views[0], 0.1));
    return world.views[0];
}

static void close_scene(void) {
    world_close(&(test_random){1});
}

static uint64_t hash_picture(const char *driver) {
    lam_image *image;
    cr_ok(lam_view_render(open_scene(driver), NULL, &image));
    const uint64_t hash = world_hash_image(image);
    lam_image_unref(image);
    close_scene();
    return hash;
}

/* The odd mode comes first, so that it is in force when the threads start. */
static void compare_float_modes(const char *driver) {
    cr_ok(lam_set_thread_count(3));
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(TRAPS);
    fesetround(FE_TOWARDZERO);
    const int traps = fegetexcept(); /* Some processors have none. */
    const uint64_t hash = hash_picture(driver);
    cr_assert_eq(fegetexcept(), traps);
    cr_assert_eq(fegetround(), FE_TOWARDZERO);
    cr_assert_eq(fetestexcept(TRAPS), 0);
    fesetenv(FE_DFL_ENV);
    cr_assert_eq(hash, hash_picture(driver));
}

Test(host, traps_and_rounding_change_no_software_picture_and_stay_as_they_were) {
    compare_float_modes("software");
}

Test(host, traps_and_rounding_change_no_opengl_picture_and_stay_as_they_were) {
    feenableexcept(TRAPS);
    world_require_opengl();
    compare_float_modes("opengl");
}

Test(host, traps_leave_a_reader_to_refuse_numbers_that_overflow) {
    static const char text[] = "v 1e999 0 0\nv nan 1e60 0\nv 0 0 1\nf 1 2 3\n";
    feenableexcept(TRAPS);
    lam_model *model;
    cr_fails(lam_model_read_memory(text, strlen(text), "a.obj", NULL, &model), LAM_ERROR_FORMAT);
}

static struct { int compute, stale, filter; } rounding_in;

static lam_status compute_line(lam_object *self, int mode, lam_builder *out) {
    (void)self, (void)mode;
    lam_builder_add_polyline(out, (const lam_vec3[]){{0, 0, 0}, {1, 0, 0}}, 2, NULL);
    rounding_in.compute = fegetround();
    return LAM_OK;
}

static void note_stale(const lam_stale_event *event, void *user) {
    (void)event, (void)user;
    rounding_in.stale = fegetround();
}

static bool note_filter(const lam_filter_event *event, void *user) {
    (void)event, (void)user;
    rounding_in.filter = fegetround();
    return true;
}

Test(host, callbacks_run_in_its_own_float_mode) {
    static const lam_object_class line = {.struct_size = sizeof line, .compute = compute_line};
    lam_view *view = open_scene("software");
    lam_context *context = world.contexts[0];
    cr_ok(lam_view_redraw(view));
    lam_view_set_stale_callback(view, note_stale, NULL);
    cr_ok(lam_context_add_filter(context, note_filter, NULL));
    cr_ok(lam_object_create(&line, &world.objects[1]));
    cr_ok(lam_context_display(context, world.objects[1]));
    cr_ok(lam_context_remove(context, world.objects[1]));
    cr_ok(lam_view_redraw(view));
    fesetround(FE_UPWARD);
    cr_ok(lam_context_display(context, world.objects[1]));
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick(context, view, 80, 60, LAM_DESC(lam_pick_desc, .tolerance = 40), &hit));
    cr_assert_eq(rounding_in.compute, FE_UPWARD);
    cr_assert_eq(rounding_in.stale, FE_UPWARD);
    cr_assert_eq(rounding_in.filter, FE_UPWARD);
    close_scene();
}

/* The rest is about signals, limits and forks. tests/platforms has what Windows has in their place.
 */
#ifndef _WIN32
static void *read_a_byte_and_leave(void *path) {
    const int pipe = open(path, O_RDONLY);
    char byte;
    cr_expect_eq(read(pipe, &byte, 1), 1);
    close(pipe);
    return NULL;
}

static void expect_signals_as_they_were(void) {
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    cr_assert(!sigismember(&blocked, SIGPIPE) && !sigismember(&blocked, SIGXFSZ));
}

static char large[1 << 21];

Test(host, a_pipe_whose_reader_has_left_is_an_error) {
    char *path = strdup(test_temporary_path("pipe"));
    cr_assert_eq(mkfifo(path, 0600), 0);
    signal(SIGPIPE, SIG_DFL);
    pthread_t reader;
    pthread_create(&reader, NULL, read_a_byte_and_leave, path);
    cr_fails(lam_file_replace(path, large, sizeof large), LAM_ERROR_IO);
    pthread_join(reader, NULL);
    expect_signals_as_they_were();
    free(path);
}

static void limit_file_size(rlim_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = LAMI_MIN(bytes, limit.rlim_max);
    cr_assert_eq(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

Test(host, a_file_past_its_size_limit_is_an_error_that_keeps_the_old_one) {
    const char *path = test_temporary_path("kept");
    cr_ok(lam_file_replace(path, "old", 3));
    limit_file_size(1000);
    const lam_status status = lam_file_replace(path, large, sizeof large);
    limit_file_size(RLIM_INFINITY);
    cr_fails(status, LAM_ERROR_IO);
    expect_signals_as_they_were();
    struct stat kept;
    cr_assert(stat(path, &kept) == 0 && kept.st_size == 3);
}

Test(host, opengl_starts_under_a_limit_on_file_size) {
    const char *cache = test_temporary_path("cache");
    setenv("MESA_SHADER_CACHE_DIR", cache, 1);
    limit_file_size(1000);
    lam_driver *driver;
    const lam_status status = lam_opengl_driver_create(NULL, &driver);
    limit_file_size(RLIM_INFINITY);
    cr_assert(status == LAM_OK || status == LAM_ERROR_UNSUPPORTED, "%s", lam_error_message());
    lam_driver_destroy(driver);
}

Test(host, a_link_to_a_file_that_is_not_there_yet_stays_a_link) {
    const char *link = test_temporary_path("link");
    cr_assert_eq(symlink("file", link), 0);
    cr_ok(lam_file_replace(link, "new", 3));
    struct stat about;
    cr_assert(lstat(link, &about) == 0 && S_ISLNK(about.st_mode));
    cr_assert(stat(test_temporary_path("file"), &about) == 0 && about.st_size == 3);
}

/* The alarm only ends a child that hangs. */
static bool holds_in_a_child(bool (*check)(void)) {
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        _exit(check() ? 0 : 1);
    }
    int result;
    return waitpid(child, &result, 0) == child && result == 0;
}

static bool measures_text(void) {
    lam_text_metrics metrics = LAM_INIT(lam_text_metrics);
    return lam_text_measure(LAM_DESC(lam_text_desc, .text = "Flange"), &metrics) == LAM_OK;
}

static bool styles_an_object(void) {
    lam_object *group;
    const bool styled = lam_object_create_group(&group) == LAM_OK &&
                        lam_object_set_transparency(group, 0.5) == LAM_OK;
    lam_object_unref(group);
    return styled;
}

static bool takes_the_locks(void) {
    return measures_text() && styles_an_object();
}

static atomic_bool is_done;

static void *keep_measuring(void *unused) {
    while (!is_done && measures_text()) {
    }
    return unused;
}

static void *keep_styling(void *unused) {
    while (!is_done && styles_an_object()) {
    }
    return unused;
}

Test(host, a_child_inherits_no_lock_that_another_thread_held) {
#ifdef __SANITIZE_ADDRESS__
    cr_skip_test("the sanitizer's own allocator may stay locked in the child");
#endif
    pthread_t threads[2];
    pthread_create(&threads[0], NULL, keep_measuring, NULL);
    pthread_create(&threads[1], NULL, keep_styling, NULL);
    for (int i = 0; i < 20; i++)
        cr_assert(holds_in_a_child(takes_the_locks));
    is_done = true;
    pthread_join(threads[0], NULL);
    pthread_join(threads[1], NULL);
}

static bool opengl_is_refused(void) {
    lam_driver *another;
    const bool refused = lam_view_redraw(world.views[0]) == LAM_ERROR_DEVICE &&
                         lam_opengl_driver_create(NULL, &another) == LAM_ERROR_DEVICE;
    close_scene();
    return refused && lam_driver_open(NULL, &another) == LAM_OK;
}

Test(host, after_a_fork_opengl_is_an_error_in_the_child_and_works_in_the_parent) {
    world_require_opengl();
    lam_view *view = open_scene("opengl");
    cr_ok(lam_view_redraw(view));
    cr_ok(lam_target_finish(world.targets[0]));
    cr_assert(holds_in_a_child(opengl_is_refused));
    cr_ok(lam_view_redraw(view));
    close_scene();
}
#endif
