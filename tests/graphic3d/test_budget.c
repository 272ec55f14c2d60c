/* The frame budget, on a driver that reports made-up times. Its milliseconds are so many that the
 * real ones count for nothing. */
#include "tests/graphic3d/recorder.h"

#include "base/background.h"
#include "base/platform.h"
#include "graphic3d/view/budget.h"

#include <lamina/lamina.h>

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define BUDGET 1e6

/* In budgets: what the full frame takes, and what no coarsening saves. */
static double full_cost, fixed_cost;

static double halving_cost(int step) {
    return BUDGET * (fixed_cost + ldexp(full_cost, -step));
}

static void open_with_budget(void) {
    test_watch_allocations();
    rig_open();
    rig.device_ms = halving_cost;
    rig_add_cube(lami_vec3(0, 0, 0));
    cr_ok(lam_view_fit(rig.view, 0.1));
    cr_ok(lam_view_set_frame_budget(rig.view, BUDGET));
    lam_view_set_moving(rig.view, true);
}

static void close_without_leaks(void) {
    rig_close();
    cr_assert_eq(test_live_blocks(), 0);
}

TestSuite(budget, .init = open_with_budget, .fini = close_without_leaks);

/* Gives the view time to settle, and asserts that it then stays at one step. */
static int settled_step(void) {
    for (int frame = 0; frame < 40; frame++)
        rig_draw(rig.view);
    const int step = rig_draw(rig.view).coarseness;
    for (int frame = 0; frame < 40; frame++)
        cr_assert_eq(rig_draw(rig.view).coarseness, step);
    return step;
}

Test(budget, reads_back_and_refuses_nonsense) {
    cr_fails(lam_view_set_frame_budget(rig.view, -1), LAM_ERROR_ARGUMENT);
    cr_fails(lam_view_set_frame_budget(rig.view, NAN), LAM_ERROR_ARGUMENT);
    cr_fails(lam_view_set_frame_budget(NULL, 16), LAM_ERROR_ARGUMENT);
    cr_assert(lam_view_frame_budget(rig.view) == BUDGET && lam_view_frame_budget(NULL) == 0);
}

Test(budget, settles_on_the_finest_step_that_fits_as_the_load_changes) {
    const double loads[] = {0.9, 1.1, 50, 6, 700, 0.5};
    const int steps[] = {0, 1, 6, 3, 10, 0};
    for (size_t i = 0; i < LAMI_COUNT(loads); i++) {
        full_cost = loads[i];
        cr_assert_eq(settled_step(), steps[i], "under a load of %g", loads[i]);
    }
}

Test(budget, ignores_a_single_slow_frame) {
    for (int frame = 0; frame < 20; frame++) {
        full_cost = frame == 10 ? 20 : 0.9;
        cr_assert_eq(rig_draw(rig.view).coarseness, 0);
    }
}

Test(budget, gives_up_no_detail_that_gains_nothing) {
    fixed_cost = 2;
    full_cost = 8; /* Step 5 takes 2.25 budgets, and step 4 takes 2.5. */
    cr_assert_eq(settled_step(), 5);
    lam_view_set_moving(rig.view, false);
    rig_draw(rig.view);
    lam_view_set_moving(rig.view, true);
    cr_assert_eq(settled_step(), 5);
}

Test(budget, waits_for_the_times_of_a_device_that_reports_late) {
    for (int delay = 1; delay <= 3; delay++) {
        lami_budget budget = {.milliseconds = BUDGET};
        int drawn[100];
        full_cost = 50;
        for (int frame = 0; frame < 100; frame++) {
            drawn[frame] = budget.step;
            const double reported = frame < delay ? 0 : halving_cost(drawn[frame - delay]);
            lami_budget_note_frame(&budget, &(lam_frame_stats){.stage_ms = {reported}}, true, true);
            cr_assert(frame < 50 ? drawn[frame] <= 6 : drawn[frame] == 6);
        }
    }
}

static void count_call(const lam_stale_event *event, void *calls) {
    (void)event;
    ++*(int *)calls;
}

