/** Sections: clip planes whose cuts are capped, so that parts look solid. Used on the context's
 *  thread. */
#pragma once
#include <lamina/context.h>
#include <lamina/section.h>
LAM_BEGIN_DECLS

/** Sets a view's clip planes, as lam_view_set_clip_planes() does, and caps them. The caps follow
 *  later changes to the view's planes, until this is called with none. */
LAM_API LAM_NODISCARD lam_status lam_context_set_section(lam_context *context, lam_view *view,
                                                         const lam_clip_plane *planes,
                                                         size_t count);

/** True if the view's planes are capped. */
LAM_API bool lam_context_has_section(const lam_context *context, const lam_view *view);

/** What one plane does to one object. */
typedef struct lam_cut {
    size_t struct_size;
    lam_object *object;
    lam_plane plane;
    /** Its loops and area, in the world, before other planes trim it. It lasts until the object,
     *  the planes or the style of sections next change. */
    const lam_section *section;
} lam_cut;

/** Counts the cuts that a view shows, by its own capped planes and by those of objects. It needs no
 *  redraw. They are numbered from 0, until the next edit. */
LAM_API LAM_NODISCARD lam_status lam_context_get_cut_count(lam_context *context, lam_view *view,
                                                           size_t *out);
LAM_API LAM_NODISCARD lam_status lam_context_get_cut(lam_context *context, lam_view *view,
                                                     size_t index, lam_cut *out);

/** Lists the objects whose cut is wholly or partly without a cap, because they are sheets or open
 *  shells. `*count` gets their number, and `objects` the first `capacity` of them, borrowed. */
LAM_API LAM_NODISCARD lam_status lam_context_get_uncapped(lam_context *context, lam_view *view,
                                                          lam_object **objects, size_t capacity,
                                                          size_t *count);

/** How cuts look. Sizes are in logical pixels. */
typedef struct lam_section_style {
    size_t struct_size;
    lam_color cap_color;     /**< Default: each part's own. */
    lam_color hatch_color;   /**< Default: one that stands out from the cap. */
    lam_color outline_color; /**< Default: that of edges. */
    float hatch_spacing;     /**< Default: about 8, face on. Neighbours vary it. */
    float outline_width;     /**< Default: 1.5. */
    bool no_caps, no_hatching, no_outline;
    uint8_t reserved[5];
} lam_section_style;

LAM_API LAM_NODISCARD lam_status lam_context_set_section_style(lam_context *context,
                                                               const lam_section_style *style);
LAM_API LAM_NODISCARD lam_status lam_context_get_section_style(const lam_context *context,
                                                               lam_section_style *out);

LAM_END_DECLS
