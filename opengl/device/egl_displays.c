/* Mesa's surfaceless platform chooses among Mesa's devices as the user's settings ask, and always
 * answers, if only with an emulator. So it must not come before NVIDIA's devices, which it does not
 * know, and whose drivers before version 525 leave that platform to Mesa. Any other device comes
 * last. One that is listed may still refuse, as those do that a container was not given. */
#include "opengl/device/egl_displays.h"

enum {
    EGL_EXTENSIONS = 0x3055,
    EGL_PLATFORM_DEVICE_EXT = 0x313F,
    EGL_PLATFORM_SURFACELESS_MESA = 0x31DD,
    MOST_DEVICES = 32
};

typedef void *display_getter(unsigned platform, void *native, const intptr_t *attributes);
typedef unsigned display_initializer(void *display, int32_t *major, int32_t *minor);
typedef unsigned device_lister(int32_t limit, void **devices, int32_t *count);
typedef const char *device_describer(void *device, int32_t name);

typedef struct display_search {
    display_getter *get_display;
    display_initializer *initialize;
    device_describer *describe;
    void *devices[MOST_DEVICES];
    int32_t device_count;
    bool (*take)(void *display, void *user);
    void *user;
} display_search;

static bool offer(const display_search *search, unsigned platform, void *native) {
    void *display = search->get_display(platform, native, NULL);
    return display && search->initialize(display, NULL, NULL) &&
           search->take(display, search->user);
}

static bool is_nvidias(const display_search *search, void *device) {
    const char *extensions = search->describe ? search->describe(device, EGL_EXTENSIONS) : NULL;
    return extensions && strstr(extensions, "EGL_NV_device_cuda");
}

static bool offer_devices(const display_search *search, bool of_nvidia) {
    for (int32_t i = 0; i < search->device_count; i++)
        if (is_nvidias(search, search->devices[i]) == of_nvidia &&
            offer(search, EGL_PLATFORM_DEVICE_EXT, search->devices[i]))
            return true;
    return false;
}

bool lami_egl_offer_displays(lam_opengl_function (*load)(const char *name),
                             bool (*take)(void *display, void *user), void *user) {
    display_search search = {.get_display = (display_getter *)load("eglGetPlatformDisplay"),
                             .initialize = (display_initializer *)load("eglInitialize"),
                             .describe = (device_describer *)load("eglQueryDeviceStringEXT"),
                             .take = take,
                             .user = user};
    if (!search.get_display || !search.initialize)
        return false;
    device_lister *list = (device_lister *)load("eglQueryDevicesEXT");
    if (!list || !list(MOST_DEVICES, search.devices, &search.device_count))
        search.device_count = 0;
    return offer_devices(&search, true) || offer(&search, EGL_PLATFORM_SURFACELESS_MESA, NULL) ||
           offer_devices(&search, false);
}