Test(budget, an_idle_host_is_told_to_draw_the_full_frame_and_the_next_drag_starts_coarse) {
    full_cost = 50;
    cr_assert_eq(settled_step(), 6);
    int calls = 0;
    lam_view_set_stale_callback(rig.view, count_call, &calls);
    lam_view_set_moving(rig.view, false);
    cr_assert(calls == 1 && lam_view_is_stale(rig.view));
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_redraw(rig.view));
    cr_ok(lam_view_get_stats(rig.view, &stats));
    cr_assert(stats.coarseness == 0 && !stats.immediate_only && !lam_view_is_stale(rig.view));

    lam_view_set_moving(rig.view, true);
    cr_ok(lam_view_redraw(rig.view));
    cr_assert(rig.immediate_only, "the full frame stays until the camera moves");
    cr_assert_eq(rig_draw(rig.view).coarseness, 6);
    cr_ok(lam_view_set_frame_budget(rig.view, 0));
    cr_assert(lam_view_is_stale(rig.view));
    cr_assert_eq(settled_step(), 0);
}

/* A simplifier that waits until it is let go or cancelled, and then keeps one triangle. */
static atomic_bool is_held, has_begun;

static lam_status simplify_when_let_go(lam_array *array) {
    cr_assert(lami_in_background());
    has_begun = true;
    for (; is_held; lami_thread_yield())
        LAMI_TRY(lami_background_check());
    lam_level level = {.error = 1e-9};
    LAMI_TRY(lam_array_create(
        LAM_DESC(lam_array_desc, .vertex_count = 3, .positions = (float[9]){0}), &level.array));
    const lam_status status = lam_array_set_levels(array, &level, 1);
    lam_array_unref(level.array);
    return status;
}

enum { CUBES = 30 };

static void hold_simplifier(void) {
    for (int i = 1; i < CUBES; i++)
        rig_add_cube(lami_vec3(0, 0, 0));
    lami_scene_set_simplifier(rig.scene, simplify_when_let_go);
    is_held = true;
    full_cost = 3;
    cr_assert_eq(settled_step(), 2);
    const lam_frame_stats stats = rig_draw(rig.view);
    cr_assert(stats.levels_pending == 1 && stats.triangles == (uint64_t)12 * CUBES);
    while (!has_begun)
        lami_thread_yield();
}

static bool gets_its_levels(void) {
    is_held = false;
    while (rig_draw(rig.view).levels_pending > 0)
        lami_thread_yield();
    return rig_draw(rig.view).triangles == CUBES;
}

Test(budget, frames_go_on_while_levels_are_made_and_use_them_only_in_motion) {
    hold_simplifier();
    cr_assert(gets_its_levels());
    lam_view_set_moving(rig.view, false);
    cr_assert_eq(rig_draw(rig.view).triangles, 12 * CUBES);
}

Test(budget, destroying_the_scene_cancels_the_making_of_levels) {
    hold_simplifier();
    lam_scene_destroy(rig.scene);
    rig.scene = NULL;
    cr_assert_eq(lam_array_levels(rig.cube, NULL), 0);
}

Test(budget, the_child_of_a_fork_makes_its_own_levels) {
    if (getenv("LAMINA_TEST_LAUNCHER"))
        cr_skip_test("qemu cannot start a thread in the child of a process that had threads");
    hold_simplifier();
    const pid_t child = fork();
    if (child == 0) {
        alarm(60); /* It only ends a child that hangs. */
        _exit(gets_its_levels() ? 0 : 1);
    }
    int result;
    cr_assert(waitpid(child, &result, 0) == child && result == 0);
    cr_assert(gets_its_levels());
}

Test(budget, coarsening_survives_the_failure_of_any_allocation) {
    full_cost = 700;
    bool has_failed = true;
    for (size_t count = 1; has_failed; count++) {
        rig_close();
        rig_open();
        rig.device_ms = halving_cost;
        for (int i = 0; i < CUBES; i++)
            rig_add_cube(lami_vec3(0.001 * i, 0, 0));
        lami_scene_set_simplifier(rig.scene, simplify_when_let_go);
        cr_ok(lam_camera_set_height(lam_view_camera(rig.view), 100));
        cr_ok(lam_view_set_frame_budget(rig.view, BUDGET));
        lam_view_set_moving(rig.view, true);
        rig_draw(rig.view);
        test_fail_allocation(count);
        lam_frame_stats stats = LAM_INIT(lam_frame_stats);
        for (int frame = 0; frame < 30 || stats.levels_pending > 0; frame++) {
            lam_view_invalidate(rig.view);
            const lam_status status = lam_view_redraw(rig.view);
            cr_assert(status == LAM_OK || status == LAM_ERROR_MEMORY);
            cr_ok(lam_view_get_stats(rig.view, &stats));
        }
        has_failed = test_allocation_failed();
        test_fail_allocation(0);
        cr_assert_eq(rig_draw(rig.view).structures_drawn, 1);
    }
}
