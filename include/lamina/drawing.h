/** Hidden-line drawings of a context, for paper. They need no view. */
#pragma once
#include <lamina/context.h>
#include <lamina/hidden_lines.h>
LAM_BEGIN_DECLS

/** Splits the edges and silhouettes of all displayed shapes as lam_drawing_create() does. `desc`
 *  gives the camera, planes and options, and no parts. The caller destroys the drawing. */
LAM_API LAM_NODISCARD lam_status lam_context_create_drawing(lam_context *context,
                                                            const lam_drawing_desc *desc,
                                                            lam_drawing **out);

/** The object that a line's `part` names, until objects are next removed; or NULL. */
LAM_API lam_object *lam_context_drawing_object(const lam_context *context, uint32_t part);

LAM_END_DECLS
