/* Telling a tube from a solid that has holes. */
#pragma once
#include "shape/adjacency.h"

/* A rim side along an opening. */
typedef struct lami_opening_side {
    uint32_t side;
    uint32_t opening; /* Its number, which is below that of the sides. */
} lami_opening_side;

/* Marks the triangles of tubes with LAMI_IN_SHEET. The last two arrays go by triangle. */
lam_status lami_mark_tubes(const lami_adjacency *adjacency, const lami_opening_side *sides,
                           size_t side_count, const uint32_t *shell_of, uint8_t *faults);
