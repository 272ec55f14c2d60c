/* Which display a headless driver takes, on a made-up machine. */
#include "opengl/device/egl_displays.h"
#include "tests/support/support.h"

#include <string.h>

typedef struct card {
    const char *extensions;
    bool refuses;
} card;

static card cards[] = {{"EGL_EXT_device_drm"},
                       {"EGL_NV_device_cuda EGL_EXT_device_drm"},
                       {"EGL_NV_device_cuda"},
                       {"EGL_MESA_device_software"}};
static card surfaceless;
static bool lists_devices = true;

static void *get_display(unsigned platform, void *native, const intptr_t *attributes) {
    (void)platform, (void)attributes;
    return native ? native : &surfaceless;
}

static unsigned initialize(void *display, const int32_t *major, const int32_t *minor) {
    (void)major, (void)minor;
    return !((card *)display)->refuses;
}

static unsigned list(int32_t limit, void **devices, int32_t *count) {
    for (*count = 0; *count < limit && *count < (int32_t)LAMI_COUNT(cards); ++*count)
        devices[*count] = &cards[*count];
    return 1;
}

static const char *describe(void *device, int32_t name) {
    (void)name;
    return ((card *)device)->extensions;
}

static lam_opengl_function load(const char *name) {
    if (strcmp(name, "eglGetPlatformDisplay") == 0)
        return (lam_opengl_function)get_display;
    if (strcmp(name, "eglInitialize") == 0)
        return (lam_opengl_function)initialize;
    if (!lists_devices)
        return NULL;
    return strcmp(name, "eglQueryDevicesEXT") == 0 ? (lam_opengl_function)list
                                                   : (lam_opengl_function)describe;
}

static bool take_first(void *display, void *taken) {
    *(void **)taken = display;
    return true;
}

static void *first_display(void) {
    void *taken = NULL;
    return lami_egl_offer_displays(load, take_first, &taken) ? taken : NULL;
}

Test(displays, nvidias_devices_come_before_mesa_and_those_that_refuse_are_passed_by) {
    card *const order[] = {&cards[1], &cards[2], &surfaceless, &cards[0], &cards[3]};
    for (size_t i = 0; i < LAMI_COUNT(order); i++) {
        cr_assert_eq(first_display(), order[i], "choice %zu", i);
        order[i]->refuses = true;
    }
    cr_assert_null(first_display());
}

Test(displays, an_egl_that_lists_no_devices_still_gives_the_surfaceless_one) {
    lists_devices = false;
    cr_assert_eq(first_display(), &surfaceless);
}
