/* Targets: the surfaces of a driver. */
#include "base/image.h"
#include "graphic3d/view/view.h"

lam_status lam_target_configure(lam_target *target, const lam_target_desc *desc) {
    LAMI_TRY(lami_target_check(target));
    lam_driver *driver = target->driver;
    lam_target_desc local;
    LAMI_TRY(LAMI_READ_DESC(local, desc));
    local.struct_size = sizeof local;
    LAMI_REQUIRE(local.width > 0 && local.height > 0, "a target of %d by %d pixels is empty",
                 local.width, local.height);
    LAMI_REQUIRE(!local.surface == !local.surface_name, "a surface goes together with its name");
    if (local.width > driver->max_size || local.height > driver->max_size)
        return lam_fail(LAM_ERROR_LIMIT, "this driver's targets have at most %d pixels a side",
                        driver->max_size);
    lami_driver_enter(driver);
    if (driver->cls.configure_target)
        LAMI_TRY(driver->cls.configure_target(driver->self, &local, &target->state));
    target->width = local.width;
    target->height = local.height;
    for (lam_view *view = target->views; view; view = view->next_of_target)
        lami_view_resized(view);
    return LAM_OK;
}

lam_status lam_target_create(lam_driver *driver, const lam_target_desc *desc, lam_target **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(driver);
    lam_target *target = lam_alloc(1, sizeof *target);
    if (!target)
        return LAM_ERROR_MEMORY;
    target->driver = driver;
    const lam_status status = lam_target_configure(target, desc);
    if (status != LAM_OK) {
        lam_free(target);
        return status;
    }
    target->next = driver->targets;
    *out = driver->targets = target;
    return LAM_OK;
}

lam_driver *lam_target_driver(const lam_target *target) {
    return target ? target->driver : NULL;
}

lam_rect lam_target_rect(const lam_target *target) {
    return target ? (lam_rect){0, 0, target->width, target->height} : (lam_rect){0};
}

lam_status lam_target_finish(lam_target *target) {
    LAMI_TRY(lami_target_check(target));
    const lam_driver *driver = target->driver;
    return driver->cls.finish ? driver->cls.finish(driver->self, target->state) : LAM_OK;
}

lam_status lami_target_read(lam_target *target, lam_read_kind kind, lam_rect rect, void *view_state,
                            void *pixels) {
    const lam_read_request request = {sizeof request, kind, rect, view_state, pixels};
    return target->driver->cls.read(target->driver->self, target->state, &request);
}

lam_status lam_target_read(lam_target *target, lam_image **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_TRY(lami_target_check(target));
    if (!(target->driver->capabilities & LAM_CAN_PIXELS))
        return lam_fail(LAM_ERROR_UNSUPPORTED, "the target's driver has no pixels to read");
    void *pixels = lam_alloc((size_t)target->width * (size_t)target->height, 4);
    const lam_status status =
        pixels ? lami_target_read(target, LAM_READ_COLOR, lam_target_rect(target), NULL, pixels)
               : LAM_ERROR_MEMORY;
    if (status == LAM_OK)
        return lami_image_adopt(target->width, target->height, LAM_PIXEL_RGBA8, pixels, out);
    lam_free(pixels);
    return status;
}

const void *lam_target_native(lam_target *target, const char *name) {
    const lam_driver *driver = lam_target_driver(target);
    return driver && name && driver->cls.native
               ? driver->cls.native(driver->self, target->state, name)
               : NULL;
}
