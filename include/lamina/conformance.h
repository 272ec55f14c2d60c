/** The conformance suite, for driver authors. It is the library lamina-conformance. */
#pragma once
#include <lamina/target.h>
LAM_BEGIN_DECLS

typedef enum lam_check_outcome {
    LAM_CHECK_PASSED,
    LAM_CHECK_FAILED,
    LAM_CHECK_SKIPPED /**< The driver does not declare what the check needs. */
} lam_check_outcome;

typedef struct lam_check_event {
    size_t struct_size;
    const char *name;
    const char *reason; /**< Why it failed; else empty. */
    lam_check_outcome outcome;
    uint32_t reserved;
} lam_check_event;

typedef struct lam_conformance_desc {
    size_t struct_size;
    /** Optional. Told of each check as it ends. */
    void (*report)(const lam_check_event *event, void *user);
    /** Required of a driver without LAM_CAN_PIXELS: turns what was last drawn into the target into
     *  an RGBA8 image of the target's size, such as by rasterizing a vector file. */
    lam_status (*picture)(lam_target *target, lam_image **out, void *user);
    void *user;
} lam_conformance_desc;

/** Draws small scenes into off-screen targets of `driver`, and holds the pictures against what
 *  geometry says they show. Each check runs if the driver declares all that it needs.
 *  Errors: LAM_ERROR_DEVICE if any check fails, with the first one's name and reason. */
LAM_API LAM_NODISCARD lam_status lam_conformance_run(lam_driver *driver,
                                                     const lam_conformance_desc *desc);

LAM_END_DECLS
