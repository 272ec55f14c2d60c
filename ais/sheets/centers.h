/* Centre lines: of holes, shafts and all else that goes at least half way around an axis. */
#pragma once
#include "ais/sheets/marks.h"
#include "base/map.h"

/* The axes of the shapes met so far. Zero is empty. */
typedef struct lami_axes {
    LAMI_VECTOR(struct lami_shape_axes) shapes;
    lami_map by_shape;
    uint64_t stamp;
} lami_axes;

void lami_axes_finish(lami_axes *axes);

/* Adds a line, or a cross if it is seen from its end, for each axis of a part that one of `lines`
 * goes around or along. */
lam_status lami_add_center_marks(lami_axes *axes, const lam_placed_shape *part,
                                 const lam_transform *to_paper, const lam_drawing_line *lines,
                                 size_t count, lami_marks *out);
