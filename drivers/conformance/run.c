/* Runs each check that a driver has the capabilities for, in a trial of its own. */
#include "drivers/conformance/trial.h"

#include <stdio.h>

static void run_check(trial *t, lam_driver *driver, const check *entry) {
    if (lami_trial_ok(t, lam_target_create(driver,
                                           LAM_DESC(lam_target_desc, .width = SIDE, .height = SIDE),
                                           &t->target)) &&
        lami_trial_ok(t, lam_scene_create(&t->scene)) &&
        lami_trial_ok(t, lam_view_create(t->scene, t->target, &t->view))) {
        lam_camera *camera = lam_view_camera(t->view);
        lami_trial_ok(
            t, lam_camera_look_at(camera, lami_vec3(0, 0, 100), (lam_vec3){0}, (lam_vec3){0}));
        lami_trial_ok(t, lam_camera_set_height(camera, SIDE));
        lami_trial_ok(t, lam_view_set_background(t->view, NULL));
        entry->run(t);
    }
    lam_image_unref(t->image);
    lam_view_destroy(t->view);
    lam_scene_destroy(t->scene);
    lam_target_destroy(t->target);
}

lam_status lam_conformance_run(lam_driver *driver, const lam_conformance_desc *desc) {
    lam_conformance_desc local;
    lam_driver_info info = LAM_INIT(lam_driver_info);
    LAMI_TRY(LAMI_READ_DESC(local, desc));
    LAMI_TRY(lam_driver_get_info(driver, &info));
    LAMI_REQUIRE(local.picture || (info.capabilities & LAM_CAN_PIXELS),
                 "a driver that reads back no pixels needs a picture callback");
    const check *lists[] = {lami_basic_checks, lami_effect_checks};
    char first[400] = "";
    int failures = 0;
    for (size_t list = 0; list < LAMI_COUNT(lists); list++) {
        for (const check *entry = lists[list]; entry->name; entry++) {
            trial t = {.desc = &local};
            lam_check_event event = {sizeof event, entry->name, t.failure, LAM_CHECK_SKIPPED, 0};
            if ((info.capabilities & entry->needs) == entry->needs) {
                run_check(&t, driver, entry);
                event.outcome = t.failure[0] ? LAM_CHECK_FAILED : LAM_CHECK_PASSED;
            }
            if (t.failure[0] && failures++ == 0)
                (void)snprintf(first, sizeof first, "%s: %s", entry->name, t.failure);
            if (local.report)
                local.report(&event, local.user);
        }
    }
    return failures
               ? lam_fail(LAM_ERROR_DEVICE, "checks failed: %d; the first is %s", failures, first)
               : LAM_OK;
}
