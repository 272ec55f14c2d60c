/** Where to put a context's sections, how their caps look, and which parts have none. Used on the
 *  context's thread. */
#pragma once
#include <lamina/context.h>
#include <lamina/owner.h>
#include <lamina/section.h>
LAM_BEGIN_DECLS

/** A clip plane for a face or an edge, where it is shown. It lies on a flat face, and keeps the
 * side that the solid is on. It goes through the axis of a round face or a circle, the centre of a
 *  sphere, or a straight edge, and then takes away the side that is nearer to someone who looks
 *  along `sight`. Of such planes it is one square to X, Y or Z if there is any, and the one that
 *  faces the eye best. Errors: LAM_ERROR_UNSUPPORTED for a free-form face or edge. */
LAM_API LAM_NODISCARD lam_status lam_context_get_section_plane(lam_context *context,
                                                               lam_owner owner, lam_vec3 sight,
                                                               lam_plane *out);

/** Lists the objects whose cut is wholly or partly without a cap, because they are sheets or open
 *  shells. `*count` gets their number, and `objects` the first `capacity` of them, borrowed. */
LAM_API LAM_NODISCARD lam_status lam_context_get_uncapped(lam_context *context, lam_view *view,
                                                          lam_object **objects, size_t capacity,
                                                          size_t *count);

/** How sections look. Sizes are in logical pixels. */
typedef struct lam_section_style {
    size_t struct_size;
    lam_color cap_color;     /**< Default: each part's own. */
    lam_color hatch_color;   /**< Default: one that stands out from the cap. */
    lam_color outline_color; /**< Default: that of edges. */
    float hatch_spacing;     /**< Default: about 8. Neighbouring parts get up to 1.55 times it. */
    float outline_width;     /**< Default: 1.5. */
    bool no_caps, no_hatching, no_outline;
    uint8_t reserved[5];
} lam_section_style;

LAM_API LAM_NODISCARD lam_status lam_context_set_section_style(lam_context *context,
                                                               const lam_section_style *style);
LAM_API LAM_NODISCARD lam_status lam_context_get_section_style(const lam_context *context,
                                                               lam_section_style *out);

LAM_END_DECLS
