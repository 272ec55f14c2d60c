/** The immediate list holds a tool's passing graphics, such as a preview that follows the pointer.
 *  It is drawn over a kept picture, so changing it never redraws the scene. */
#pragma once
#include <lamina/base.h>
LAM_BEGIN_DECLS

/** Calls may nest: the outermost begin empties the list, and the outermost end shows what was
 *  added. */
LAM_API void lam_context_begin_immediate(lam_context *context);
LAM_API void lam_context_end_immediate(lam_context *context);

/** Lists a structure of the context's scene, and holds a reference to it. It moves to
 *  LAM_LAYER_TOP, unless its layer is immediate already. Errors: LAM_ERROR_STATE outside a begin
 *  and its end. */
LAM_API LAM_NODISCARD lam_status lam_context_add_immediate(lam_context *context,
                                                           lam_structure *structure);

LAM_END_DECLS
