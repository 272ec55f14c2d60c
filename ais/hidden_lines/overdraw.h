/* Dashed lines that lie on one another would fill each other's gaps, and those under a solid line
 * would make it ragged. So, as a draughtsman does, each place gets one line. */
#pragma once
#include "shape/hidden/arcs.h"

#include <lamina/camera.h>

typedef enum lami_line_rank {
    LAMI_LINE_FAINT, /* It neither covers nor is covered. */
    LAMI_LINE_GIVES_WAY,
    LAMI_LINE_STAYS
} lami_line_rank;

/* Copies a drawing in order, less the stretches of lines that give way which lie within `reach`
 * pixels along a line that stays, or an earlier one that gives way. */
lam_status lami_drop_overdraw(const lam_drawing *drawing, const lami_line_rank *ranks,
                              const lam_camera *camera, double reach, lami_polylines *out);
