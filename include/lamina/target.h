/** Drivers and their targets, as applications use them. A driver is one device, and holds geometry
 *  once for all its views. A target is a surface of that device that views draw into.
 *
 *  One thread at a time uses a driver. It is entered only by the calls here and by a view's redraw
 *  and read-back calls, so only those need the host's GL context to be current. */
#pragma once
#include <lamina/geometry.h>
LAM_BEGIN_DECLS

/** What a driver can draw. It is sent only the kinds of item that it declares, and a view refuses a
 *  setting that its driver lacks. */
typedef enum lam_capability {
    LAM_CAN_TRIANGLES = 1 << 0,
    LAM_CAN_LINES = 1 << 1,
    LAM_CAN_SPRITES = 1 << 2, /**< Points, markers and labels. */
    LAM_CAN_VOLUMES = 1 << 3,
    LAM_CAN_DEPTH = 1 << 4,    /**< A depth buffer, and reading it back. */
    LAM_CAN_PIXELS = 1 << 5,   /**< Reading back colour. */
    LAM_CAN_IDS = 1 << 6,      /**< Reading back what each pixel shows. */
    LAM_CAN_LIGHTING = 1 << 7, /**< Flat, Gouraud and Phong shading, and fog. */
    LAM_CAN_TEXTURES = 1 << 8,
    LAM_CAN_CLIPPING = 1 << 9,
    LAM_CAN_HATCHING = 1 << 10, /**< An aspect's `hatch`. Sections need none. */
    LAM_CAN_TRANSPARENCY = 1 << 11,
    LAM_CAN_BACKGROUNDS = 1 << 12, /**< More than solid and transparent ones. */
    LAM_CAN_PBR = 1 << 13,
    LAM_CAN_SHADOWS = 1 << 14,
    LAM_CAN_SSAO = 1 << 15,
    LAM_CAN_FXAA = 1 << 16,
    LAM_CAN_MSAA = 1 << 17,
    LAM_CAN_STEREO = 1 << 18,
    LAM_CAN_PASSES = 1 << 19,
    LAM_CAN_EYE_DOME = 1 << 24,
    /** With LAM_CAN_SPRITES, it asks lam_label_stamps() about each sprite of a text. Otherwise
     *  every label is a picture of its own. */
    LAM_CAN_STAMPS = 1 << 22,
    /** With LAM_CAN_SPRITES, it draws texts in a plane from outlines. Otherwise they are triangles.
     */
    LAM_CAN_GLYPHS = 1 << 21,
    LAM_CAN_TEXT_RUNS = 1 << 20 /**< It sets text itself, and is sent it whatever else it lacks. */
} lam_capability;

/** The strings last as long as the driver. */
typedef struct lam_driver_info {
    size_t struct_size;
    const char *name; /**< Such as "software" or "opengl". */
    const char *vendor, *device, *version;
    uint64_t capabilities; /**< lam_capability bits. */
    int max_size;          /**< The longest side of a target. */
    bool accelerated;      /**< It runs on a hardware GPU. */
    uint8_t reserved[3];
    uint64_t geometry_bytes; /**< The memory that it holds for scenes. */
} lam_driver_info;

LAM_API LAM_NODISCARD lam_status lam_driver_get_info(const lam_driver *driver,
                                                     lam_driver_info *out);

/** Its targets stay valid, but can only be destroyed. */
LAM_API void lam_driver_destroy(lam_driver *driver);

typedef struct lam_target_desc {
    size_t struct_size;
    int width, height; /**< In physical pixels. */
    /** A surface of the host's to draw into, by a name and a struct that the driver's header gives.
     *  The default is an off-screen image. */
    const char *surface_name;
    const void *surface;
} lam_target_desc;

/** Errors: LAM_ERROR_LIMIT past the driver's max_size, LAM_ERROR_UNSUPPORTED for an unknown
 *  surface, LAM_ERROR_DEVICE. */
LAM_API LAM_NODISCARD lam_status lam_target_create(lam_driver *driver, const lam_target_desc *desc,
                                                   lam_target **out);

/** Gives it another size or surface, as when a window is resized, and makes its views stale. */
LAM_API LAM_NODISCARD lam_status lam_target_configure(lam_target *target,
                                                      const lam_target_desc *desc);

/** Its views stay valid, without a target. */
LAM_API void lam_target_destroy(lam_target *target);

LAM_API lam_driver *lam_target_driver(const lam_target *target);
LAM_API lam_rect lam_target_rect(const lam_target *target);

/** Waits until all that was drawn is complete. Reading does so by itself. */
LAM_API LAM_NODISCARD lam_status lam_target_finish(lam_target *target);

/** Copies what the target shows into a new RGBA8 image. Errors: LAM_ERROR_UNSUPPORTED. */
LAM_API LAM_NODISCARD lam_status lam_target_read(lam_target *target, lam_image **out);

/** Returns the driver's own form of the target, by a name that its header gives, or NULL. */
LAM_API const void *lam_target_native(lam_target *target, const char *name);

LAM_END_DECLS
