/* Culls a large list on the device, with nothing read back. A unit is one cluster of one item.
 *
 *  1. Each unit is tested against the frustum and its cone of normals, and gets a footprint.
 *  2. The footprints, drawn as squares into a small image, give a guess at the frame's depth.
 *  3. The units that are not behind the guess are drawn.
 *  4. The rest are tested against a pyramid of the depth that this gave. Of those that may
 *     show, the ones not far behind the guess are drawn, which fills most of the holes.
 *  5. The same again, for all that are left.
 *
 * A unit that is small on the screen is first filtered: only those of its triangles are drawn that
 * may cover a pixel's centre, and from step 4 on are not behind the pyramid. Lines are filtered
 * too, of hidden ones and those that are no silhouette.
 *
 * A bad guess costs time, never pixels. It needs no earlier frame, so the first frame and the one
 * after a jump are as fast as any. Lines need only steps 1 and 5. */
#pragma once
#include "opengl/scene/draw.h"

/* Draws what may show of a list's opaque triangles or lines, to judge by the canvas's depth. */
lam_status lami_gl_list_draw_culled(lami_gl_frame *frame, lami_gl_list *list, lami_gl_style style,
                                    lami_gl_attachments attachments);
