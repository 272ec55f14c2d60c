/* Drawings, as the rest of the library makes them. */
#pragma once
#include <lamina/drawing.h>

/* As lam_drawing_create(). The parts may be only some of a `scene`, and then get the lines that
 * they would have in all of it. The steps taken are added to `*work`. Both may be NULL. */
lam_status lami_drawing_create(const lam_drawing_desc *desc, const lam_box *scene, uint64_t *work,
                               lam_drawing **out);
