/** Sections: clip planes whose cuts are capped, so that parts look solid. Used on the context's
 *  thread. */
#pragma once
#include <lamina/context.h>
LAM_BEGIN_DECLS

/** Sets a view's clip planes, as lam_view_set_clip_planes() does, and caps them. The caps follow
 *  later changes to the view's planes, until this is called with none. */
LAM_API LAM_NODISCARD lam_status lam_context_set_section(lam_context *context, lam_view *view,
                                                         const lam_clip_plane *planes,
                                                         size_t count);

/** True if the view's planes are capped. */
LAM_API bool lam_context_has_section(const lam_context *context, const lam_view *view);

/** How cuts look. Sizes are in logical pixels. */
typedef struct lam_section_style {
    size_t struct_size;
    lam_color cap_color;     /**< Default: each part's own. */
    lam_color hatch_color;   /**< Default: one that stands out from the cap. */
    lam_color outline_color; /**< Default: that of edges. */
    float hatch_spacing;     /**< Default: 8. Neighbours vary it, and the direction. */
    float outline_width;     /**< Default: 1.5. */
    bool no_caps, no_hatching, no_outline;
    uint8_t reserved[5];
} lam_section_style;

LAM_API LAM_NODISCARD lam_status lam_context_set_section_style(lam_context *context,
                                                               const lam_section_style *style);
LAM_API LAM_NODISCARD lam_status lam_context_get_section_style(const lam_context *context,
                                                               lam_section_style *out);

LAM_END_DECLS
