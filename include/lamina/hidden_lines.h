/** Hidden-line mode: a view shows a drawing of the objects whose display mode is
 *  LAM_DISPLAY_HIDDEN_LINE, and makes a new one whenever its camera comes to rest. */
#pragma once
#include <lamina/drawing.h>
LAM_BEGIN_DECLS

/** Whether the view's latest frame had exact lines for its objects in LAM_DISPLAY_HIDDEN_LINE. It
 *  does not while the view is moving, or with over two million triangles in sight. A depth buffer
 *  then hides the lines, and dashes that lie on one another may fill each other's gaps. */
LAM_API bool lam_context_has_exact_lines(const lam_context *context, const lam_view *view);

LAM_END_DECLS
