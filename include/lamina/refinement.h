/** True curves at any zoom. Once the camera has settled, shapes that have exact geometry are cut
 *  into finer triangles where a view sees them, on a thread of the library's. The view then turns
 *  stale: see lam_view_poll(). lam_view_refine() waits for it, as do lam_view_render() and the
 *  redraw of a line drawing, such as an SVG. Picks, highlights, sections and hidden lines use what
 *  is drawn. The lam_shape of an object stays as it was given. */
#pragma once
#include <lamina/context.h>
LAM_BEGIN_DECLS

typedef struct lam_refinement_settings {
    size_t struct_size;
    /** How far what is drawn may lie from the exact geometry, in physical pixels. From 0.05 to
     *  1000; default: 0.5. */
    double tolerance;
    /** How many triangles the finer copies of shapes may have together. Default: 2,000,000. */
    uint32_t max_triangles;
    bool disabled; /**< Shapes are drawn as they were given. */
    uint8_t reserved[3];
} lam_refinement_settings;

LAM_API LAM_NODISCARD lam_status
lam_context_set_refinement(lam_context *context, const lam_refinement_settings *settings);
LAM_API LAM_NODISCARD lam_status lam_context_get_refinement(const lam_context *context,
                                                            lam_refinement_settings *out);

typedef enum lam_refinement_state {
    LAM_REFINEMENT_DONE,    /**< All is within the tolerance, or refinement is disabled. */
    LAM_REFINEMENT_PENDING, /**< It waits for a camera to settle, or is under way. */
    LAM_REFINEMENT_LIMITED  /**< It stopped short at `max_triangles`, or for lack of memory. */
} lam_refinement_state;

LAM_API lam_refinement_state lam_context_refinement_state(const lam_context *context);

LAM_END_DECLS
