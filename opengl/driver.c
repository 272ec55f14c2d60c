/* The driver's class, and the public calls that make it and change its context. */
#include "opengl/economy.h"
#include "opengl/grid.h"
#include "opengl/passes/read.h"
#include "opengl/scene/list.h"

typedef struct opengl_driver {
    lami_gl_device device;
    /* All that it has handed out, so that losing the context reaches every object. */
    lami_gl_scene *scenes;
    lami_gl_view *views;
    lami_gl_target *targets;
} opengl_driver;

/* Takes `node` out of the list at `head`, whose nodes are of `type`. */
#define UNLINK(type, head, node)                                                                   \
    do {                                                                                           \
        type **link = &(head); /* NOLINT(bugprone-macro-parentheses) */                            \
        while (*link != (node))                                                                    \
            link = &(*link)->next;                                                                 \
        *link = (node)->next;                                                                      \
    } while (0)

static void get_info(void *self, lam_driver_info *info) {
    const opengl_driver *driver = self;
    const lami_gl_device *device = &driver->device;
    info->name = "opengl";
    info->vendor = device->vendor;
    info->device = device->renderer;
    info->version = device->version;
    info->capabilities = LAM_CAN_TRIANGLES | LAM_CAN_LINES | LAM_CAN_SPRITES | LAM_CAN_DEPTH |
                         LAM_CAN_GLYPHS | LAM_CAN_PIXELS | LAM_CAN_LIGHTING | LAM_CAN_TEXTURES |
                         LAM_CAN_PBR | LAM_CAN_CLIPPING | LAM_CAN_HATCHING | LAM_CAN_BACKGROUNDS |
                         LAM_CAN_STEREO | LAM_CAN_PASSES | LAM_CAN_SHADOWS | LAM_CAN_VOLUMES |
                         (device->max_samples > 1 ? LAM_CAN_MSAA : 0);
    if (device->draws_floats)
        info->capabilities |=
            LAM_CAN_IDS | LAM_CAN_TRANSPARENCY | LAM_CAN_FXAA | LAM_CAN_SSAO | LAM_CAN_EYE_DOME;
    info->max_size = device->max_size;
    info->accelerated = device->accelerated;
    info->geometry_bytes = lami_gl_pools_bytes(device);
    for (const lami_gl_scene *scene = driver->scenes; scene; scene = scene->next)
        info->geometry_bytes += scene->texture_bytes;
}

static lam_status configure_target(void *self, const lam_target_desc *desc, void **state) {
    opengl_driver *driver = self;
    lami_gl_target *target = *state ? *state : lam_alloc(1, sizeof *target);
    if (!target)
        return LAM_ERROR_MEMORY;
    lam_status status = lami_gl_enter(&driver->device);
    if (status == LAM_OK) {
        status = lami_gl_target_configure(&driver->device, target, desc);
        lami_gl_leave(&driver->device);
    }
    if (*state)
        return status;
    if (status != LAM_OK) {
        lam_free(target);
        return status;
    }
    target->next = driver->targets;
    *state = driver->targets = target;
    return LAM_OK;
}

/* For calls that only free. Where the context cannot be entered, its objects are just forgotten.
 * Returns true if the caller must leave. */
static bool try_to_enter(lami_gl_device *device) {
    return device->open && !device->current && lami_gl_enter(device) == LAM_OK;
}

static void destroy_target(void *self, void *state) {
    opengl_driver *driver = self;
    lami_gl_target *target = state;
    const bool entered = try_to_enter(&driver->device);
    lami_gl_target_clear(&driver->device, target);
    if (entered)
        lami_gl_leave(&driver->device);
    UNLINK(lami_gl_target, driver->targets, target);
    lam_free(target);
}

static lam_status make_states(opengl_driver *driver, const lam_frame *frame) {
    if (!*frame->scene_state) {
        lami_gl_scene *scene = lam_alloc(1, sizeof *scene);
        if (!scene)
            return LAM_ERROR_MEMORY;
        *scene = (lami_gl_scene){.next = driver->scenes, .device = &driver->device};
        *frame->scene_state = driver->scenes = scene;
    }
    if (!*frame->view_state) {
        lami_gl_view *view = lam_alloc(1, sizeof *view);
        if (!view)
            return LAM_ERROR_MEMORY;
        view->next = driver->views;
        *frame->view_state = driver->views = view;
    }
    return LAM_OK;
}

static int sample_count(const lami_gl_device *device, const lam_effects *effects,
                        uint32_t economies) {
    if (effects->antialiasing != LAM_AA_MSAA || economies & LAM_ECONOMY_NO_MSAA)
        return 1;
    /* Asked for two, a device may make four, of which shaders would then read half. */
    return LAMI_MIN(LAMI_MAX(effects->samples, 4), device->max_samples);
}

static lam_status draw_entered(lami_gl_device *device, lami_gl_target *target,
                               const lam_frame *source, lam_frame_stats *stats) {
    const uint32_t economies = lami_gl_economies_for(device, *source->view_state, source);
    const int samples = sample_count(device, source->effects, economies);
    lami_gl_frame frame = {.source = source,
                           .stats = stats,
                           .device = device,
                           .scene = *source->scene_state,
                           .view = *source->view_state,
                           .target = target,
                           .width = source->viewport.width,
                           .height = source->viewport.height,
                           .samples = samples,
                           .economies = economies,
                           .canvas_key = samples > 1 ? LAMI_GL_MULTISAMPLED : 0};
    LAMI_TRY(lami_gl_target_restore(device, target));
    LAMI_TRY(lami_gl_draw_frame(&frame));
    stats->economies |= lami_gl_economies_that_show(source, economies);
    lami_gl_pools_trim(device);
    return LAM_OK;
}

