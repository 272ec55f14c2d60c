/** The SVG driver, which makes vector drawings.
 *
 *  It has no depth buffer, so it suits what is already resolved into lines: a context in
 *  LAM_DISPLAY_HIDDEN_LINE or wireframe mode, the hatching of sections, dimensions and text. Text
 *  stays text. Triangles are filled flat and in no order of depth, every point is a dot, and
 *  nothing hides an annotation or a grid. */
#pragma once
#include <lamina/target.h>
LAM_BEGIN_DECLS

typedef struct lam_svg_desc {
    size_t struct_size;
    /** The size of a logical pixel on paper, and so of the page, its lines and its text. Default:
     *  0.25, at which 1188 by 840 pixels are A4. */
    double pixel_mm;
    /** The model's unit in millimetres. If it is set, a parallel view states its scale. */
    double unit_mm;
} lam_svg_desc;

LAM_API LAM_NODISCARD lam_status lam_svg_driver_create(const lam_svg_desc *desc, lam_driver **out);

/** The document that the latest redraw made in this target. It lasts until the next one, and
 *  lam_file_replace() saves it. NULL before the first redraw, after one that failed in the driver,
 *  and for another driver's target. */
LAM_API const char *lam_svg_document(lam_target *target);

LAM_END_DECLS
