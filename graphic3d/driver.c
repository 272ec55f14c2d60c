/* The handle around a driver's class table, and its links to scenes and views. */
#include "graphic3d/view/view.h"

static lam_driver_info ask_info(const lam_driver *driver) {
    lam_driver_info info = LAM_INIT(lam_driver_info);
    driver->cls.get_info(driver->self, &info);
    const char **texts[] = {&info.name, &info.vendor, &info.device, &info.version};
    for (size_t i = 0; i < LAMI_COUNT(texts); i++)
        *texts[i] = *texts[i] ? *texts[i] : "";
    if (info.max_size <= 0 || info.max_size > LAMI_MAX_SIDE)
        info.max_size = LAMI_MAX_SIDE;
    return info;
}

lam_status lam_driver_create(const lam_driver_class *cls, void *self, lam_driver **out) {
    LAMI_CLEAR_RESULT(out);
    lam_driver local = {.identity = cls, .self = self};
    LAMI_TRY(LAMI_READ_DESC(local.cls, cls));
    LAMI_REQUIRE(local.cls.draw && local.cls.get_info, "a driver class needs draw and get_info");
    const lam_driver_info info = ask_info(&local);
    LAMI_REQUIRE(local.cls.read ||
                     !(info.capabilities & (LAM_CAN_PIXELS | LAM_CAN_DEPTH | LAM_CAN_IDS)),
                 "the driver declares that it reads back, but its class has no read");
    local.capabilities = info.capabilities;
    local.max_size = info.max_size;
    *out = lami_copy(&local, 1, sizeof local);
    return *out ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_status lam_driver_get_info(const lam_driver *driver, lam_driver_info *out) {
    LAMI_NOT_NULL(driver);
    const lam_driver_info info = ask_info(driver);
    return LAMI_WRITE_DESC(out, info);
}

void *lam_driver_data(const lam_driver *driver, const lam_driver_class *cls) {
    return driver && driver->identity == cls ? driver->self : NULL;
}

void lam_driver_invalidate(lam_driver *driver) {
    if (!driver)
        return;
    for (lami_scene_link *link = driver->scenes; link; link = link->next)
        link->current = false;
    for (const lam_target *target = driver->targets; target; target = target->next)
        for (lam_view *view = target->views; view; view = view->next_of_target)
            lam_view_invalidate(view);
}

void lami_driver_enter(lam_driver *driver) {
    while (driver->dead_views) {
        lami_view_link *link = driver->dead_views;
        driver->dead_views = link->next;
        if (link->state && driver->cls.release_view)
            driver->cls.release_view(driver->self, link->state);
        lam_free(link);
    }
    for (lami_scene_link **place = &driver->scenes; *place;) {
        lami_scene_link *link = *place;
        if (link->scene) {
            place = &link->next;
            continue;
        }
        *place = link->next;
        if (link->state && driver->cls.release_scene)
            driver->cls.release_scene(driver->self, link->state);
        lam_free(link);
    }
}

lam_status lami_driver_link(lam_driver *driver, const lam_scene *scene,
                            lami_scene_link **scene_link, lami_view_link **view_link) {
    *view_link = lam_alloc(1, sizeof **view_link);
    if (!*view_link)
        return LAM_ERROR_MEMORY;
    lami_scene_link **place = &driver->scenes;
    while (*place && (*place)->scene != scene)
        place = &(*place)->next;
    if (!*place)
        *place = lam_alloc(1, sizeof **place);
    if (!*place) {
        lam_free(*view_link);
        return LAM_ERROR_MEMORY;
    }
    (*place)->scene = scene;
    (*place)->view_count++;
    *scene_link = *place;
    return LAM_OK;
}

void lami_driver_unlink(lam_driver *driver, lami_scene_link *scene_link,
                        lami_view_link *view_link) {
    if (scene_link && --scene_link->view_count == 0)
        scene_link->scene = NULL;
    if (view_link) {
        view_link->next = driver->dead_views;
        driver->dead_views = view_link;
    }
}

lam_status lami_target_check(const lam_target *target) {
    LAMI_REQUIRE(target, "the target is NULL");
    if (target->driver)
        return LAM_OK;
    lam_fail(LAM_ERROR_STATE, "the target's driver has been destroyed");
    return LAM_ERROR_STATE;
}
