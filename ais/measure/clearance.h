#pragma once
#include <lamina/clearance.h>

/* How many boxes and pairs of boxes it took to find; for tests. */
uint64_t lami_clearance_work(const lam_clearance *clearance);