static lam_status draw_within_memory(lami_gl_device *device, lami_gl_target *target,
                                     const lam_frame *source, lam_frame_stats *stats) {
    const lam_frame_stats before = *stats;
    for (int failures = 1;; failures++) {
        device->ran_out_of_memory = false;
        const lam_status status = draw_entered(device, target, source, stats);
        if (status != LAM_ERROR_MEMORY || !device->ran_out_of_memory ||
            !lami_gl_economize(device, *source->view_state, source, failures))
            return status;
        lami_gl_scissor(device, NULL);
        *stats = before;
    }
}

static lam_status draw(void *self, void *target, const lam_frame *frame, lam_frame_stats *stats) {
    opengl_driver *driver = self;
    LAMI_TRY(make_states(driver, frame));
    LAMI_TRY(lami_gl_enter(&driver->device));
    const lam_status status = draw_within_memory(&driver->device, target, frame, stats);
    lami_gl_leave(&driver->device);
    return status;
}

static lam_status finish(void *self, void *target) {
    opengl_driver *driver = self;
    (void)target;
    LAMI_TRY(lami_gl_enter(&driver->device));
    lami_gl_finish(&driver->device);
    lami_gl_leave(&driver->device);
    return LAM_OK;
}

static lam_status read_back(void *self, void *target, const lam_read_request *request) {
    opengl_driver *driver = self;
    LAMI_TRY(lami_gl_enter(&driver->device));
    const lam_status status = lami_gl_read(&driver->device, target, request);
    lami_gl_leave(&driver->device);
    return status;
}

static const void *native(void *self, void *state, const char *name) {
    const lami_gl_target *target = state;
    (void)self;
    return strcmp(name, LAM_OPENGL_FRAMEBUFFER) == 0 ? &target->native : NULL;
}

static void release_view(void *self, void *state) {
    opengl_driver *driver = self;
    lami_gl_view *view = state;
    const bool entered = try_to_enter(&driver->device);
    for (lami_gl_scene *scene = driver->scenes; scene; scene = scene->next)
        lami_gl_lists_drop(scene, view, UINT64_MAX);
    for (lami_gl_target *target = driver->targets; target; target = target->next) {
        if (target->last_view == view)
            target->last_view = NULL;
    }
    lami_gl_view_clear(&driver->device, view);
    if (entered)
        lami_gl_leave(&driver->device);
    UNLINK(lami_gl_view, driver->views, view);
    lam_free(view);
}

static void clear_scene(lami_gl_scene *scene) {
    lami_gl_lists_drop(scene, NULL, UINT64_MAX);
    lami_gl_scene_clear(scene);
}

static void release_scene(void *self, void *state) {
    opengl_driver *driver = self;
    lami_gl_scene *scene = state;
    const bool entered = try_to_enter(&driver->device);
    clear_scene(scene);
    if (entered)
        lami_gl_leave(&driver->device);
    UNLINK(lami_gl_scene, driver->scenes, scene);
    lam_free(scene);
}

static void close_device(lami_gl_device *device) {
    try_to_enter(device);
    lami_gl_device_close(device);
}

static lam_status open_device(lami_gl_device *device, const lam_opengl_desc *desc) {
    LAMI_TRY(lami_gl_device_open(device, desc));
    const lam_status status = lami_gl_measure_grid(device);
    if (status != LAM_OK)
        close_device(device);
    return status;
}

static void destroy(void *self) {
    opengl_driver *driver = self;
    close_device(&driver->device);
    lam_free(driver);
}

static const lam_driver_class opengl_class = {.struct_size = sizeof(lam_driver_class),
                                              .get_info = get_info,
                                              .configure_target = configure_target,
                                              .destroy_target = destroy_target,
                                              .draw = draw,
                                              .finish = finish,
                                              .read = read_back,
                                              .native = native,
                                              .release_view = release_view,
                                              .release_scene = release_scene,
                                              .destroy = destroy};

lam_status lam_opengl_driver_create(const lam_opengl_desc *desc, lam_driver **out) {
    LAMI_CLEAR_RESULT(out);
    lam_opengl_desc options;
    LAMI_TRY(LAMI_READ_DESC(options, desc));
    opengl_driver *driver = lam_alloc(1, sizeof *driver);
    if (!driver)
        return LAM_ERROR_MEMORY;
    lam_status status = open_device(&driver->device, &options);
    if (status == LAM_OK)
        status = lam_driver_create(&opengl_class, driver, out);
    if (status != LAM_OK)
        destroy(driver);
    return status;
}

void lam_opengl_driver_lose_context(lam_driver *driver) {
    opengl_driver *self = lam_driver_data(driver, &opengl_class);
    if (!self || self->device.current)
        return;
    for (lami_gl_scene *scene = self->scenes; scene; scene = scene->next)
        clear_scene(scene);
    for (lami_gl_view *view = self->views; view; view = view->next)
        lami_gl_view_clear(&self->device, view);
    for (lami_gl_target *target = self->targets; target; target = target->next)
        lami_gl_target_clear(&self->device, target);
    lami_gl_device_close(&self->device);
    lam_driver_invalidate(driver);
}

lam_status lam_opengl_driver_replace_context(lam_driver *driver, const lam_opengl_desc *desc) {
    opengl_driver *self = lam_driver_data(driver, &opengl_class);
    LAMI_REQUIRE(self, "the driver is not an OpenGL one");
    if (self->device.current)
        return lam_fail(LAM_ERROR_STATE, "a driver cannot change context in the middle of a frame");
    lam_opengl_desc options;
    LAMI_TRY(LAMI_READ_DESC(options, desc));
    lam_opengl_driver_lose_context(driver);
    return open_device(&self->device, &options);
}
