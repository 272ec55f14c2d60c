/* With MSAA, many lines are drawn apart from the canvas. A line is smoothed by its distance from
 * the pixel's centre, so its samples would all get one colour, at several times the cost. They are
 * therefore drawn into plain images, with each pixel tested at the first of its samples, and those
 * images are then merged into the canvas. The picture changes only in pixels where some samples of
 * a line are hidden and others are not. */
#pragma once
#include "opengl/scene/draw.h"

/* Whether the merge costs less than it saves. Call it before the canvas notes that it has lines. */
bool lami_gl_lines_go_apart(const lami_gl_frame *frame, const lami_gl_list *list,
                            lami_gl_style style);
lam_status lami_gl_draw_lines_apart(lami_gl_frame *frame, lami_gl_list *list, lami_gl_style style);
