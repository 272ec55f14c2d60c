/* Joining curves end to end into closed loops. */
#pragma once
#include "shape/exact/geometry.h"

/* One curve's turn in a loop. */
typedef struct lami_loop_step {
    uint32_t curve;
    bool is_reversed;
    bool is_last; /* Of its loop. */
} lami_loop_step;

/* Writes a step for each curve. Ends within `gap` of each other meet. Refuses a loose end. */
lam_status lami_join_curves(const lam_curve *curves, size_t count, double gap, lami_loop_step *out);
