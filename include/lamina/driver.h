/** For driver authors: the table of functions that makes a driver. The built-in drivers use nothing
 *  else. Arguments are checked before they get here, and a function that fails returns
 *  lam_fail().
 *
 *  An application that only uses a driver opens it with choice.h, and finds the rest in target.h.
 */
#pragma once
#include <lamina/frame.h>
#include <lamina/image.h>
#include <lamina/light.h>
#include <lamina/runtime.h>
#include <lamina/target.h>
LAM_BEGIN_DECLS

typedef enum lam_read_kind {
    LAM_READ_COLOR,    /**< The target's RGBA8: sRGB, with straight alpha. */
    LAM_READ_DEPTH,    /**< A float z/w, 0 for nothing, from before the view's immediate layers. */
    LAM_READ_INSTANCES /**< Likewise a uint32_t instance slot, or LAM_NONE. */
} lam_read_kind;

/** Pixels to read back: four bytes each, top row first, without padding. */
typedef struct lam_read_request {
    size_t struct_size;
    lam_read_kind kind;
    lam_rect rect;    /**< In the target. For depth and instances, the viewport just drawn. */
    void *view_state; /**< For depth and instances. */
    void *pixels;
} lam_read_request;

/** Not copied: it must outlive its drivers. `self` is what lam_driver_create() was given. Only
 *  `draw` and `get_info` are required. */
typedef struct lam_driver_class {
    size_t struct_size;
    /** Fills in a zeroed `info`, without touching the device. */
    void (*get_info)(void *self, lam_driver_info *info);

    /** Makes the state of a target, or changes it when `*target` is not NULL. A failure must leave
     *  it as it was. */
    lam_status (*configure_target)(void *self, const lam_target_desc *desc, void **target);
    void (*destroy_target)(void *self, void *target);

    /** Draws a frame, and adds what it did to `stats`. After a failure, the next frame's tables are
     *  all changed. */
    lam_status (*draw)(void *self, void *target, const lam_frame *frame, lam_frame_stats *stats);
    lam_status (*finish)(void *self, void *target);
    lam_status (*read)(void *self, void *target, const lam_read_request *request);
    const void *(*native)(void *self, void *target, const char *name);

    /** Free a frame's `view_state` or `scene_state`. They are put off until the driver is next
     *  entered, so the scene and its arrays may be gone. */
    void (*release_view)(void *self, void *view_state);
    void (*release_scene)(void *self, void *scene_state);

    /** Called last, after every target and state is released. */
    void (*destroy)(void *self);
} lam_driver_class;

/** Wraps a class and its state as a driver. On failure `self` is still the caller's. */
LAM_API LAM_NODISCARD lam_status lam_driver_create(const lam_driver_class *cls, void *self,
                                                   lam_driver **out);

/** Returns the driver's `self`, or NULL if its class is not `cls`. */
LAM_API void *lam_driver_data(const lam_driver *driver, const lam_driver_class *cls);

/** Makes all the driver's views stale, and all their tables changed, as after losing a device. */
LAM_API void lam_driver_invalidate(lam_driver *driver);

LAM_END_DECLS
