/* Destroying scenes, targets and drivers. They may go in any order, so each first lets go of the
 * views and targets that depend on it. */
#include "graphic3d/scene/simplification.h"
#include "graphic3d/view/view.h"

void lam_scene_destroy(lam_scene *scene) {
    if (!scene)
        return;
    lami_scene_cancel_levels(scene);
    while (scene->views.count > 0)
        lami_view_leave_scene(scene->views.data[scene->views.count - 1]);
    for (size_t i = 0; i < scene->hooks.count; i++)
        if (scene->hooks.data[i].close)
            scene->hooks.data[i].close(scene->hooks.data[i].user);
    for (uint32_t slot = 0; slot < scene->instances.count; slot++)
        lam_structure_erase(lami_instance_at(scene, slot)->structure);
    scene->closed = true;
    lami_scene_free_if_unused(scene);
}

static void leave_driver(lam_driver *driver, lam_target *target) {
    while (target->views)
        lami_view_leave_target(target->views);
    lam_target **place = &driver->targets;
    while (*place != target)
        place = &(*place)->next;
    *place = target->next;
    lami_driver_enter(driver);
    if (driver->cls.destroy_target)
        driver->cls.destroy_target(driver->self, target->state);
    target->driver = NULL;
}

void lam_target_destroy(lam_target *target) {
    if (target && target->driver)
        leave_driver(target->driver, target);
    lam_free(target);
}

void lam_driver_destroy(lam_driver *driver) {
    if (!driver)
        return;
    while (driver->targets)
        leave_driver(driver, driver->targets);
    lami_driver_enter(driver);
    if (driver->cls.destroy)
        driver->cls.destroy(driver->self);
    lam_free(driver);
}
