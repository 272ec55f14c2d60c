/** The software driver: it draws on the CPU, with all of lam_thread_count()'s threads, and needs no
 *  GPU or display. Its images do not depend on the number of threads. */
#pragma once
#include <lamina/target.h>
LAM_BEGIN_DECLS

typedef struct lam_software_desc {
    size_t struct_size;
    bool portable; /**< Use the portable kernels, even if the processor has faster ones. */
    uint8_t reserved[7];
    /** Use no kernels that work on more floats at once: 8 rules out AVX-512. Default: no limit. */
    uint64_t most_lanes;
} lam_software_desc;

/** lam_driver_info's `device` names the kernels chosen: "AVX-512", "AVX2", "NEON" or "portable".
 *  A build for WebAssembly with SIMD has only one kind, "WebAssembly SIMD". */
LAM_API LAM_NODISCARD lam_status lam_software_driver_create(const lam_software_desc *desc,
                                                            lam_driver **out);

/** The name of a lam_software_surface, for lam_target_desc, lam_target_native() and
 *  lam_pass_surface(). */
#define LAM_SOFTWARE_SURFACE "software-surface"

/** Pixels in memory, top row first.
 *
 *  To have a target draw into memory of your own, give its desc a surface with `pixels` and
 *  `stride`. The memory must outlive the target or its next lam_target_configure(). An immediate
 *  redraw writes only what has changed, so call lam_view_invalidate() after writing to it yourself.
 *
 *  A pass gets the view's part of the picture as drawn so far, and may change colours and depths.
 *  With MSAA it has `samples` of them along each side of a pixel, until the antialiasing stage. */
typedef struct lam_software_surface {
    size_t struct_size;
    uint8_t *pixels;   /**< RGBA8: sRGB, with straight alpha. Aligned to 4 bytes. */
    size_t stride;     /**< Bytes from one row to the next: a multiple of 4. Default: 4 * width. */
    int width, height; /**< Set by the driver. */
    /** For passes: z/w as lam_pass_event's matrix gives it, 0 where there is nothing. */
    float *depths;
    size_t depth_stride; /**< In bytes. */
    int samples;
    uint32_t reserved;
} lam_software_surface;

LAM_END_DECLS
